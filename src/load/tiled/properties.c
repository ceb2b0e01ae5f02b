#include "load/tiled/properties.h"

#include "load/parse/properties.h"
#include "load/state/memory.h"
#include "load/state/notes.h"
#include "load/tiled/classes.h"

/// A value that does not fit its type stays as the file wrote it: no reason to lose the map.
static twotri_property typed_value(struct load *load, const char *name, const struct node *value, const char *type) {
    twotri_property property = tti_property_from_json(load, value);
    property.name = name;
    if (value && !tti_property_convert(load, &property, value, tti_property_type_named(type)) && *type) {
        tti_warn(load, "property \"%.80s\" is not a valid %.20s, and is kept as it was written", name, type);
    }
    return property;
}

static twotri_properties read_list(struct load *load, const struct node *first);

static twotri_property read_property(struct load *load, const struct node *node) {
    const char *name = tti_node_text(load, node, "name");
    const char *type = tti_node_text(load, node, "type");
    const struct node *value = tti_node_find(node, "value");
    bool xml = node->kind == NODE_ELEMENT;
    twotri_property property = {.name = name, .type = tti_property_type_named(type)};
    if (property.type == TWOTRI_PROPERTY_LIST) {
        property.members = read_list(load, tti_node_first(load, node, "item", "value"));
    } else if (xml && property.type == TWOTRI_PROPERTY_CLASS) {
        property.members = read_list(load, tti_node_first(load, tti_node_find(node, "properties"), "property", ""));
    } else if (xml && !value) { // A string of several lines is the element's text.
        property = typed_value(load, name, &(struct node){.name = "", .kind = NODE_TEXT, .text = node->text}, type);
    } else {
        property = typed_value(load, name, value, type);
    }
    property.class_name = tti_node_text(load, node, "propertytype");
    return property;
}

static twotri_properties read_list(struct load *load, const struct node *first) {
    twotri_property *items = first ? NEW(load, tti_node_length(first), twotri_property) : NULL;
    size_t count = 0;
    FOR_EACH(node, load, items ? first : NULL) {
        items[count++] = read_property(load, node);
    }
    return (twotri_properties){items, count};
}

twotri_properties tti_tiled_read_old_properties(struct load *load, const struct node *values,
                                                const struct node *types) {
    struct hash_map types_by_name = {0};
    FOR_EACH(type, load, types ? types->child : NULL) {
        if (type->kind == NODE_TEXT) {
            tti_hash_map_put(load, &types_by_name, type->name, strlen(type->name), type->text);
        }
    }
    twotri_property *items = NEW(load, tti_node_child_count(values), twotri_property);
    size_t count = 0;
    FOR_EACH(value, load, items && values ? values->child : NULL) {
        const char *type = tti_hash_map_find(&types_by_name, value->name, strlen(value->name));
        items[count++] = typed_value(load, value->name, value, type ? type : "");
    }
    return (twotri_properties){items, count};
}

twotri_properties tti_tiled_read_properties(struct load *load, const struct node *owner) {
    const struct node *list = tti_node_find(owner, "properties");
    if (list && list->kind == NODE_OBJECT) {
        return tti_tiled_read_old_properties(load, list, tti_node_find(owner, "propertytypes"));
    }
    bool xml = list && list->kind == NODE_ELEMENT;
    twotri_properties properties =
        read_list(load, list ? tti_node_first(load, xml ? list : owner, "property", "properties") : NULL);
    for (size_t i = 0; i < properties.count; i++) {
        tti_class_complete(load, (twotri_property *)&properties.items[i]);
    }
    return properties;
}

const char *tti_tiled_read_class(struct load *load, const struct node *node) {
    const char *name = tti_node_text(load, node, "class");
    return *name ? name : tti_node_text(load, node, "type");
}
