#include "map/geometry/grid.h"

#include "base/affine.h"

static void stagger(struct grid *grid, const twotri_map_desc *map) {
    int64_t side = map->orientation == TWOTRI_HEXAGONAL ? map->hex_side : 0;
    struct xy sides = {map->stagger_x ? side : 0, map->stagger_x ? 0 : side};
    struct xy slopes = {(grid->width - sides.x) / 2, (grid->height - sides.y) / 2};
    grid->width = 2 * slopes.x + sides.x;
    grid->height = 2 * slopes.y + sides.y;
    grid->pitch =
        map->stagger_x ? (struct xy){slopes.x + side, grid->height} : (struct xy){grid->width, slopes.y + side};
    grid->stagger = map->stagger_x ? (struct xy){0, slopes.y} : (struct xy){slopes.x, 0};
    grid->shifted_parity = map->stagger_even ? 0 : 1;
}

struct grid tti_grid(const twotri_map_desc *map, int32_t cell_width, int32_t cell_height) {
    struct grid grid = {.orientation = map->orientation,
                        .width = cell_width ? cell_width : map->cell_width,
                        .height = cell_height ? cell_height : map->cell_height};
    grid.extent.x = min64(ceil_div((int64_t)map->width * map->cell_width, grid.width), TWOTRI_MAX_CELL);
    grid.extent.y = min64(ceil_div((int64_t)map->height * map->cell_height, grid.height), TWOTRI_MAX_CELL);
    grid.pitch = (struct xy){grid.width, grid.height};
    if (grid_is_staggered(&grid)) {
        stagger(&grid, map);
    } else if (map->orientation != TWOTRI_ISOMETRIC) {
        grid.leftwards = map->render_order == TWOTRI_LEFT_DOWN || map->render_order == TWOTRI_LEFT_UP;
        grid.upwards = map->render_order == TWOTRI_RIGHT_UP || map->render_order == TWOTRI_LEFT_UP;
        grid.skew = map->orientation == TWOTRI_OBLIQUE ? (struct xy){map->skew_x, map->skew_y} : grid.skew;
    }
    return grid;
}

struct xy tti_grid_anchor(const struct grid *grid, int64_t x, int64_t y) {
    if (grid->orientation == TWOTRI_ISOMETRIC) {
        return (struct xy){floor_div((x - y + grid->extent.y - 1) * grid->width, 2),
                           floor_div((x + y) * grid->height, 2) + grid->height};
    }
    struct xy anchor = {x * grid->pitch.x + (y + 1) * grid->skew.x,
                        y * grid->pitch.y + grid->height + x * grid->skew.y};
    anchor.x += floor_mod(y, 2) == grid->shifted_parity ? grid->stagger.x : 0;
    anchor.y += floor_mod(x, 2) == grid->shifted_parity ? grid->stagger.y : 0;
    return anchor;
}

struct box tti_grid_anchors(const struct grid *grid, struct box cells) {
    struct box anchors = {0};
    if (box_is_empty(cells)) {
        return anchors;
    }
    // The two cells at each end of each axis, so that both parities of a staggered grid count.
    const int64_t xs[] = {cells.x0, cells.x1 - 1, min64(cells.x0 + 1, cells.x1 - 1), max64(cells.x1 - 2, cells.x0)};
    const int64_t ys[] = {cells.y0, cells.y1 - 1, min64(cells.y0 + 1, cells.y1 - 1), max64(cells.y1 - 2, cells.y0)};
    int count = grid_is_staggered(grid) ? 4 : 2;
    for (int i = 0; i < count * count; i++) {
        struct xy anchor = tti_grid_anchor(grid, xs[i % count], ys[i / count]);
        anchors = box_union(anchors, box_at(anchor.x, anchor.y));
    }
    return anchors;
}

static struct box slanted_cells(const struct grid *grid, struct box anchors) {
    double width = (double)grid->width, height = (double)grid->height;
    struct affine to_pixels = grid->orientation == TWOTRI_ISOMETRIC
                                  ? (struct affine){width / 2, -width / 2, height / 2, height / 2, 0, 0}
                                  : (struct affine){width, (double)grid->skew.x, (double)grid->skew.y, height, 0, 0};
    struct xy first = tti_grid_anchor(grid, 0, 0);
    // A pixel's margin covers the rounding of odd cell sizes.
    struct box from_first = box_grown(box_moved(anchors, -first.x, -first.y), 1);
    struct affine corner = affine_moved(affine_scaling(1, 1), (double)from_first.x0, (double)from_first.y0);
    struct box cells = affine_bounds(affine_then(corner, affine_inverse(to_pixels)), (double)box_width(from_first),
                                     (double)box_height(from_first));
    return (struct box){cells.x0, cells.y0, cells.x1 + 1, cells.y1 + 1};
}

struct box tti_grid_cells(const struct grid *grid, struct box anchors) {
    if (box_is_empty(anchors)) {
        return (struct box){0};
    }
    struct box cells = {ceil_div(anchors.x0 - grid->stagger.x, grid->pitch.x),
                        ceil_div(anchors.y0 - grid->height - grid->stagger.y, grid->pitch.y),
                        ceil_div(anchors.x1, grid->pitch.x), ceil_div(anchors.y1 - grid->height, grid->pitch.y)};
    if (grid->orientation == TWOTRI_ISOMETRIC || grid->orientation == TWOTRI_OBLIQUE) {
        cells = slanted_cells(grid, anchors);
    }
    return box_intersection(cells, box_grown(box_at(0, 0), TWOTRI_MAX_CELL + (TWOTRI_MAX_CELL >> 1)));
}

struct xy tti_grid_order(const struct grid *grid, int64_t x, int64_t y) {
    if (grid->orientation == TWOTRI_ISOMETRIC) {
        return (struct xy){x - y, x + y};
    }
    if (grid->stagger.y) {
        return (struct xy){x, 2 * y + (floor_mod(x, 2) == grid->shifted_parity)};
    }
    return (struct xy){grid->leftwards ? -x : x, grid->upwards ? -y : y};
}
