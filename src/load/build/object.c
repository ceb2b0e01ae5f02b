#include "load/build/object.h"

#include "load/parse/properties.h"
#include "load/state/memory.h"
#include "load/tiled/classes.h"

twotri_object tti_build_object(struct load *load, const struct object_plan *object, const twotri_tile_desc *tile) {
    twotri_object built = object->object;
    built.properties = tti_properties_merge(load, built.properties, object->inherited, false);
    if (tile && tti_memory_reserve(load, tti_description_bytes(NULL, tile->class_name, tile->properties), 0)) {
        built.class_name = built.class_name && *built.class_name ? built.class_name : tile->class_name;
        built.properties = tti_properties_merge(load, built.properties, tile->properties, false);
    }
    // An object that takes its class from its tile may have one that is meant for tiles.
    enum class_use use =
        tile && built.class_name == tile->class_name && tti_class_find(load, built.class_name, CLASS_OF_TILE)
            ? CLASS_OF_TILE
            : CLASS_OF_OBJECT;
    const struct custom_type *type = tti_class_find(load, built.class_name, use);
    built.properties = tti_class_apply(load, built.class_name, use, built.properties);
    if (type && built.shape != TWOTRI_SHAPE_TEXT) {
        built.color = type->color.a ? type->color : built.color;
        built.fill = (twotri_color){built.color.r, built.color.g, built.color.b, type->hollow ? 0 : built.fill.a};
    }
    return built;
}
