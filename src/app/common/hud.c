#include "hud.h"

#include <math.h>

// Text is as large as lets a window hold this many lines across and down, up to a comfortable size.
static const twotri_point LINES_IN_WINDOW = {56, 32};
static const double TALLEST_LINE = 22;

bool hud_open(struct hud *hud, twotri_error *error) {
    static const uint8_t white[] = {255, 255, 255, 255};
    *hud = (struct hud){.font = twotri_font_create(NULL, error)};
    hud->white = twotri_image_create(&(twotri_image_desc){.pixels = white, .width = 1, .height = 1}, error);
    return hud->font && hud->white;
}

void hud_close(struct hud *hud) {
    twotri_font_destroy(hud->font);
    twotri_image_destroy(hud->white);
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

// A line of odd width runs through pixel centres, so that an upright one is sharp under either filter.
void hud_line(struct hud *hud, twotri_point *points, size_t count, bool closed, int pixels, twotri_color color) {
    for (size_t i = 0; i < count; i++) {
        points[i] = on_whole_pixels(hud, points[i].x, points[i].y);
    }
    for (int shadow = 1; shadow >= 0 && count > 0; shadow--) {
        double shift = (pixels % 2 / 2.0 + shadow) * hud->pixel;
        twotri_sprite sprite = screen_sprite((twotri_point){shift, shift}, (twotri_point){1, 1},
                                             shadow ? (twotri_color){.a = (uint8_t)(color.a * 5 / 8)} : color);
        sprite.points = points;
        sprite.point_count = count;
        sprite.closed = closed;
        sprite.line_width = pixels * hud->pixel;
        add_sprite(hud, &sprite);
    }
}

double hud_bar_height(const struct hud *hud) {
    return hud->line_height + HUD_PADDING;
}

twotri_point hud_measure(const struct hud *hud, const char *text) {
    twotri_point size = twotri_font_measure(hud->font, text);
    return (twotri_point){size.x * hud->text_scale, size.y * hud->text_scale};
}

static void add_text(struct hud *hud, twotri_point top_left, const char *text, const twotri_text_box *box,
                     twotri_color color) {
    top_left.y += hud->text_scale; // The font puts all of the gap between lines below the text.
    twotri_sprite sprite = screen_sprite(on_whole_pixels(hud, top_left.x, top_left.y),
                                         (twotri_point){hud->text_scale, hud->text_scale}, color);
    if (hud->error.code == TWOTRI_OK) {
        twotri_sprites_add_text_box(hud->sprites, hud->font, text, box, &sprite, &hud->error);
    }
}

void hud_text(struct hud *hud, twotri_point top_left, const char *text, twotri_color color) {
    add_text(hud, top_left, text, &(twotri_text_box){0}, color);
}

twotri_rect hud_place_panel(const struct hud *hud, twotri_point corner, twotri_point content) {
    twotri_rect panel = {.width = content.x + 2 * HUD_PADDING, .height = content.y + 2 * HUD_PADDING};
    panel.x = HUD_PADDING + corner.x * fmax(hud->width - 2 * HUD_PADDING - panel.width, 0);
    panel.y = HUD_PADDING + corner.y * fmax(hud->height - 2 * HUD_PADDING - panel.height, 0);
    return panel;
}

void hud_label(struct hud *hud, twotri_point corner, const char *text, twotri_color panel) {
    twotri_text_box box = {.width = fmax(hud->width - 4 * HUD_PADDING, 1) / hud->text_scale, .wrap = true};
    twotri_point size = twotri_font_measure_box(hud->font, text, &box);
    twotri_rect rect = hud_place_panel(hud, corner, (twotri_point){size.x * hud->text_scale, size.y * hud->text_scale});
    hud_rect(hud, rect, panel);
    add_text(hud, (twotri_point){rect.x + HUD_PADDING, rect.y + HUD_PADDING}, text, &box, HUD_TEXT);
}
