#include "pack/draws/clip.h"

#include <stdlib.h>

struct clip tti_clip(const twotri_view *view, struct box area) {
    struct projection to_map = tti_project_pixels(view, (twotri_point){0, 0});
    // What is out of view is left out, so that the rest fits the projection's sums.
    struct box shown = projected_box(&to_map, (struct box){0, 0, view->width, view->height});
    return (struct clip){to_map, box_intersection(area, shown)};
}

struct box tti_clip_bounds(const struct clip *clip, struct box pixels) {
    if (box_is_empty(clip->area)) {
        return (struct box){0};
    }
    struct box area = box_moved(clip->area, -clip->to_map.x.origin, -clip->to_map.y.origin);
    struct affine to_view = affine_then(affine_moved(affine_scaling((double)box_width(area), (double)box_height(area)),
                                                     (double)area.x0, (double)area.y0),
                                        affine_inverse(tti_projection_affine(&clip->to_map)));
    return box_intersection(box_grown(affine_bounds(to_view, 1, 1), 1), pixels);
}

/// Narrows a row of pixels to those that show a point from `first` up to `end` along the axis.
static struct box narrow_row(struct box row, const struct fixed_axis *axis, int64_t first, int64_t end) {
    int64_t one = (int64_t)1 << axis->shift, start = axis->start + row.y0 * axis->down, step = axis->right;
    int64_t least = (first - axis->origin) * one - start, most = (end - axis->origin) * one - 1 - start;
    if (!step) {
        return least <= 0 && most >= 0 ? row : (struct box){0};
    }
    row.x0 = max64(row.x0, ceil_div(step > 0 ? least : -most, llabs(step)));
    row.x1 = min64(row.x1, floor_div(step > 0 ? most : -least, llabs(step)) + 1);
    return row;
}

static struct box inside_of_row(const struct clip *clip, struct box pixels, int64_t y) {
    struct box row =
        narrow_row((struct box){pixels.x0, y, pixels.x1, y + 1}, &clip->to_map.x, clip->area.x0, clip->area.x1);
    return narrow_row(row, &clip->to_map.y, clip->area.y0, clip->area.y1);
}

static bool split_halves(const struct clip *clip, struct box pixels, clip_visitor visit, void *user) {
    int64_t middle = pixels.y0 + box_height(pixels) / 2;
    return tti_clip_split(clip, (struct box){pixels.x0, pixels.y0, pixels.x1, middle}, visit, user) &&
           tti_clip_split(clip, (struct box){pixels.x0, middle, pixels.x1, pixels.y1}, visit, user);
}

bool tti_clip_split(const struct clip *clip, struct box pixels, clip_visitor visit, void *user) {
    if (box_is_empty(pixels)) {
        return true;
    }
    struct box shown = projected_box(&clip->to_map, pixels), rows = pixels;
    if (box_is_empty(box_intersection(clip->area, shown)) || box_contains(clip->area, shown)) {
        return visit(user, pixels, box_contains(clip->area, shown));
    }
    while (rows.y0 < rows.y1 && box_is_empty(inside_of_row(clip, pixels, rows.y0))) {
        rows.y0++;
    }
    while (rows.y0 < rows.y1 && box_is_empty(inside_of_row(clip, pixels, rows.y1 - 1))) {
        rows.y1--;
    }
    if ((rows.y0 > pixels.y0 && !visit(user, (struct box){pixels.x0, pixels.y0, pixels.x1, rows.y0}, false)) ||
        (rows.y1 < pixels.y1 && !visit(user, (struct box){pixels.x0, rows.y1, pixels.x1, pixels.y1}, false))) {
        return false;
    }
    if (box_is_empty(rows)) {
        return true;
    }
    // The inside is convex, so it has in every row the columns that it has in the first and the last.
    struct box top = inside_of_row(clip, pixels, rows.y0), bottom = inside_of_row(clip, pixels, rows.y1 - 1);
    struct box middle = {max64(top.x0, bottom.x0), rows.y0, min64(top.x1, bottom.x1), rows.y1};
    if (box_is_empty(middle)) {
        return split_halves(clip, rows, visit, user);
    }
    return split_halves(clip, (struct box){rows.x0, rows.y0, middle.x0, rows.y1}, visit, user) &&
           visit(user, middle, true) &&
           split_halves(clip, (struct box){middle.x1, rows.y0, rows.x1, rows.y1}, visit, user);
}
