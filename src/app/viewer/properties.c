#include "properties.h"
#include "common/error.h"

#include <inttypes.h>

enum { LINE_SIZE = 512 };

struct listing {
    void (*take)(void *user, const struct property_row *row);
    void *user;
};

static const char *word_value(const twotri_property *property, char buffer[LINE_SIZE]) {
    twotri_color color = property->color;
    switch (property->type) {
    case TWOTRI_PROPERTY_INT:
        snprintf(buffer, LINE_SIZE, "%" PRId64, property->integer);
        return buffer;
    case TWOTRI_PROPERTY_FLOAT:
        snprintf(buffer, LINE_SIZE, "%.12g", property->number);
        return buffer;
    case TWOTRI_PROPERTY_BOOL:
        return property->boolean ? "true" : "false";
    case TWOTRI_PROPERTY_COLOR:
        snprintf(buffer, LINE_SIZE, "#%02x%02x%02x%02x", color.a, color.r, color.g, color.b);
        return buffer;
    case TWOTRI_PROPERTY_OBJECT:
        snprintf(buffer, LINE_SIZE, "object %" PRId64, property->integer);
        return *property->string ? property->string : buffer;
    case TWOTRI_PROPERTY_CLASS:
    case TWOTRI_PROPERTY_LIST:
        return property->class_name;
    case TWOTRI_PROPERTY_NULL:
        return "null";
    default:
        return property->string;
    }
}

// The members of a list are named by their index.
static void add_properties(const struct listing *listing, twotri_properties properties, int depth) {
    for (size_t i = 0; i < properties.count; i++) {
        const twotri_property *property = &properties.items[i];
        char index[32];
        char value[LINE_SIZE];
        snprintf(index, sizeof index, "%zu", i);
        listing->take(listing->user, &(struct property_row){depth, *property->name ? property->name : index,
                                                            word_value(property, value), property->is_default});
        add_properties(listing, property->members, depth + 1);
    }
}

// A fact without a value gets no row.
PRINTF_LIKE(4, 5)
static void add_fact(const struct listing *listing, int depth, const char *name, const char *format, ...) {
    char value[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    if (*value) {
        listing->take(listing->user, &(struct property_row){depth, name, value, false});
    }
}

static void add_object(const struct listing *listing, const twotri_object *object, const char *layer) {
    if (object->id) {
        add_fact(listing, 0, "Object", "%d in %s", object->id, layer);
    } else {
        add_fact(listing, 0, "Object", "in %s", layer);
    }
    add_fact(listing, 1, "Name", "%s", object->name);
    add_fact(listing, 1, "Class", "%s", object->class_name);
    add_fact(listing, 1, "Position", "%.12g, %.12g", object->x, object->y);
    if (object->width != 0 || object->height != 0) {
        add_fact(listing, 1, "Size", "%.12g x %.12g", object->width, object->height);
    }
    add_fact(listing, 1, "Text", "%s", object->text);
    add_properties(listing, object->properties, 1);
}

static void add_cell(const struct listing *listing, const twotri_map *map, const twotri_hit *hit, const char *layer) {
    add_fact(listing, 0, "Cell", "%d, %d in %s", hit->block.x, hit->block.y, layer);
    int32_t value = twotri_map_value(map, hit->layer, hit->block.x, hit->block.y);
    if (value) {
        add_fact(listing, 1, "Value", "%d", value);
    }
}

void properties_list(const twotri_map *map, const twotri_hit *hit,
                     void (*take)(void *user, const struct property_row *row), void *user) {
    const struct listing listing = {take, user};
    const twotri_layer_desc *layer = twotri_map_layer(map, hit->layer);
    if (layer->kind == TWOTRI_OBJECT_LAYER) {
        add_object(&listing, twotri_map_object(map, hit->layer, hit->object), layer->name);
    } else if (layer->kind == TWOTRI_TILE_LAYER) {
        add_cell(&listing, map, hit, layer->name);
    } else {
        add_fact(&listing, 0, "Image", "in %s", layer->name);
        add_fact(&listing, 1, "Class", "%s", layer->class_name);
        add_properties(&listing, layer->properties, 1);
    }
    uint32_t id = 0;
    twotri_tile_desc tile;
    const twotri_tileset *tileset = twotri_map_find_tile(map, hit->block.tile, &id);
    if (tileset && twotri_tileset_get_tile(tileset, id, &tile)) {
        add_fact(&listing, 0, "Tile", "%u of %s", id, twotri_tileset_describe(tileset)->name);
        add_fact(&listing, 1, "Class", "%s", tile.class_name);
        add_properties(&listing, tile.properties, 1);
    }
}
