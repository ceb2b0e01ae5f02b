#include "shape.h"

#include <math.h>

static twotri_point vertex(const struct quad *quad, size_t index) {
    twotri_point point = quad->shape->points[index % quad->shape->point_count];
    double x = quad->rect.x + point.x * quad->rect.width;
    double y = quad->rect.y + point.y * quad->rect.height;
    return (twotri_point){quad->pivot.x + x * quad->cosine - y * quad->sine,
                          quad->pivot.y + x * quad->sine + y * quad->cosine};
}

struct quad tti_ref_shape_quad(const twotri_sprite *sprite, twotri_point position, twotri_point pen) {
    struct quad quad = tti_ref_quad((struct picture){0}, tti_ref_sprite_rect(sprite, (twotri_point){1, 1}), position,
                                    sprite->rotation);
    quad.shape = sprite;
    quad.pen = pen;
    quad.bounds = tti_ref_empty_box();
    double reach = 2 * hypot(pen.x, pen.y);
    for (size_t i = 0; i < sprite->point_count; i++) {
        twotri_point point = vertex(&quad, i);
        tti_ref_extend(&quad.bounds, point.x - reach, point.y - reach);
        tti_ref_extend(&quad.bounds, point.x + reach, point.y + reach);
    }
    return quad;
}

/// How far a point lies beyond the nearer end of a segment, and how far to its side.
static twotri_point distance_from(twotri_point start, twotri_point end, twotri_point point, twotri_point upright) {
    twotri_point along = {end.x - start.x, end.y - start.y};
    double length = hypot(along.x, along.y);
    along = length > 0 ? along : upright;
    double unit = length > 0 ? length : hypot(upright.x, upright.y);
    double x = ((point.x - start.x) * along.x + (point.y - start.y) * along.y) / unit;
    double y = ((point.y - start.y) * along.x - (point.x - start.x) * along.y) / unit;
    return (twotri_point){fmax(-x, x - length), fabs(y)};
}

static bool line_covers(const struct quad *quad, twotri_point point, double margin) {
    size_t count = quad->shape->point_count;
    double half = hypot(quad->pen.x, quad->pen.y) + margin;
    for (size_t i = 0; i < (quad->shape->closed || count == 1 ? count : count - 1); i++) {
        twotri_point distance = distance_from(vertex(quad, i), vertex(quad, i + 1), point, quad->pen);
        if (distance.x < half && distance.y < half) {
            return true;
        }
    }
    return false;
}

static bool polygon_covers(const struct quad *quad, twotri_point point, double margin) {
    bool inside = false;
    for (size_t i = 0; i < quad->shape->point_count; i++) {
        twotri_point a = vertex(quad, i);
        twotri_point b = vertex(quad, i + 1);
        if (margin != 0) {
            twotri_point distance = distance_from(a, b, point, (twotri_point){1, 0});
            if (hypot(fmax(distance.x, 0), distance.y) <= fabs(margin)) {
                return margin > 0;
            }
        }
        if ((a.y <= point.y) != (b.y <= point.y) && a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y) <= point.x) {
            inside = !inside;
        }
    }
    return inside;
}

bool tti_ref_shape_covers(const struct quad *quad, twotri_point point, double margin) {
    return quad->shape->line_width > 0 ? line_covers(quad, point, margin) : polygon_covers(quad, point, margin);
}
