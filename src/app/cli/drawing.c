#include "drawing.h"
#include "collisions.h"
#include "common/rect.h"
#include "objects.h"

#include <stdlib.h>
#include <string.h>

enum { BORDER_PIXELS = 2 };

static const twotri_rect EVERYWHERE = {-1e15, -1e15, 2e15, 2e15};

static double overhang_of_tiles(const twotri_map *map) {
    double most = 0;
    for (size_t i = 0; twotri_map_tileset(map, i, NULL); i++) {
        const twotri_tileset *tileset = twotri_map_tileset(map, i, NULL);
        const twotri_tileset_desc *desc = twotri_tileset_describe(tileset);
        size_t count = desc->columns > 0 ? 1 : twotri_tileset_tile_count(tileset); // A sheet's tiles are all one size.
        twotri_tile_desc tile;
        for (size_t j = 0; j < count && twotri_tileset_get_tile(tileset, twotri_tileset_tile_id(tileset, j), &tile);
             j++) {
            most = fmax(most, hypot(tile.source.width, tile.source.height) + hypot(desc->offset_x, desc->offset_y));
        }
    }
    return most;
}

// Generous: it only spares a world the drawing of maps that are out of sight.
static twotri_rect find_reach(const struct document *part) {
    const twotri_map *map = part->map;
    double overhang = overhang_of_tiles(map);
    twotri_rect reach = twotri_map_canvas(map);
    for (size_t position = 0; position < part->layer_count; position++) {
        int layer = twotri_map_layer_at(map, position);
        const twotri_layer_desc *desc = twotri_map_layer(map, layer);
        if (desc->wrap_x || desc->wrap_y) {
            return EVERYWHERE;
        }
        for (size_t i = 0; i < twotri_map_object_count(map, layer); i++) {
            const twotri_object *object = twotri_map_object(map, layer, i);
            twotri_point at = twotri_map_object_point(map, layer, (twotri_point){object->x, object->y});
            reach = rect_union(reach, rect_around(at, object_radius(object)));
        }
    }
    return rect_grown(reach, overhang);
}

bool drawing_prepare(struct document *document, const struct options *options, twotri_renderer *renderer,
                     twotri_error *error) {
    twotri_font *font = twotri_font_create(NULL, error);
    for (struct document *part = document; part; part = part->next) {
        part->renderer = renderer;
        part->font = font;
        part->reach = document->next ? find_reach(part) : EVERYWHERE;
        part->sprites = font ? twotri_sprites_create(part->map, error) : NULL;
        part->scene = part->sprites ? options_create_scene(options, renderer, part->map, error) : NULL;
        if (!part->scene) {
            return false;
        }
    }
    return true;
}

void drawing_release(struct document *document) {
    twotri_font_destroy(document->font);
    for (struct document *part = document; part; part = part->next) {
        twotri_scene_destroy(part->scene);
        twotri_sprites_destroy(part->sprites);
        part->font = NULL;
        part->scene = NULL;
        part->sprites = NULL;
    }
}

twotri_view drawing_view(struct document *part, const twotri_view *camera) {
    twotri_view view = *camera;
    view.center_x -= part->origin.x;
    view.center_y -= part->origin.y;
    view.sprites = part->sprites;
    document_set_view_layers(part, &view);
    return view;
}

twotri_area drawing_area(const struct document *part, const twotri_view *view, twotri_area within) {
    twotri_rect reach = part->reach;
    for (size_t i = 0; i < view->layer_count; i++) {
        reach = rect_union(reach, rect_moved(part->reach, parallax_shift(part->map, view->layers[i], view)));
    }
    twotri_rect box = rect_grown(rect_through(reach, view, twotri_view_map_to_screen), PEN_REACH);
    double ratio = view->pixel_ratio > 0 ? view->pixel_ratio : 1;
    double left = fmax(floor(box.x * ratio), within.x);
    double top = fmax(floor(box.y * ratio), within.y);
    double right = fmin(ceil((box.x + box.width) * ratio), within.x + within.width);
    double bottom = fmin(ceil((box.y + box.height) * ratio), within.y + within.height);
    return right > left && bottom > top
               ? (twotri_area){(int32_t)left, (int32_t)top, (int32_t)(right - left), (int32_t)(bottom - top)}
               : (twotri_area){0};
}

bool drawing_add_shapes(struct document *part, const struct options *options, const twotri_view *view,
                        twotri_area within, twotri_error *error) {
    double ratio = view->pixel_ratio > 0 ? view->pixel_ratio : 1;
    struct pen pen = {.map = part->map,
                      .sprites = part->sprites,
                      .view = view,
                      .screen = {within.x / ratio, within.y / ratio, within.width / ratio, within.height / ratio}};
    for (size_t i = 0; i < view->layer_count; i++) {
        if (options->collisions && pen_move_to_layer(&pen, view->layers[i])) {
            collisions_draw(&pen);
        }
        if (options->objects && pen_move_to_layer(&pen, view->layers[i])) {
            objects_draw(&pen, part);
        }
    }
    return pen_finish(&pen, error) ||
           error_set(error, error->code, "%s: layer \"%s\": %s", part->place ? part->place->path : options->operands[0],
                     twotri_map_layer(part->map, pen.layer)->name, error->message);
}

