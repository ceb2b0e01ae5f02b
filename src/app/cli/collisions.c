#include "collisions.h"
#include "common/error.h"
#include "common/rect.h"

#include <stdlib.h>

bool collisions_fit(const twotri_map *map, double zoom) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    return sqrt((double)desc->cell_width * desc->cell_height) * zoom >= SMALLEST_COLLISION_CELL;
}

// NULL unless the tile has collision shapes.
static const twotri_tileset *describe_tile(const twotri_map *map, twotri_tile tile, twotri_tile_desc *desc) {
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(map, tile, &id);
    return tileset && twotri_tileset_get_tile(tileset, id, desc) && desc->shape_count > 0 ? tileset : NULL;
}

static void draw_cell(struct pen *pen, twotri_block block) {
    twotri_tile_desc tile;
    size_t count = describe_tile(pen->map, block.tile, &tile) ? tile.shape_count : 0;
    for (size_t i = 0; i < count; i++) {
        if (pen_trace_collision(pen, pen->layer, block, i)) {
            pen_draw_as_tiled(pen, &tile.shapes[i]);
        }
    }
}

// The cells whose tiles may show in the pen's part of the view, and a ring round them for shapes that stick out.
static twotri_rect cells_in_sight(const struct pen *pen) {
    twotri_view still = {.width = 1024, .height = 1024, .no_parallax = true};
    double aspect = pen->visible.height / pen->visible.width;
    *(aspect < 1 ? &still.height : &still.width) = (int32_t)ceil(1024 * fmin(aspect, 1 / aspect));
    twotri_view_fit(&still, pen->visible);
    twotri_area cells = twotri_map_cells_in_view(pen->map, pen->layer, &still);
    return rect_grown((twotri_rect){cells.x, cells.y, cells.width, cells.height}, 1);
}

static void draw_cells(struct pen *pen) {
    size_t count = twotri_map_chunks(pen->map, pen->layer, NULL, 0);
    twotri_area *chunks = calloc(count + 1, sizeof *chunks);
    if (!chunks) {
        error_out_of_memory(&pen->error);
        return;
    }
    twotri_map_chunks(pen->map, pen->layer, chunks, count);
    twotri_rect sight = cells_in_sight(pen);
    for (const twotri_area *chunk = chunks; chunk < chunks + count; chunk++) {
        int32_t left = (int32_t)fmax(chunk->x, sight.x);
        int32_t right = (int32_t)fmin(chunk->x + chunk->width, sight.x + sight.width);
        int32_t bottom = (int32_t)fmin(chunk->y + chunk->height, sight.y + sight.height);
        for (int32_t y = (int32_t)fmax(chunk->y, sight.y); y < bottom; y++) {
            for (int32_t x = left; x < right; x++) {
                draw_cell(pen, (twotri_block){x, y, 0, twotri_map_tile(pen->map, pen->layer, x, y)});
            }
        }
    }
    free(chunks);
}

// Where the unflipped picture lies in cell (0, 0) of the map's own grid.
static twotri_rect picture_in_cell(const twotri_map *map, const twotri_tileset_desc *tileset, twotri_area size) {
    twotri_rect cell = twotri_map_cell_box(map, TWOTRI_NO_LAYER, (twotri_cell){0, 0});
    twotri_point frame =
        tileset->fit_to_cell ? (twotri_point){cell.width, cell.height} : (twotri_point){size.width, size.height};
    twotri_point scale = {frame.x / size.width, frame.y / size.height};
    if (tileset->keep_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    double width = size.width * scale.x;
    double height = size.height * scale.y;
    return (twotri_rect){cell.x + (frame.x - width) / 2 + tileset->offset_x * scale.x,
                         cell.y + cell.height - (frame.y + height) / 2 + tileset->offset_y * scale.y, width, height};
}

// The library outlines shapes in cells, so they are carried from there to the corners of the object's picture.
static void draw_tile_object(struct pen *pen, const twotri_object *object) {
    twotri_tile_desc tile;
    const twotri_tileset *tileset = object->hidden ? NULL : describe_tile(pen->map, object->tile, &tile);
    if (!tileset) {
        return;
    }
    twotri_point corners[4];
    twotri_map_object_outline(pen->map, pen->layer, object, corners, 4);
    twotri_rect picture = picture_in_cell(pen->map, twotri_tileset_describe(tileset), tile.source);
    for (size_t i = 0; i < tile.shape_count; i++) {
        pen_trace_collision(pen, TWOTRI_NO_LAYER, (twotri_block){.tile = object->tile & TWOTRI_TILE_ID_MASK}, i);
        for (twotri_point *point = pen->points; point && point < pen->points + pen->count; point++) {
            double across = (point->x - picture.x) / picture.width;
            double down = (point->y - picture.y) / picture.height;
            point->x = corners[0].x + across * (corners[1].x - corners[0].x) + down * (corners[3].x - corners[0].x);
            point->y = corners[0].y + across * (corners[1].y - corners[0].y) + down * (corners[3].y - corners[0].y);
        }
        if (pen_is_in_sight(pen)) {
            pen_draw_as_tiled(pen, &tile.shapes[i]);
        }
    }
}

void collisions_draw(struct pen *pen) {
    if (!collisions_fit(pen->map, pen->view->zoom)) {
        return;
    }
    draw_cells(pen);
    for (size_t i = 0; i < twotri_map_object_count(pen->map, pen->layer); i++) {
        draw_tile_object(pen, twotri_map_object(pen->map, pen->layer, i));
    }
}
