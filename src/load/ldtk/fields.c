#include "load/ldtk/fields.h"

#include "load/io/path.h"
#include "load/parse/properties.h"
#include "load/state/memory.h"

static const char *after(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

/// Points and tiles keep their JSON members, as a class named by their type.
static twotri_property read_value(struct load *load, const char *project_path, const struct node *value,
                                  const char *type) {
    twotri_property property = tti_property_from_json(load, value);
    const char *enum_name = after(type, "LocalEnum.") ? after(type, "LocalEnum.") : after(type, "ExternEnum.");
    if (property.type == TWOTRI_PROPERTY_NULL) {
        return property;
    }
    if (enum_name) {
        property.class_name = enum_name;
    } else if (same(type, "Float")) {
        tti_property_convert(load, &property, value, TWOTRI_PROPERTY_FLOAT);
    } else if (same(type, "Color")) {
        tti_property_convert(load, &property, value, TWOTRI_PROPERTY_COLOR);
    } else if (same(type, "FilePath")) {
        tti_property_convert(load, &property, value, TWOTRI_PROPERTY_FILE);
        struct place level = load->place;
        load->place.file = project_path; // Even a level in its own file names others from the project's folder.
        property.path = property.path ? tti_path_of_property(load, property.string) : NULL;
        load->place = level;
    } else if (same(type, "EntityRef")) {
        property.type = TWOTRI_PROPERTY_OBJECT;
        property.string = tti_node_text(load, value, "entityIid");
    } else if (property.type == TWOTRI_PROPERTY_CLASS) {
        property.class_name = type;
    }
    return property;
}

static twotri_property read_field(struct load *load, const char *project_path, const struct node *field) {
    enum { LONGEST_TYPE = 256 }; // Each item of a list gets a copy of it.
    const char *type = tti_node_text(load, field, "__type");
    const struct node *value = tti_node_find(field, "__value");
    const char *item_type = after(type, "Array<");
    if (!item_type || !value || value->kind != NODE_ARRAY) {
        return read_value(load, project_path, value, type);
    }
    size_t length = strcspn(item_type, ">");
    item_type = copy_text(load, item_type, length < LONGEST_TYPE ? length : LONGEST_TYPE);
    twotri_property *items = NEW(load, tti_node_child_count(value), twotri_property);
    size_t count = 0;
    FOR_EACH(item, load, items ? value->child : NULL) {
        items[count++] = read_value(load, project_path, item, item_type);
    }
    return (twotri_property){.type = TWOTRI_PROPERTY_LIST, .members = {items, count}};
}

twotri_properties tti_ldtk_read_fields(struct load *load, const char *project_path, const struct node *owner,
                                       const char *const *extras, size_t extra_count) {
    const struct node *first = tti_node_first(load, owner, "", "fieldInstances");
    twotri_property *items = NEW(load, tti_node_length(first) + extra_count, twotri_property);
    size_t count = 0;
    FOR_EACH(field, load, items ? first : NULL) {
        items[count] = read_field(load, project_path, field);
        items[count++].name = tti_node_text(load, field, "__identifier");
    }
    for (size_t i = 0; items && i < extra_count; i++) {
        const struct node *extra = tti_node_find(owner, extras[i]);
        if (extra) {
            items[count++] = read_value(load, project_path, extra, extra->kind == NODE_TEXT ? "Color" : "");
        }
    }
    return (twotri_properties){items, count};
}
