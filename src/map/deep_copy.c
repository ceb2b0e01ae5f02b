#include "map/deep_copy.h"

#include "base/numbers.h"

enum { MAX_NESTING = 64, ALIGNMENT = 8 };

/// The same walk runs twice: without a block to measure and check, then with one to copy.
struct copier {
    char *block;
    size_t size;
    const char *fault;
};

static void *put(struct copier *copier, const void *source, size_t count, size_t size) {
    if (count && (!source || count > (SIZE_MAX / 2 - copier->size) / size)) {
        copier->fault = "an array is NULL, or too long";
    }
    if (!count || copier->fault) {
        return NULL;
    }
    char *copy = copier->block ? memcpy(copier->block + copier->size, source, count * size) : NULL;
    copier->size += (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return copy;
}

static void put_string(struct copier *copier, const char **string) {
    if (!*string || !**string) {
        *string = "";
        return;
    }
    const char *copy = put(copier, *string, strlen(*string) + 1, 1);
    *string = copy ? copy : *string;
}

static void put_properties(struct copier *copier, twotri_properties *properties, int depth) {
    if (properties->count && depth > MAX_NESTING) {
        copier->fault = "properties nest more than 64 deep";
    }
    twotri_property *copies = put(copier, properties->items, properties->count, sizeof *copies);
    for (size_t i = 0; i < properties->count && !copier->fault; i++) {
        twotri_property property = properties->items[i];
        property.number = property.type == TWOTRI_PROPERTY_INT ? (double)property.integer : property.number;
        put_string(copier, &property.name);
        put_string(copier, &property.class_name);
        put_string(copier, &property.string);
        put_string(copier, &property.path);
        put_properties(copier, &property.members, depth + 1);
        if (copies) {
            copies[i] = property;
        }
    }
    if (copies || !properties->count) {
        properties->items = copies;
    }
}

static bool object_numbers_are_valid(const twotri_object *object) {
    bool valid = within(object->x, FARTHEST_PIXEL) && within(object->y, FARTHEST_PIXEL) &&
                 within(object->width, FARTHEST_PIXEL) && within(object->height, FARTHEST_PIXEL) &&
                 isfinite(object->rotation) && is_fraction(object->transparency) &&
                 (unsigned)object->shape <= TWOTRI_SHAPE_TEXT;
    for (size_t i = 0; object->points && i < object->point_count; i++) {
        valid = valid && point_within(object->points[i], FARTHEST_PIXEL);
    }
    return valid;
}

static void put_object(struct copier *copier, twotri_object *object) {
    const twotri_point *points = put(copier, object->points, object->point_count, sizeof *points);
    if (!copier->fault && !object_numbers_are_valid(object)) {
        copier->fault = "an object's position, size, rotation, transparency or shape is out of range";
    }
    object->points = copier->block || !object->point_count ? points : object->points;
    put_string(copier, &object->name);
    put_string(copier, &object->class_name);
    put_string(copier, &object->text);
    put_properties(copier, &object->properties, 0);
}

static void put_tile(struct copier *copier, twotri_tile_desc *tile) {
    const twotri_frame *frames = put(copier, tile->frames, tile->frame_count, sizeof *frames);
    twotri_object *shapes = put(copier, tile->shapes, tile->shape_count, sizeof *shapes);
    for (size_t i = 0; i < tile->shape_count && !copier->fault; i++) {
        twotri_object shape = tile->shapes[i];
        put_object(copier, &shape);
        if (shapes) {
            shapes[i] = shape;
        }
    }
    tile->frames = copier->block || !tile->frame_count ? frames : tile->frames;
    tile->shapes = copier->block || !tile->shape_count ? shapes : tile->shapes;
    put_string(copier, &tile->class_name);
    put_properties(copier, &tile->properties, 0);
}

static void put_wang_set(struct copier *copier, twotri_wang_set *set) {
    const twotri_wang_tile *tiles = put(copier, set->tiles, set->tile_count, sizeof *tiles);
    twotri_wang_color *colors = put(copier, set->colors, set->color_count, sizeof *colors);
    for (size_t i = 0; i < set->color_count && !copier->fault; i++) {
        twotri_wang_color color = set->colors[i];
        put_string(copier, colors ? &colors[i].name : &color.name);
    }
    set->tiles = copier->block || !set->tile_count ? tiles : set->tiles;
    set->colors = copier->block || !set->color_count ? colors : set->colors;
    put_string(copier, &set->name);
}

static void put_fields(struct copier *copier, struct pointer_fields fields) {
    if (fields.object) {
        put_object(copier, fields.object);
    } else if (fields.tile) {
        put_tile(copier, fields.tile);
    } else if (fields.wang_set) {
        put_wang_set(copier, fields.wang_set);
    } else {
        put_string(copier, fields.name);
        put_string(copier, fields.class_name);
        put_properties(copier, fields.properties, 0);
    }
}

bool tti_deep_copy(struct heap *heap, struct pointer_fields fields, void **block, twotri_error *error) {
    struct copier measure = {0};
    *block = NULL;
    put_fields(&measure, fields);
    if (measure.fault) {
        return FAIL_ARGUMENT(error, "%s", measure.fault);
    }
    if (measure.size) {
        *block = heap_raw(heap, measure.size, 1);
        if (!*block) {
            return fail_memory(error);
        }
        put_fields(&(struct copier){.block = *block}, fields);
    }
    return true;
}
