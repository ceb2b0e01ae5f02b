#include "map/bundle.h"

#include "base/numbers.h"

enum { MAX_NESTING = 64, ALIGNMENT = 8 };

/// The same walk runs twice: without a block to measure and check, then with one to copy.
struct bundle {
    char *block;
    size_t size;
    const char *fault;
};

static void *put(struct bundle *bundle, const void *source, size_t count, size_t size) {
    if (count && (!source || count > (SIZE_MAX / 2 - bundle->size) / size)) {
        bundle->fault = "an array is NULL, or too long";
    }
    if (!count || bundle->fault) {
        return NULL;
    }
    char *copy = bundle->block ? memcpy(bundle->block + bundle->size, source, count * size) : NULL;
    bundle->size += (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return copy;
}

static void put_string(struct bundle *bundle, const char **string) {
    if (!*string || !**string) {
        *string = "";
        return;
    }
    const char *copy = put(bundle, *string, strlen(*string) + 1, 1);
    *string = copy ? copy : *string;
}

static void put_properties(struct bundle *bundle, twotri_properties *properties, int depth) {
    if (properties->count && depth > MAX_NESTING) {
        bundle->fault = "properties nest more than 64 deep";
    }
    twotri_property *copies = put(bundle, properties->items, properties->count, sizeof *copies);
    for (size_t i = 0; i < properties->count && !bundle->fault; i++) {
        twotri_property property = properties->items[i];
        put_string(bundle, &property.name);
        put_string(bundle, &property.class_name);
        put_string(bundle, &property.string);
        put_properties(bundle, &property.members, depth + 1);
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

static void put_object(struct bundle *bundle, twotri_object *object) {
    const twotri_point *points = put(bundle, object->points, object->point_count, sizeof *points);
    if (!bundle->fault && !object_numbers_are_valid(object)) {
        bundle->fault = "an object's position, size, rotation, transparency or shape is out of range";
    }
    object->points = bundle->block || !object->point_count ? points : object->points;
    put_string(bundle, &object->name);
    put_string(bundle, &object->class_name);
    put_string(bundle, &object->text);
    put_properties(bundle, &object->properties, 0);
}

static void put_tile(struct bundle *bundle, twotri_tile_desc *tile) {
    const twotri_frame *frames = put(bundle, tile->frames, tile->frame_count, sizeof *frames);
    twotri_object *shapes = put(bundle, tile->shapes, tile->shape_count, sizeof *shapes);
    for (size_t i = 0; i < tile->shape_count && !bundle->fault; i++) {
        twotri_object shape = tile->shapes[i];
        put_object(bundle, &shape);
        if (shapes) {
            shapes[i] = shape;
        }
    }
    tile->frames = bundle->block || !tile->frame_count ? frames : tile->frames;
    tile->shapes = bundle->block || !tile->shape_count ? shapes : tile->shapes;
    put_string(bundle, &tile->class_name);
    put_properties(bundle, &tile->properties, 0);
}

static void put_fields(struct bundle *bundle, struct bundle_fields fields) {
    if (fields.object) {
        put_object(bundle, fields.object);
    } else if (fields.tile) {
        put_tile(bundle, fields.tile);
    } else {
        put_string(bundle, fields.name);
        put_string(bundle, fields.class_name);
        put_properties(bundle, fields.properties, 0);
    }
}

bool tti_bundle_copy(struct heap *heap, struct bundle_fields fields, void **block, twotri_error *error) {
    struct bundle measure = {0};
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
        put_fields(&(struct bundle){.block = *block}, fields);
    }
    return true;
}
