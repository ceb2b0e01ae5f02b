#include "load/parse/properties.h"

#include "load/io/path.h"
#include "load/parse/json.h"
#include "load/parse/value.h"
#include "load/state/memory.h"

struct list_reader {
    struct load *load;
    ARRAY(twotri_property) items;
};

static void add_item(void *user, const struct node *item) {
    struct list_reader *reader = user;
    twotri_property property = tti_property_from_json(reader->load, item);
    (void)PUSH(reader->load, reader->items, property);
}

/// For a member of a class that happens to have the name of a large list.
static twotri_properties read_list_text(struct load *load, const struct node *list) {
    struct list_reader reader = {.load = load};
    tti_json_each(load, list, true, add_item, &reader);
    size_t size = reader.items.count * sizeof *reader.items.items;
    const void *items = size ? tti_arena_copy(load, &load->arena, reader.items.items, size) : NULL;
    heap_free(&load->heap, reader.items.items);
    return (twotri_properties){items, items ? reader.items.count : 0};
}

twotri_property tti_property_from_json(struct load *load, const struct node *value) {
    twotri_property property = {.name = "", .type = TWOTRI_PROPERTY_NULL};
    if (!value) {
        return property;
    }
    property.name = value->name;
    if (value->kind == NODE_ARRAY || value->kind == NODE_OBJECT) {
        property.type = value->kind == NODE_ARRAY ? TWOTRI_PROPERTY_LIST : TWOTRI_PROPERTY_CLASS;
        twotri_property *members = NEW(load, tti_node_child_count(value), twotri_property);
        property.members.items = members;
        for (const struct node *member = value->child; members && member; member = member->next) {
            members[property.members.count++] = tti_property_from_json(load, member);
        }
    } else if (value->kind == NODE_LIST_TEXT) {
        property.type = TWOTRI_PROPERTY_LIST;
        property.members = read_list_text(load, value);
    } else if (value->kind == NODE_TEXT || value->kind == NODE_ELEMENT) {
        property.type = TWOTRI_PROPERTY_STRING;
        property.string = value->text;
    } else if (value->kind != NODE_NULL) {
        tti_property_convert(load, &property, value,
                             value->kind == NODE_BOOL      ? TWOTRI_PROPERTY_BOOL
                             : value->kind == NODE_INTEGER ? TWOTRI_PROPERTY_INT
                                                           : TWOTRI_PROPERTY_FLOAT);
    }
    return property;
}

bool tti_property_convert(struct load *load, twotri_property *property, const struct node *value,
                          twotri_property_type type) {
    twotri_property converted = {.name = property->name, .class_name = property->class_name, .type = type};
    bool text = property->type == TWOTRI_PROPERTY_STRING;
    bool fits = false;
    switch (type) {
    case TWOTRI_PROPERTY_INT:
    case TWOTRI_PROPERTY_OBJECT:
        fits = tti_value_integer(value, &converted.integer);
        break;
    case TWOTRI_PROPERTY_FLOAT:
        fits = tti_value_real(value, &converted.number);
        break;
    case TWOTRI_PROPERTY_BOOL:
        fits = tti_value_flag(value, &converted.boolean);
        break;
    case TWOTRI_PROPERTY_COLOR:
        fits = text && (!*property->string || tti_parse_color(property->string, &converted.color));
        break;
    case TWOTRI_PROPERTY_FILE:
        fits = text;
        converted.string = property->string;
        converted.path = text && *property->string ? tti_path_of_property(load, property->string) : NULL;
        break;
    default:
        return type == property->type;
    }
    if (fits) {
        *property = converted;
    }
    return fits;
}

twotri_property_type tti_property_type_named(const char *name) {
    static const char *const names[] = {"string", "int", "float", "bool", "color", "file", "object", "class", "list"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (same(name, names[i])) {
            return (twotri_property_type)i;
        }
    }
    return TWOTRI_PROPERTY_STRING;
}

int tti_properties_by_name(const void *a, const void *b) {
    return strcmp(((const twotri_property *)a)->name, ((const twotri_property *)b)->name);
}

twotri_properties tti_properties_merge(struct load *load, twotri_properties own, twotri_properties inherited,
                                       bool defaults_too) {
    twotri_property *merged = inherited.count ? NEW(load, own.count + inherited.count, twotri_property) : NULL;
    if (!merged) {
        return own;
    }
    if (own.count) {
        qsort(memcpy(merged, own.items, own.count * sizeof *merged), own.count, sizeof *merged, tti_properties_by_name);
    }
    size_t count = own.count;
    for (const twotri_property *item = inherited.items; item < inherited.items + inherited.count; item++) {
        if ((defaults_too || !item->is_default) &&
            !bsearch(item, merged, own.count, sizeof *merged, tti_properties_by_name)) {
            merged[count++] = *item;
        }
    }
    return (twotri_properties){merged, count};
}
