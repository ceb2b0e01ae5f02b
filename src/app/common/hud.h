// Text, panels and lines over the picture, as sprites on the screen. Lengths are window units.
#ifndef TWOTRI_APP_HUD_H
#define TWOTRI_APP_HUD_H

#include <twotri.h>

static const twotri_color HUD_TEXT = {236, 239, 244, 255};
static const twotri_color HUD_DIM_TEXT = {150, 158, 172, 255};
static const twotri_color HUD_ACCENT = {255, 204, 92, 255};
static const twotri_color HUD_PANEL = {18, 20, 26, 224};
static const double HUD_PADDING = 8;

/// Drawing calls do not fail: the first error is kept for hud_end().
struct hud {
    twotri_font *font;
    twotri_image *white;
    twotri_sprites *sprites;
    double width, height; ///< Of the viewport.
    double pixel;         ///< The size of one framebuffer pixel.
    double text_scale, line_height;
    twotri_error error;
};

/// Either way, call hud_close().
bool hud_open(struct hud *hud, twotri_error *error);
void hud_close(struct hud *hud);
void hud_begin(struct hud *hud, const twotri_view *view, twotri_sprites *sprites);
bool hud_end(const struct hud *hud, twotri_error *error);

void hud_rect(struct hud *hud, twotri_rect rect, twotri_color color);
/// `pixels` of the framebuffer wide, with a shadow so that it shows on any colour. Moves the points to whole pixels.
void hud_line(struct hud *hud, twotri_point *points, size_t count, bool closed, int pixels, twotri_color color);
/// Of a strip that holds one line of text.
double hud_bar_height(const struct hud *hud);
twotri_point hud_measure(const struct hud *hud, const char *text);
void hud_text(struct hud *hud, twotri_point top_left, const char *text, twotri_color color);
/// Wrapped text on a panel. Each axis of `corner` runs from 0, the viewport's left or top, to 1, its right or bottom.
void hud_label(struct hud *hud, twotri_point corner, const char *text, twotri_color panel);
/// Where a panel goes that holds `content`, for a `corner` as above.
twotri_rect hud_place_panel(const struct hud *hud, twotri_point corner, twotri_point content);

#endif
