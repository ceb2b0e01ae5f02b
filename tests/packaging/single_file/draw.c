// Both C and C++. It draws with nothing of twotri but the single file, and checks each pixel.
#include "twotri.h"

#ifdef __cplusplus
extern "C" {
#endif
#include "platform/context.h"
#ifdef __cplusplus
}
#endif

#include <stdio.h>
#include <string.h>

enum { TILE = 2, CELLS = 4, ZOOM = 3, SIDE = TILE * CELLS * ZOOM };

// Two tiles, side by side, in which no two pixels are alike.
static const uint8_t sheet[TILE][2 * TILE][4] = {
    {{250, 0, 0, 255}, {0, 250, 0, 255}, {0, 0, 250, 255}, {90, 90, 0, 255}},
    {{10, 20, 30, 255}, {40, 50, 60, 255}, {70, 80, 90, 255}, {200, 210, 220, 255}}};

static int tile_at(int column, int row) {
    return column > row;
}

static twotri_tileset *make_tileset(twotri_error *error) {
    static twotri_image_desc image_desc;
    image_desc.pixels = &sheet[0][0][0];
    image_desc.width = 2 * TILE;
    image_desc.height = TILE;
    twotri_image *image = twotri_image_create(&image_desc, error);

    static twotri_tileset_desc desc;
    desc.image = image;
    desc.tile_width = desc.tile_height = TILE;
    twotri_tileset *tileset = image ? twotri_tileset_create(&desc, error) : NULL;
    twotri_image_destroy(image);
    return tileset;
}

static bool fill(twotri_map *map, twotri_error *error) {
    int layer = 0;
    twotri_tileset *tileset = make_tileset(error);
    bool ok =
        tileset && twotri_map_add_tileset(map, tileset, 1, error) && twotri_map_add_layer(map, NULL, &layer, error);
    twotri_tileset_destroy(tileset);
    for (int i = 0; ok && i < CELLS * CELLS; i++) {
        ok = twotri_map_set_tile(map, layer, i % CELLS, i / CELLS, (twotri_tile)(1 + tile_at(i % CELLS, i / CELLS)),
                                 error);
    }
    return ok;
}

static int count_wrong(const uint8_t *pixels) {
    int wrong = 0;
    for (int i = 0; i < SIDE * SIDE; i++, pixels += 4) {
        int x = i % SIDE / ZOOM;
        int y = i / SIDE / ZOOM;
        wrong += memcmp(pixels, sheet[y % TILE][tile_at(x / TILE, y / TILE) * TILE + x % TILE], 4) != 0;
    }
    return wrong;
}

int main(void) {
    static twotri_error error;
    static twotri_map_desc desc;
    desc.width = desc.height = CELLS;
    desc.cell_width = desc.cell_height = TILE;
    static twotri_renderer_options options;
    options.get_proc = context_get_proc;
    static twotri_view view;
    view.width = view.height = SIDE;
    view.zoom = ZOOM;
    view.center_x = view.center_y = TILE * CELLS / 2.0;
    static uint8_t pixels[SIDE * SIDE * 4];

    struct context *context = context_create(CONTEXT_CORE, &error);
    twotri_map *map = context ? twotri_map_create(&desc, &error) : NULL;
    twotri_renderer *renderer = map && fill(map, &error) ? twotri_renderer_create(&options, &error) : NULL;
    twotri_scene *scene = renderer ? twotri_scene_create(renderer, map, &error) : NULL;
    bool ok = scene && twotri_scene_capture(scene, &view, NULL, pixels, &error);
    twotri_scene_destroy(scene);
    twotri_renderer_destroy(renderer);
    twotri_map_destroy(map);
    context_destroy(context);

    int wrong = count_wrong(pixels);
    printf("%d of %d pixels are wrong. %s\n", wrong, SIDE * SIDE, error.message);
    return ok && wrong == 0 ? 0 : 1;
}
