// Cells to points and back, and a cell's neighbours.
#include "map/geometry/geometry.h"

#include "map/geometry/placement.h"
#include "map/layers/layer_list.h"

enum { FARTHEST_CELL = TWOTRI_MAX_CELL + TWOTRI_MAX_CELL / 2 };

struct layout tti_layout(const twotri_map *map, int layer) {
    const struct layer *found = tti_layer_find(map, layer);
    return found ? (struct layout){&found->grid, found->style.total.offset} : (struct layout){&map->grid, {0, 0}};
}

static twotri_point moved(twotri_point point, twotri_point by) {
    return (twotri_point){point.x + by.x, point.y + by.y};
}

struct affine tti_grid_lattice(const struct grid *grid) {
    double width = (double)grid->width, height = (double)grid->height;
    if (grid->orientation == TWOTRI_ISOMETRIC) {
        return (struct affine){width / 2, -width / 2, height / 2, height / 2, (double)grid->extent.y * width / 2, 0};
    }
    return (struct affine){width, (double)grid->skew.x, (double)grid->skew.y, height, 0, 0};
}

static struct outline staggered_outline(const struct grid *grid, struct xy cell) {
    struct xy anchor = tti_grid_anchor(grid, cell.x, cell.y);
    double left = (double)anchor.x, right = (double)(anchor.x + grid->width), middle_x = (left + right) / 2;
    double top = (double)(anchor.y - grid->height), bottom = (double)anchor.y, middle_y = (top + bottom) / 2;
    if (grid->orientation == TWOTRI_STAGGERED) {
        return (struct outline){{{middle_x, top}, {right, middle_y}, {middle_x, bottom}, {left, middle_y}}, 4};
    }
    if (grid_staggers_x(grid)) {
        double near = right - (double)grid->pitch.x, far = left + (double)grid->pitch.x;
        return (struct outline){
            {{near, top}, {far, top}, {right, middle_y}, {far, bottom}, {near, bottom}, {left, middle_y}}, 6};
    }
    double high = bottom - (double)grid->pitch.y, low = top + (double)grid->pitch.y;
    return (struct outline){
        {{middle_x, top}, {right, high}, {right, low}, {middle_x, bottom}, {left, low}, {left, high}}, 6};
}

struct outline tti_grid_outline(const struct grid *grid, struct xy cell) {
    if (grid_is_staggered(grid)) {
        return staggered_outline(grid, cell);
    }
    struct affine to_pixels = tti_grid_lattice(grid);
    double x = (double)cell.x, y = (double)cell.y;
    return (struct outline){{affine_apply(to_pixels, x, y), affine_apply(to_pixels, x + 1, y),
                             affine_apply(to_pixels, x + 1, y + 1), affine_apply(to_pixels, x, y + 1)},
                            4};
}

static int64_t floor_cell(double value) {
    return max64(-FARTHEST_CELL, min64(floor64(value), FARTHEST_CELL));
}

/// For shifted rows. `width` is a cell's, `pitch` the distance between rows and `slope` the height of a cell's peak.
static struct xy cell_in_rows(twotri_point point, double width, double pitch, double slope, int64_t shifted_parity) {
    int64_t row = floor_cell(point.y / pitch);
    double across = point.x / width - (floor_mod(row, 2) == shifted_parity ? 0.5 : 0);
    double from_peak = fabs(across - floor(across) - 0.5) * 2;
    if (point.y - (double)row * pitch < slope * from_peak) {
        row--;
        across = point.x / width - (floor_mod(row, 2) == shifted_parity ? 0.5 : 0);
    }
    return (struct xy){floor_cell(across), row};
}

