#include "hud.h"
#include "text.h"

#include <math.h>
#include <string.h>

// Text is as large as lets a window hold this many lines across and down, up to a comfortable size.
static const twotri_point LINES_IN_WINDOW = {56, 32};
static const double TALLEST_LINE = 22;

bool hud_open(struct hud *hud, twotri_error *error) {
    static const uint8_t stroke[] = {0, 0, 0, 160, 255, 255, 255, 255};
    *hud = (struct hud){.font = twotri_font_create(NULL, error)};
    hud->white = twotri_image_create(&(twotri_image_desc){.pixels = stroke + 4, .width = 1, .height = 1}, error);
    hud->stroke = twotri_image_create(&(twotri_image_desc){.pixels = stroke, .width = 1, .height = 2}, error);
    return hud->font && hud->white && hud->stroke;
}

void hud_close(struct hud *hud) {
    twotri_font_destroy(hud->font);
    twotri_image_destroy(hud->white);
    twotri_image_destroy(hud->stroke);
}

void hud_begin(struct hud *hud, const twotri_view *view, twotri_sprites *sprites) {
    hud->sprites = sprites;
    hud->error.code = TWOTRI_OK;
    hud->pixel = 1 / view->pixel_ratio;
    hud->width = view->width * hud->pixel;
    hud->height = view->height * hud->pixel;
    double wanted = fmin(fmin(hud->width / LINES_IN_WINDOW.x, hud->height / LINES_IN_WINDOW.y), TALLEST_LINE);
    // Text stays sharp only if each pixel of the font is a whole number of the framebuffer's.
    double font_height = twotri_font_measure(hud->font, "M").y;
    hud->text_scale = fmax(round(wanted / hud->pixel / font_height), 1) * hud->pixel;
    hud->line_height = font_height * hud->text_scale;
}

bool hud_end(const struct hud *hud, twotri_error *error) {
    if (hud->error.code != TWOTRI_OK) {
        *error = hud->error;
    }
    return hud->error.code == TWOTRI_OK;
}

static twotri_sprite screen_sprite(twotri_point at, twotri_point scale, twotri_color color) {
    return (twotri_sprite){
        .x = at.x, .y = at.y, .scale = scale, .has_tint = true, .tint = color, .place = TWOTRI_SPRITE_ON_SCREEN};
}

static twotri_point on_whole_pixels(const struct hud *hud, double x, double y) {
    return (twotri_point){round(x / hud->pixel) * hud->pixel, round(y / hud->pixel) * hud->pixel};
}

static void add_sprite(struct hud *hud, const twotri_sprite *sprite) {
    if (hud->error.code == TWOTRI_OK && sprite->scale.x > 0 && sprite->scale.y > 0) {
        twotri_sprites_add(hud->sprites, sprite, &hud->error);
    }
}

void hud_rect(struct hud *hud, twotri_rect rect, twotri_color color) {
    twotri_sprite sprite =
        screen_sprite(on_whole_pixels(hud, rect.x, rect.y), on_whole_pixels(hud, rect.width, rect.height), color);
    sprite.image = hud->white;
    add_sprite(hud, &sprite);
}

// The ends go to pixel centres, so that an upright line of one pixel is sharp under either filter.
void hud_line(struct hud *hud, twotri_point from, twotri_point to, int pixels, twotri_color color) {
    from = on_whole_pixels(hud, from.x, from.y);
    to = on_whole_pixels(hud, to.x, to.y);
    twotri_point start = {from.x + hud->pixel / 2, from.y + hud->pixel / 2};
    twotri_sprite sprite =
        screen_sprite(start, (twotri_point){hypot(to.x - from.x, to.y - from.y), pixels * hud->pixel}, color);
    sprite.image = hud->stroke;
    sprite.origin.y = 1.5;
    sprite.rotation = atan2(to.y - from.y, to.x - from.x);
    add_sprite(hud, &sprite);
}

double hud_bar_height(const struct hud *hud) {
    return hud->line_height + HUD_PADDING;
}

twotri_point hud_measure(const struct hud *hud, const char *text) {
    twotri_point size = twotri_font_measure(hud->font, text);
    return (twotri_point){size.x * hud->text_scale, size.y * hud->text_scale};
}

void hud_text(struct hud *hud, twotri_point top_left, const char *text, twotri_color color) {
    top_left.y += hud->text_scale; // The font puts all of the gap between lines below the text.
    twotri_sprite sprite = screen_sprite(on_whole_pixels(hud, top_left.x, top_left.y),
                                         (twotri_point){hud->text_scale, hud->text_scale}, color);
    if (hud->error.code == TWOTRI_OK) {
        twotri_sprites_add_text(hud->sprites, hud->font, text, &sprite, &hud->error);
    }
}

twotri_rect hud_place_panel(const struct hud *hud, twotri_point corner, twotri_point content) {
    twotri_rect panel = {.width = content.x + 2 * HUD_PADDING, .height = content.y + 2 * HUD_PADDING};
    panel.x = HUD_PADDING + corner.x * fmax(hud->width - 2 * HUD_PADDING - panel.width, 0);
    panel.y = HUD_PADDING + corner.y * fmax(hud->height - 2 * HUD_PADDING - panel.height, 0);
    return panel;
}

void hud_label(struct hud *hud, twotri_point corner, const char *text, twotri_color panel) {
    twotri_rect rect = hud_place_panel(hud, corner, hud_measure(hud, text));
    hud_rect(hud, rect, panel);
    hud_text(hud, (twotri_point){rect.x + HUD_PADDING, rect.y + HUD_PADDING}, text, HUD_TEXT);
}

void hud_wrap(const struct hud *hud, char *out, size_t size, const char *text, double width) {
    char *line = out;
    char *end = out;
    *end = '\0';
    while (*text && end + 6 < out + size) {
        const char *character = text;
        text_next(&text);
        size_t length = (size_t)(text - character);
        memcpy(end, character, length);
        end[length] = '\0';
        if (end > line && hud_measure(hud, line).x > width) {
            char *space = strrchr(line, ' ');
            if (!space) { // A word that is longer than a line, such as a path.
                memmove(end + 1, end, length + 1);
                space = end++;
            }
            *space = '\n';
            line = space + 1;
        }
        end += length;
    }
}