bool drawing_fits_collisions(const struct document *document, double zoom) {
    bool fit = true;
    for (const struct document *part = document; part; part = part->next) {
        fit = fit && collisions_fit(part->map, zoom);
    }
    return fit;
}

// A scene keeps what it has drawn. A map of a world gets a new one each time, so that memory does not grow with the
// world.
static bool capture(const struct shot *shot, struct document *part, const twotri_view *view,
                    const twotri_capture_options *how, uint8_t *pixels, twotri_error *error) {
    twotri_scene *scene =
        part->place ? options_create_scene(shot->options, part->renderer, part->map, error) : part->scene;
    twotri_sprites_clear(part->sprites);
    bool drawn = scene && drawing_add_shapes(part, shot->options, view, how->part, error) &&
                 twotri_scene_capture(scene, view, how, pixels, error);
    twotri_scene_destroy(part->place ? scene : NULL);
    return drawn;
}

// All have straight alpha. If they lie `side_by_side` in the pixel, the front hides only what it must of the back.
static void lay_over(uint8_t *result, const uint8_t *back, const uint8_t *front, bool side_by_side) {
    if (front[3] == 255 || back[3] == 0 || front[3] == 0) {
        memmove(result, front[3] > 0 ? front : back, 4);
        return;
    }
    unsigned over = front[3] * 255U;
    unsigned rest = 255U - front[3];
    unsigned under = side_by_side ? 255U * (back[3] < rest ? back[3] : rest) : back[3] * rest;
    for (int c = 0; c < 3; c++) {
        result[c] = (uint8_t)((front[c] * over + back[c] * under + (over + under) / 2) / (over + under));
    }
    result[3] = (uint8_t)((over + under + 127) / 255);
}

// The smooth filter gives each of two maps that meet a share of the pixels on their border. One share over the other
// would leave a seam.
static bool is_on_border(twotri_rect canvas, const twotri_view *view, int32_t x, int32_t y) {
    if (view->filter != TWOTRI_FILTER_SMOOTH) {
        return false;
    }
    double ratio = view->pixel_ratio > 0 ? view->pixel_ratio : 1;
    twotri_point at = twotri_view_screen_to_map(view, (twotri_point){(x + 0.5) / ratio, (y + 0.5) / ratio});
    double inside = fmin(fmin(at.x - canvas.x, canvas.x + canvas.width - at.x),
                         fmin(at.y - canvas.y, canvas.y + canvas.height - at.y));
    return fabs(inside) * view->zoom * ratio < BORDER_PIXELS;
}

// A capture takes one map, so the maps of a world are put together here.
static bool draw_world(const struct shot *shot, twotri_area strip, uint8_t *pixels, twotri_error *error) {
    size_t count = (size_t)strip.width * (size_t)strip.height;
    uint8_t *scratch = malloc(count * 4);
    memset(pixels, 0, count * 4);
    bool drawn = scratch || error_out_of_memory(error);
    for (struct document *part = shot->document; drawn && part; part = part->next) {
        twotri_view view = drawing_view(part, &shot->camera);
        twotri_area area = drawing_area(part, &view, strip);
        if (area.width == 0) {
            continue;
        }
        drawn = capture(shot, part, &view, &(twotri_capture_options){.part = area}, scratch, error);
        twotri_rect canvas = twotri_map_canvas(part->map);
        const uint8_t *from = scratch;
        for (int32_t y = area.y; drawn && y < area.y + area.height; y++) {
            uint8_t *to = pixels + 4 * ((size_t)(y - strip.y) * (size_t)strip.width + (size_t)area.x);
            for (int32_t x = area.x; x < area.x + area.width; x++, from += 4, to += 4) {
                lay_over(to, to, from, to[3] > 0 && from[3] % 255 > 0 && is_on_border(canvas, &view, x, y));
            }
        }
    }
    const twotri_color color = shot->background;
    for (size_t i = 0; color.a > 0 && i < count; i++) {
        lay_over(pixels + 4 * i, (const uint8_t[]){color.r, color.g, color.b, color.a}, pixels + 4 * i, false);
    }
    free(scratch);
    return drawn;
}

static bool draw_rows(void *user, int32_t top, int32_t rows, uint8_t *pixels, twotri_error *error) {
    const struct shot *shot = user;
    twotri_capture_options strip = {.part = {0, top, shot->camera.width, rows}, .background = shot->background};
    if (shot->document->next) {
        return draw_world(shot, strip.part, pixels, error);
    }
    twotri_view view = drawing_view(shot->document, &shot->camera);
    return capture(shot, shot->document, &view, &strip, pixels, error);
}

struct picture drawing_picture(struct shot *shot) {
    return (struct picture){shot->camera.width, shot->camera.height, draw_rows, shot};
}