struct xy tti_grid_cell_at(const struct grid *grid, twotri_point point) {
    if (grid_staggers_x(grid)) {
        struct xy turned = cell_in_rows((twotri_point){point.y, point.x}, (double)grid->height, (double)grid->pitch.x,
                                        (double)(grid->width - grid->pitch.x), grid->shifted_parity);
        return (struct xy){turned.y, turned.x};
    }
    if (grid_is_staggered(grid)) {
        return cell_in_rows(point, (double)grid->width, (double)grid->pitch.y, (double)(grid->height - grid->pitch.y),
                            grid->shifted_parity);
    }
    // Dividing last keeps a point on a cell's border exactly there.
    struct affine a = tti_grid_lattice(grid);
    double x = point.x - a.x, y = point.y - a.y, determinant = affine_determinant(a);
    return (struct xy){floor_cell((x * a.yv - y * a.xv) / determinant),
                       floor_cell((y * a.xu - x * a.yu) / determinant)};
}

twotri_rect twotri_map_cell_box(const twotri_map *map, int layer, twotri_cell cell) {
    struct layout layout = tti_layout(map, layer);
    struct xy anchor = tti_grid_anchor(layout.grid, cell.x, cell.y);
    return (twotri_rect){(double)anchor.x + layout.offset.x, (double)(anchor.y - layout.grid->height) + layout.offset.y,
                         (double)layout.grid->width, (double)layout.grid->height};
}

size_t twotri_map_cell_outline(const twotri_map *map, int layer, twotri_cell cell, twotri_point corners[6]) {
    struct layout layout = tti_layout(map, layer);
    struct outline outline = tti_grid_outline(layout.grid, (struct xy){cell.x, cell.y});
    for (size_t i = 0; i < outline.count; i++) {
        corners[i] = moved(outline.corners[i], layout.offset);
    }
    return outline.count;
}

twotri_point twotri_map_cell_center(const twotri_map *map, int layer, twotri_cell cell) {
    twotri_point corners[6] = {0};
    size_t opposite = twotri_map_cell_outline(map, layer, cell, corners) / 2;
    return (twotri_point){(corners[0].x + corners[opposite].x) / 2, (corners[0].y + corners[opposite].y) / 2};
}

twotri_cell twotri_map_cell_at(const twotri_map *map, int layer, twotri_point point) {
    struct layout layout = tti_layout(map, layer);
    struct xy cell =
        tti_grid_cell_at(layout.grid, (twotri_point){point.x - layout.offset.x, point.y - layout.offset.y});
    return (twotri_cell){(int32_t)cell.x, (int32_t)cell.y};
}

/// On a staggered grid `step` is in half cells along a row, and in rows. Shifted columns take it a quarter turn on.
static struct xy stepped(const struct grid *grid, twotri_cell cell, struct xy step) {
    if (!grid_is_staggered(grid)) {
        return (struct xy){cell.x + step.x, cell.y + step.y};
    }
    bool columns = grid_staggers_x(grid);
    int64_t along = columns ? cell.y : cell.x;
    int64_t line = columns ? cell.x : cell.y;
    along = floor_div(2 * along + (floor_mod(line, 2) == grid->shifted_parity) + step.x, 2);
    return columns ? (struct xy){line - step.y, along} : (struct xy){along, line + step.y};
}

size_t twotri_map_neighbors(const twotri_map *map, twotri_cell cell, bool corners, twotri_cell cells[8]) {
    static const struct xy square[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    static const struct xy diamond[] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {0, -2}, {2, 0}, {0, 2}, {-2, 0}};
    static const struct xy hexagon[] = {{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}};
    bool hexagonal = map->grid.orientation == TWOTRI_HEXAGONAL;
    const struct xy *steps = hexagonal ? hexagon : map->grid.orientation == TWOTRI_STAGGERED ? diamond : square;
    size_t count = hexagonal ? 6 : corners ? 8 : 4;
    for (size_t i = 0; i < count; i++) {
        struct xy next = stepped(&map->grid, cell, steps[i]);
        cells[i] = (twotri_cell){(int32_t)floor_cell((double)next.x), (int32_t)floor_cell((double)next.y)};
    }
    return count;
}

twotri_point twotri_map_object_point(const twotri_map *map, int layer, twotri_point position) {
    return moved(tti_object_anchor(map, position), tti_layout(map, layer).offset);
}
