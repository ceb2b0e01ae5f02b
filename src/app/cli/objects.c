#include "objects.h"
#include "common/rect.h"

#include <stdlib.h>
#include <string.h>

static const double STAND_IN_SIZE = 20;
static const double LINE_SPACING = 1.1; // Of the text's size. Words are then nearly as wide as in Tiled.
static const double PICK_MARGIN = 3;
static const twotri_rect PIN_BOX = {-10, -30, 20, 33};

// Tiled draws a rectangle, ellipse or capsule without a size round its position, so that it can be found.
static twotri_object as_drawn(const twotri_object *object) {
    twotri_object drawn = *object;
    if (object->shape < TWOTRI_SHAPE_POINT && !object->tile && object->width == 0 && object->height == 0) {
        drawn.x -= STAND_IN_SIZE / 2;
        drawn.y -= STAND_IN_SIZE / 2;
        drawn.width = drawn.height = STAND_IN_SIZE;
        drawn.rotation = 0;
    }
    return drawn;
}

double object_radius(const twotri_object *object) {
    double radius = fmax(hypot(object->width, object->height), STAND_IN_SIZE);
    for (size_t i = 0; i < object->point_count; i++) {
        radius = fmax(radius, hypot(object->points[i].x, object->points[i].y));
    }
    return 4 * radius + (double)strlen(object->text) * LINE_SPACING * object->text_size; // Text may run out of its box.
}

static void draw_text(struct pen *pen, const twotri_font *font, const twotri_object *object) {
    twotri_point corner = twotri_map_object_point(pen->map, pen->layer, (twotri_point){object->x, object->y});
    if (pen->error.code != TWOTRI_OK || !rects_meet(rect_around(corner, object_radius(object)), pen->visible)) {
        return;
    }
    double scale = LINE_SPACING * object->text_size / twotri_font_measure(font, "M").y;
    twotri_text_box box = {fmax(object->width, 0) / scale, fmax(object->height, 0) / scale, object->text_alignment,
                           object->text_wraps};
    twotri_sprite sprite = pen->sprite;
    sprite.x += corner.x;
    sprite.y += corner.y;
    sprite.scale = (twotri_point){scale, scale};
    sprite.rotation = object->rotation;
    sprite.transparency = 1 - (1 - sprite.transparency) * (1 - object->transparency);
    sprite.tint = object->color;
    twotri_sprites_add_text_box(pen->sprites, font, object->text, &box, &sprite, &pen->error);
}

void objects_draw(struct pen *pen, const struct document *part) {
    bool ldtk = document_is_from_ldtk(part);
    for (size_t i = 0; i < twotri_map_object_count(pen->map, pen->layer); i++) {
        twotri_object object = as_drawn(twotri_map_object(pen->map, pen->layer, i));
        if (object.hidden || (object.tile && !ldtk)) {
            continue;
        }
        if (object.shape == TWOTRI_SHAPE_TEXT) {
            draw_text(pen, part->font, &object);
        } else if (pen_trace_object(pen, &object)) {
            (ldtk ? pen_draw_as_ldtk : pen_draw_as_tiled)(pen, &object);
        }
    }
}

// For what is drawn larger than the library's geometry has it.
static bool is_under_marker(const twotri_map *map, int layer, const twotri_object *object, const twotri_view *view,
                            twotri_point screen) {
    twotri_point position = twotri_map_object_point(map, layer, (twotri_point){object->x, object->y});
    twotri_point shift = parallax_shift(map, layer, view);
    twotri_point at = twotri_view_map_to_screen(view, (twotri_point){position.x + shift.x, position.y + shift.y});
    twotri_rect box =
        object->shape == TWOTRI_SHAPE_POINT ? rect_moved(PIN_BOX, at) : rect_around(at, STAND_IN_SIZE / 2 * view->zoom);
    return (object->shape == TWOTRI_SHAPE_POINT || as_drawn(object).width != object->width) &&
           rects_meet(box, rect_around(screen, 0));
}

bool objects_pick(const twotri_map *map, int layer, const twotri_view *view, twotri_point screen, size_t *index) {
    twotri_point point = twotri_view_screen_to_map(view, screen);
    twotri_point shift = parallax_shift(map, layer, view);
    twotri_rect near = rect_around((twotri_point){point.x - shift.x, point.y - shift.y}, PICK_MARGIN / view->zoom);
    size_t count = twotri_map_object_count(map, layer);
    size_t *touching = calloc(count + 1, sizeof *touching);
    size_t left = touching ? twotri_map_objects_touching(map, layer, near, touching, count) : 0;
    bool found = false;
    for (size_t i = count; !found && i-- > 0;) {
        const twotri_object *object = twotri_map_object(map, layer, i);
        bool touches = left > 0 && touching[left - 1] == i;
        left -= touches;
        found = !object->hidden && !object->tile && (touches || is_under_marker(map, layer, object, view, screen));
        *index = i;
    }
    free(touching);
    return found;
}
