// Maps for the host's tests.
#ifndef TWOTRI_TESTS_SCENERY_H
#define TWOTRI_TESTS_SCENERY_H

#include <twotri.h>

enum { SCENERY_WIDTH = 45, SCENERY_HEIGHT = 31, SCENERY_BYTES = SCENERY_WIDTH * SCENERY_HEIGHT * 4 };

/// A little of all that reaches GL in its own way: a plain layer, a stack with tall and translucent tiles, parallax, a
/// blend mode, an image layer, and sprites in each place. Its sizes are odd, so that row alignment matters.
struct scenery {
    twotri_map *map;
    twotri_sprites *sprites;
    twotri_tileset *tileset;
};

struct scenery scenery_create(void);
void scenery_destroy(struct scenery *scenery);
/// Changes cells and a tile's pixels that scenery_view() shows.
void scenery_edit(struct scenery *scenery);
/// Turned, and wide enough to show the map's edge.
twotri_view scenery_view(const struct scenery *scenery);

/// A map of `side` by `side` cells of 8 pixels, each one flat colour, row by row.
twotri_map *flat_map_create(int32_t side, const twotri_color *colors);
/// Shows the first cell of such a map at 1:1.
extern const twotri_view ONE_CELL;
/// Draws once, through a scene of its own.
void draw_map(twotri_renderer *renderer, const twotri_map *map, const twotri_view *view);
/// Holds premultiplied pixels, top row first, to the CPU reference.
void assert_picture_is_right(const twotri_map *map, const twotri_view *view, const uint8_t *pixels);
/// The same for the view's viewport in the bound framebuffer.
void assert_viewport_is_right(twotri_renderer *renderer, const twotri_map *map, const twotri_view *view);

#endif
