#include "map/view/covers.h"

#include "map/sprites/foot.h"
#include "map/tiles/animation.h"
#include "map/view/view.h"

bool tti_subimage_covers(struct subimage subimage, struct affine placement, twotri_point point) {
    if (affine_is_flat(placement)) {
        return false;
    }
    // On a texel's very edge a mirrored picture would round the other way than the shader does.
    if (affine_is_whole(placement)) {
        point = (twotri_point){floor(point.x) + 0.5, floor(point.y) + 0.5};
    }
    twotri_point texel = affine_apply(affine_inverse(placement), point.x, point.y);
    return texel.x >= 0 && texel.y >= 0 && texel.x < subimage.source.width && texel.y < subimage.source.height &&
           (!subimage.image || subimage_texel(subimage, (int64_t)texel.x, (int64_t)texel.y)[3]);
}

/// The segment's ends are measured from the point. `upright` gives the direction of a segment without length.
static bool stroke_covers(twotri_point a, twotri_point b, double half_width, double upright) {
    double length = hypot(b.x - a.x, b.y - a.y);
    twotri_point along = length > 0 ? (twotri_point){(b.x - a.x) / length, (b.y - a.y) / length}
                                    : (twotri_point){cos(upright), sin(upright)};
    return fabs(a.x * along.y - a.y * along.x) < half_width &&
           fabs(a.x * along.x + a.y * along.y + length / 2) < length / 2 + half_width;
}

static bool shape_covers(const twotri_view *view, twotri_sprite shape, twotri_point point) {
    bool on_screen = shape.place == TWOTRI_SPRITE_ON_SCREEN;
    bool magnified = !on_screen && view_is_magnified(view);
    double width = on_screen ? shape.line_width : fmax(shape.line_width / or_one(view->zoom), magnified);
    struct affine placement = affine_moved(tti_place_sprite(&shape, (twotri_area){0}), -point.x, -point.y);
    bool inside = false;
    for (size_t i = 0; i < shape.point_count; i++) {
        size_t next = i + 1 < shape.point_count ? i + 1 : 0;
        twotri_point a = affine_apply(placement, shape.points[i].x, shape.points[i].y);
        twotri_point b = affine_apply(placement, shape.points[next].x, shape.points[next].y);
        if (shape.line_width == 0) {
            inside ^= (a.y <= 0) != (b.y <= 0) && a.x - a.y * (b.x - a.x) / (b.y - a.y) <= 0;
        } else if (next >= i || shape.closed) {
            inside |= stroke_covers(a, b, width / 2, on_screen || magnified ? 0 : -view->rotation);
        }
    }
    return inside;
}

bool tti_sprite_covers(const twotri_map *map, const twotri_view *view, const twotri_sprite *sprite,
                       twotri_point point) {
    if (sprite->transparency == 1 || (sprite->has_tint && sprite->tint.a == 0)) {
        return false;
    }
    twotri_point ground = sprite_ground(view, sprite);
    point = (twotri_point){point.x - ground.x, point.y - ground.y + sprite_lift(map, view, sprite)};
    if (sprite->point_count) {
        return shape_covers(view, *sprite, point);
    }
    struct subimage frame = {sprite->image, sprite->source};
    if (sprite->image) {
        tti_image_check_source(sprite->image, &frame.source, NULL);
    }
    twotri_area size = frame.source;
    if (!sprite->image && !sprite->texture) {
        uint32_t id = 0;
        const twotri_tileset *tileset = twotri_map_find_tile(map, sprite->tile, &id);
        if (!tileset) {
            return false;
        }
        size = tti_tile_subimage(tileset, id).source;
        frame = tti_tile_at_time(tileset, id, tti_microseconds(view->time)).subimage;
    }
    return tti_subimage_covers(frame, place_frame(tti_place_sprite(sprite, size), size, frame.source), point);
}
