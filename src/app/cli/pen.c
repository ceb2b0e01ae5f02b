#include "pen.h"
#include "base/style.h"
#include "common/error.h"
#include "common/rect.h"

#include <stdlib.h>

enum { ROUND_SIDES = 24 };

static const double TURN = 6.283185307179586;
// Tiled's marks keep their size in window units. LDtk's lines are in map pixels.
static const double TILED_LINE = 2, DOT_RADIUS = 4, PIN_RADIUS = 10, PIN_HEIGHT = 20;
static const double LDTK_LINE = 1, LDTK_CROSS_LINE = 5;

twotri_point parallax_shift(const twotri_map *map, int layer, const twotri_view *view) {
    twotri_view still = *view;
    still.no_parallax = true;
    twotri_point shift = twotri_map_layer_shift(map, layer, view);
    twotri_point offset = twotri_map_layer_shift(map, layer, &still);
    return (twotri_point){shift.x - offset.x, shift.y - offset.y};
}

bool pen_move_to_layer(struct pen *pen, int layer) {
    if (pen->error.code != TWOTRI_OK) {
        return false;
    }
    const twotri_layer_desc *desc = twotri_map_layer(pen->map, layer);
    double opacity = style_of_layer(pen->map, desc).opacity;
    twotri_point shift = twotri_map_layer_shift(pen->map, layer, pen->view);
    twotri_point parallax = parallax_shift(pen->map, layer, pen->view);
    twotri_rect visible = rect_through(rect_grown(pen->screen, PEN_REACH), pen->view, twotri_view_screen_to_map);
    pen->layer = layer;
    pen->visible = rect_moved(rect_grown(visible, LDTK_CROSS_LINE), (twotri_point){-parallax.x, -parallax.y});
    pen->sprite = (twotri_sprite){.x = parallax.x - shift.x, // Both the points and the sprite would get the offset.
                                  .y = parallax.y - shift.y,
                                  .place = TWOTRI_SPRITE_ABOVE_LAYER,
                                  .layer = layer,
                                  .blend = desc->blend,
                                  .transparency = 1 - opacity,
                                  .has_tint = true};
    return opacity > 0;
}

bool pen_finish(struct pen *pen, twotri_error *error) {
    free(pen->points);
    if (pen->error.code != TWOTRI_OK) {
        *error = pen->error;
    }
    return pen->error.code == TWOTRI_OK;
}

// Returns whether the outline in hand was cut short, and now has room to be traced again.
static bool grow(struct pen *pen) {
    if (pen->count <= pen->capacity) {
        return false;
    }
    free(pen->points);
    pen->points = calloc(pen->count, sizeof *pen->points);
    pen->capacity = pen->count = pen->points ? pen->count : 0;
    return pen->points || error_out_of_memory(&pen->error);
}

bool pen_trace_object(struct pen *pen, const twotri_object *object) {
    do {
        pen->count = twotri_map_object_outline(pen->map, pen->layer, object, pen->points, pen->capacity);
    } while (grow(pen));
    return pen_is_in_sight(pen);
}

bool pen_trace_collision(struct pen *pen, int layer, twotri_block block, size_t shape) {
    do {
        pen->count = twotri_map_collision_outline(pen->map, layer, block, shape, pen->points, pen->capacity);
    } while (grow(pen));
    return pen_is_in_sight(pen);
}

bool pen_is_in_sight(const struct pen *pen) {
    twotri_rect box = {0};
    for (size_t i = 0; i < pen->count; i++) {
        box = rect_union(box, rect_around(pen->points[i], 1));
    }
    return pen->count > 0 && rects_meet(box, pen->visible);
}

// A `line_width` of 0 fills.
static void add(struct pen *pen, twotri_sprite sprite, twotri_color color, double line_width) {
    sprite.tint = color;
    sprite.line_width = line_width;
    if (pen->error.code == TWOTRI_OK && color.a > 0 && (line_width > 0 || sprite.point_count > 2)) {
        twotri_sprites_add(pen->sprites, &sprite, &pen->error);
    }
}

static twotri_sprite outline_sprite(const struct pen *pen, const twotri_object *shape) {
    twotri_sprite sprite = pen->sprite;
    sprite.points = pen->points;
    sprite.point_count = pen->count;
    sprite.closed = shape->shape != TWOTRI_SHAPE_POLYLINE;
    sprite.transparency = 1 - (1 - sprite.transparency) * (1 - shape->transparency);
    return sprite;
}

// Makes the sprite a circle of window units, `height` above its first point on the screen, or a pin down to it.
static twotri_sprite as_marker(const struct pen *pen, twotri_sprite sprite, bool pin, double height,
                               twotri_point points[ROUND_SIDES]) {
    double radius = pin ? PIN_RADIUS : DOT_RADIUS;
    double gap = pin ? acos(radius / height) : TURN / ROUND_SIDES;
    points[0] = (twotri_point){0, pin ? 0 : radius - height};
    for (int i = 1; i < ROUND_SIDES; i++) {
        double angle = gap + (TURN - 2 * gap) * (i - 1) / (ROUND_SIDES - 2);
        points[i] = (twotri_point){radius * sin(angle), radius * cos(angle) - height};
    }
    sprite.x += sprite.points[0].x;
    sprite.y += sprite.points[0].y;
    sprite.scale = (twotri_point){1 / pen->view->zoom, 1 / pen->view->zoom};
    sprite.rotation = -pen->view->rotation;
    sprite.points = points;
    sprite.point_count = ROUND_SIDES;
    sprite.closed = true;
    return sprite;
}

// Its shadow falls a unit to the right and down on the screen.
static void add_shadow(struct pen *pen, twotri_sprite sprite, uint8_t alpha, double line_width) {
    const twotri_view *view = pen->view;
    sprite.x += (cos(view->rotation) + sin(view->rotation)) / view->zoom;
    sprite.y += (cos(view->rotation) - sin(view->rotation)) / view->zoom;
    add(pen, sprite, (twotri_color){.a = alpha}, line_width);
}

void pen_draw_as_tiled(struct pen *pen, const twotri_object *shape) {
    twotri_point marker[ROUND_SIDES];
    twotri_sprite outline = outline_sprite(pen, shape);
    bool pin = shape->shape == TWOTRI_SHAPE_POINT;
    twotri_sprite sprite = pin ? as_marker(pen, outline, true, PIN_HEIGHT, marker) : outline;
    add_shadow(pen, sprite, shape->color.a, TILED_LINE);
    if (sprite.closed) {
        add(pen, sprite, shape->fill, 0);
    }
    add(pen, sprite, shape->color, TILED_LINE);
    if (pin || shape->shape == TWOTRI_SHAPE_POLYGON || shape->shape == TWOTRI_SHAPE_POLYLINE) {
        sprite = as_marker(pen, outline, false, pin ? PIN_HEIGHT : 0, marker); // The pin's eye, or the first point.
        add_shadow(pen, sprite, shape->color.a, 0);
        add(pen, sprite, shape->color, 0);
    }
}

// The editor's fill lies behind an entity's picture, where a sprite above the layer cannot go.
void pen_draw_as_ldtk(struct pen *pen, const twotri_object *shape) {
    twotri_sprite sprite = outline_sprite(pen, shape);
    sprite.transparency = pen->sprite.transparency; // The entity's own is that of its picture.
    if (sprite.closed && !shape->tile) {
        add(pen, sprite, shape->fill, 0);
    }
    add(pen, sprite, shape->color, (sprite.closed ? LDTK_LINE : LDTK_CROSS_LINE) * pen->view->zoom);
}
