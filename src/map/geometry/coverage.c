// The cells that a rectangle touches, and those that a view needs.
#include "map/geometry/geometry.h"
#include "map/geometry/placement.h"
#include "map/geometry/walk.h"
#include "map/layers/layer_list.h"
#include "map/view/camera.h"

struct interval {
    double low, high;
};

static struct outline outline_of_rect(twotri_rect rect) {
    double right = rect.x + rect.width, bottom = rect.y + rect.height;
    return (struct outline){{{rect.x, rect.y}, {right, rect.y}, {right, bottom}, {rect.x, bottom}}, 4};
}

static struct interval project_on(twotri_point axis, const struct outline *outline) {
    struct interval projection = {INFINITY, -INFINITY};
    for (size_t i = 0; i < outline->count; i++) {
        double place = outline->corners[i].x * axis.x + outline->corners[i].y * axis.y;
        projection = (struct interval){fmin(projection.low, place), fmax(projection.high, place)};
    }
    return projection;
}

/// Narrows `steps`, which is open at both ends, to the multiples of `step` that move the cell's projection on to the
/// rectangle's.
static void narrow_steps(struct interval *steps, twotri_point axis, const struct outline *cell, twotri_point step,
                         const struct outline *rect) {
    struct interval ours = project_on(axis, cell);
    struct interval theirs = project_on(axis, rect);
    struct interval gap = {theirs.low - ours.high, theirs.high - ours.low};
    double step_on_axis = step.x * axis.x + step.y * axis.y;
    if (step_on_axis != 0) {
        steps->low = fmax(steps->low, (step_on_axis > 0 ? gap.low : gap.high) / step_on_axis);
        steps->high = fmin(steps->high, (step_on_axis > 0 ? gap.high : gap.low) / step_on_axis);
    } else if (gap.low >= 0 || gap.high <= 0) {
        steps->high = steps->low;
    }
}

/// Two convex shapes overlap unless an edge of one parts them. The cells of a line differ only by a step, so that test
/// gives all of the line's at once. A line is a row, or a column where columns are shifted.
static struct interval touching_in_line(const struct grid *grid, int64_t line, const struct outline *rect) {
    bool columns = grid_staggers_x(grid);
    struct outline cell = tti_grid_outline(grid, columns ? (struct xy){line, 0} : (struct xy){0, line});
    struct outline next = tti_grid_outline(grid, columns ? (struct xy){line, 1} : (struct xy){1, line});
    twotri_point step = {next.corners[0].x - cell.corners[0].x, next.corners[0].y - cell.corners[0].y};
    struct interval steps = {(double)ALL_CELLS.x0 - 1, (double)ALL_CELLS.x1};
    narrow_steps(&steps, (twotri_point){1, 0}, &cell, step, rect);
    narrow_steps(&steps, (twotri_point){0, 1}, &cell, step, rect);
    for (size_t i = 0; i < cell.count / 2; i++) {
        twotri_point axis = {cell.corners[i + 1].y - cell.corners[i].y, cell.corners[i].x - cell.corners[i + 1].x};
        if (axis.x != 0 && axis.y != 0) {
            narrow_steps(&steps, axis, &cell, step, rect);
        }
    }
    return steps;
}

static struct box cells_round(const struct grid *grid, const struct outline *rect) {
    struct box cells = {0};
    for (size_t i = 0; i < rect->count; i++) {
        struct xy cell = tti_grid_cell_at(grid, rect->corners[i]);
        cells = box_union(cells, box_at(cell.x, cell.y));
    }
    return box_intersection(box_grown(cells, 1), ALL_CELLS);
}

size_t twotri_map_cells_touching(const twotri_map *map, int layer, twotri_rect rect, twotri_cell *cells,
                                 size_t capacity) {
    if (!isfinite(rect.x + rect.width) || !isfinite(rect.y + rect.height) || rect.width < 0 || rect.height < 0) {
        return 0;
    }
    struct layout layout = tti_layout(map, layer);
    rect.x -= layout.offset.x;
    rect.y -= layout.offset.y;
    struct outline outline = outline_of_rect(rect);
    struct box near = cells_round(layout.grid, &outline);
    bool columns = grid_staggers_x(layout.grid);
    uint64_t count = 0;
    for (int64_t line = columns ? near.x0 : near.y0; line < (columns ? near.x1 : near.y1); line++) {
        struct interval steps = touching_in_line(layout.grid, line, &outline);
        int64_t along = floor64(steps.low) + 1;
        int64_t end = ceil64(steps.high);
        for (; along < end && count < capacity; along++) {
            cells[count++] =
                columns ? (twotri_cell){(int32_t)line, (int32_t)along} : (twotri_cell){(int32_t)along, (int32_t)line};
        }
        count += (uint64_t)max64(end - along, 0);
    }
    return count < SIZE_MAX ? (size_t)count : SIZE_MAX;
}

/// The pixels, from a cell's anchor, that its box or any of the map's tiles can cover, however flipped.
static struct box reach_of_all_tiles(const twotri_map *map, const struct grid *grid) {
    struct box reach = {0, -grid->height, grid->width, 0};
    for (size_t i = 0; i < map->tilesets.count; i++) {
        const twotri_tileset *tileset = map->tilesets.items[i].tileset;
        size_t count = twotri_tileset_tile_count(tileset), sizes = count && tileset->strip ? 1 : count;
        for (size_t index = 0; index < sizes; index++) {
            twotri_area size = tti_tile_subimage(tileset, twotri_tileset_tile_id(tileset, index)).source;
            reach = box_union(reach, tti_tile_reach(grid, tileset, size, ~TWOTRI_TILE_ID_MASK));
        }
    }
    return reach;
}

twotri_area twotri_map_cells_in_view(const twotri_map *map, int layer, const twotri_view *view) {
    view = view_or_default(view);
    if (!tti_view_check(view, NULL) || !view->width || !view->height) {
        return (twotri_area){0};
    }
    const struct layer *found = tti_layer_find(map, layer);
    const struct grid *grid = found ? &found->grid : &map->grid;
    struct box reach = reach_of_all_tiles(map, grid);
    if (found) {
        reach = layer_widen_reach(found, map->desc.elevation_step, reach);
    }
    twotri_point center = tti_view_center(view);
    twotri_point shift = tti_layer_shift(map, found, view);
    twotri_point span = tti_camera_span(view);
    struct box pixels = {floor64(center.x - shift.x - span.x), floor64(center.y - shift.y - span.y),
                         ceil64(center.x - shift.x + span.x), ceil64(center.y - shift.y + span.y)};
    struct box cells = box_intersection(tti_cells_reaching(grid, reach, pixels), ALL_CELLS);
    if (box_is_empty(cells)) {
        return (twotri_area){0};
    }
    return (twotri_area){(int32_t)cells.x0, (int32_t)cells.y0, (int32_t)min64(box_width(cells), INT32_MAX),
                         (int32_t)min64(box_height(cells), INT32_MAX)};
}
