#include "grid.h"

#include <math.h>

static void stagger(struct grid *grid) {
    const twotri_map_desc *map = grid->map;
    double side = map->orientation == TWOTRI_HEXAGONAL ? map->hex_side : 0;
    if (map->stagger_x) {
        double slope = trunc((map->cell_width - side) / 2);
        grid->slack.y = trunc(map->cell_height / 2.0);
        grid->cell = (twotri_point){2 * slope + side, 2 * grid->slack.y};
        grid->column_step.x = slope + side;
        grid->row_step.y = grid->cell.y;
    } else {
        double slope = trunc((map->cell_height - side) / 2);
        grid->slack.x = trunc(map->cell_width / 2.0);
        grid->cell = (twotri_point){2 * grid->slack.x, 2 * slope + side};
        grid->column_step.x = grid->cell.x;
        grid->row_step.y = slope + side;
    }
}

struct grid tti_ref_grid(const twotri_map_desc *map, const twotri_layer_desc *layer) {
    double width = layer->cell_width ? layer->cell_width : map->cell_width;
    double height = layer->cell_height ? layer->cell_height : map->cell_height;
    struct grid grid = {
        .map = map,
        .cell = {width, height},
        .column_step = {width, 0},
        .row_step = {0, height},
        .extent = {ceil((double)map->width * map->cell_width / width),
                   ceil((double)map->height * map->cell_height / height)},
    };
    if (map->orientation == TWOTRI_OBLIQUE) {
        grid.column_step.y = map->skew_y;
        grid.row_step.x = map->skew_x;
    } else if (map->orientation == TWOTRI_ISOMETRIC) {
        grid.column_step = (twotri_point){width / 2, height / 2};
        grid.row_step = (twotri_point){-width / 2, height / 2};
        grid.slack = (twotri_point){1, 1};
    } else if (map->orientation != TWOTRI_ORTHOGONAL) {
        stagger(&grid);
    }
    return grid;
}

twotri_point tti_ref_anchor(const struct grid *grid, int64_t x, int64_t y) {
    const twotri_map_desc *map = grid->map;
    twotri_point anchor = {
        (double)x * grid->column_step.x + (double)y * grid->row_step.x,
        (double)x * grid->column_step.y + (double)y * grid->row_step.y + grid->cell.y,
    };
    if (map->orientation == TWOTRI_OBLIQUE) {
        anchor.x += map->skew_x;
    } else if (map->orientation == TWOTRI_ISOMETRIC) {
        anchor.x = floor(anchor.x + (map->height - 1.0) * grid->cell.x / 2);
        anchor.y = floor(anchor.y);
    } else if (map->orientation != TWOTRI_ORTHOGONAL) {
        bool even = (map->stagger_x ? x : y) % 2 == 0;
        if (even == map->stagger_even) {
            anchor.x += grid->slack.x;
            anchor.y += grid->slack.y;
        }
    }
    return anchor;
}

static double cell_area(const struct grid *grid) {
    return grid->column_step.x * grid->row_step.y - grid->row_step.x * grid->column_step.y;
}

struct box tti_ref_cells_anchored_in(const struct grid *grid, struct box anchors) {
    // Covers the rounding of the divisions below, at the far edge of the world.
    const double rounding = 0.5;
    twotri_point first = tti_ref_anchor(grid, 0, 0);
    double area = cell_area(grid);
    struct box cells = tti_ref_empty_box();
    for (int corner = 0; corner < 4; corner++) {
        double x = (corner & 1) ? anchors.right + grid->slack.x + rounding : anchors.left - grid->slack.x - rounding;
        double y = (corner & 2) ? anchors.bottom + grid->slack.y + rounding : anchors.top - grid->slack.y - rounding;
        x -= first.x;
        y -= first.y;
        tti_ref_extend(&cells, (x * grid->row_step.y - y * grid->row_step.x) / area,
                       (y * grid->column_step.x - x * grid->column_step.y) / area);
    }
    return (struct box){ceil(cells.left), ceil(cells.top), floor(cells.right), floor(cells.bottom)};
}

double tti_ref_foot(const struct grid *grid, twotri_point point) {
    if (grid->map->orientation != TWOTRI_OBLIQUE) {
        return point.y;
    }
    return (point.y * grid->column_step.x - point.x * grid->column_step.y) / cell_area(grid) * grid->cell.y;
}

twotri_point tti_ref_object_position(const twotri_map_desc *map, const twotri_object *object) {
    double x = object->x;
    double y = object->y;
    if (map->orientation == TWOTRI_ISOMETRIC) {
        double top_corner = floor((double)map->height * map->cell_width / 2);
        return (twotri_point){top_corner + (x - y) / map->cell_height * map->cell_width / 2, (x + y) / 2};
    }
    if (map->orientation == TWOTRI_OBLIQUE) {
        return (twotri_point){x + y * map->skew_x / map->cell_height, y + x * map->skew_y / map->cell_width};
    }
    return (twotri_point){x, y};
}

struct box tti_ref_empty_box(void) {
    return (struct box){HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
}

void tti_ref_extend(struct box *box, double x, double y) {
    box->left = x < box->left ? x : box->left;
    box->right = x > box->right ? x : box->right;
    box->top = y < box->top ? y : box->top;
    box->bottom = y > box->bottom ? y : box->bottom;
}
