#include "load/tiled/classes.h"

#include "load/build/plan.h"
#include "load/parse/document.h"
#include "load/parse/properties.h"
#include "load/parse/value.h"
#include "load/state/memory.h"

enum { MAX_DEPTH = 64, MAX_FLAGS = 32 };

struct classes {
    struct hash_map by_name;
};

static struct custom_type *type_named(const struct load *load, const char *name) {
    return load->classes && name && *name ? tti_hash_map_find(&load->classes->by_name, name, strlen(name)) : NULL;
}

static twotri_properties with_defaults(struct load *load, twotri_properties own, twotri_properties defaults) {
    twotri_properties all = tti_properties_merge(load, own, defaults, true);
    for (size_t i = own.count; i < all.count; i++) {
        ((twotri_property *)all.items)[i].is_default = true;
    }
    return all;
}

static void sort(twotri_properties properties) {
    if (properties.count) {
        qsort((void *)properties.items, properties.count, sizeof *properties.items, tti_properties_by_name);
    }
}

/// JSON does not say what type a member has.
static void convert_member(struct load *load, twotri_property *property, twotri_property_type type) {
    if (property->type == TWOTRI_PROPERTY_STRING && property->string) {
        tti_property_convert(load, property, &(struct node){.kind = NODE_TEXT, .text = property->string}, type);
    } else if (property->type == TWOTRI_PROPERTY_INT) {
        tti_property_convert(load, property, &(struct node){.kind = NODE_INTEGER, .integer = property->integer}, type);
    }
}

/// An enum that is stored as a number gets the text that it would have otherwise.
static void spell_enum(struct load *load, twotri_property *property, const struct custom_type *type) {
    int64_t value = property->integer;
    if (!type->has_flags) {
        property->string = value >= 0 && (uint64_t)value < type->values.count ? type->values.items[value].string : NULL;
    }
    for (size_t i = 0; type->has_flags && i < type->values.count && i < MAX_FLAGS; i++) {
        const char *before = property->string;
        if ((uint64_t)value >> i & 1 && type->values.items[i].string) {
            property->string =
                tti_format(load, "%s%s%s", before ? before : "", before ? "," : "", type->values.items[i].string);
        }
    }
}

static void read_type(struct load *load, struct custom_type *type, int depth);

/// `declared` is the member that the property sets in the class round it, or NULL.
static void complete(struct load *load, twotri_property *property, const twotri_property *declared, int depth) {
    if (depth > MAX_DEPTH) {
        (void)BROKEN(load, "a class contains itself, or its members nest more than %d deep", MAX_DEPTH);
        return;
    }
    if (declared && (!property->class_name || !*property->class_name)) {
        convert_member(load, property, declared->type);
        property->class_name = declared->class_name;
    }
    struct custom_type *type = type_named(load, property->class_name);
    if (type && !type->is_read) {
        read_type(load, type, depth + 1);
    }
    if (type && property->type == TWOTRI_PROPERTY_INT) {
        spell_enum(load, property, type);
    }
    twotri_properties defaults = {0};
    if (type && property->type == TWOTRI_PROPERTY_CLASS) {
        defaults = declared && declared->type == property->type && type_named(load, declared->class_name) == type
                       ? declared->members
                       : type->members;
    }
    for (size_t i = 0; i < property->members.count && !load->failed; i++) {
        twotri_property *member = (twotri_property *)&property->members.items[i];
        complete(load, member,
                 defaults.count
                     ? bsearch(member, defaults.items, defaults.count, sizeof *member, tti_properties_by_name)
                     : NULL,
                 depth + 1);
    }
    // Counted at once, since classes within classes can multiply far faster than their text grows.
    if (defaults.count && !load->failed && tti_memory_reserve(load, tti_description_bytes(NULL, NULL, defaults), 0)) {
        property->members = with_defaults(load, property->members, defaults);
        sort(property->members);
    }
}

static unsigned read_uses(const struct node *list) {
    static const char *const names[] = {"map", "layer", "object", "tile", "tileset"};
    unsigned uses = list ? 0 : ~0u;
    for (const struct node *item = list ? list->child : NULL; item; item = item->next) {
        for (size_t i = 0; item->kind == NODE_TEXT && i < COUNT_OF(names); i++) {
            uses |= (unsigned)same(item->text, names[i]) << i;
        }
    }
    return uses;
}

static void read_type(struct load *load, struct custom_type *type, int depth) {
    const struct node *node = type->node;
    struct place outer = load->place;
    load->place = (struct place){.file = outer.file, .kind = "class", .name = tti_node_text(load, node, "name")};
    const struct node *first = tti_node_first(load, node, "", "members");
    twotri_property *members = NEW(load, tti_node_length(first), twotri_property);
    size_t count = 0;
    FOR_EACH(member, load, members ? first : NULL) {
        twotri_property *property = &members[count++];
        *property = tti_property_from_json(load, tti_node_find(member, "value"));
        property->name = tti_node_text(load, member, "name");
        twotri_property_type declared = tti_property_type_named(tti_node_text(load, member, "type"));
        convert_member(load, property, declared);
        property->type = declared == TWOTRI_PROPERTY_CLASS ? declared : property->type; // Its value may be null.
        property->class_name = tti_node_text(load, member, "propertyType");
        complete(load, property, NULL, depth);
    }
    if (!load->failed) {
        type->members = (twotri_properties){members, count};
        sort(type->members);
    }
    type->values = tti_property_from_json(load, tti_node_find(node, "values")).members;
    type->has_flags = tti_node_flag(load, node, "valuesAsFlags", false);
    type->uses = read_uses(tti_node_find(node, "useAs"));
    type->hollow = !tti_node_flag(load, node, "drawFill", true);
    tti_parse_color(tti_node_text(load, node, "color"), &type->color);
    type->is_read = true;
    load->place = outer;
}

static void read_tiled_project(struct load *load, const struct file_name *name, struct asset *asset) {
    const struct node *root = tti_document_of(load, asset, name);
    struct classes *classes = NEW(load, 1, struct classes);
    if (!root || !classes) {
        return;
    }
    if (!tti_node_find(root, "propertyTypes") && !tti_node_find(root, "folders")) {
        (void)BROKEN(load, "this is not a Tiled project");
    }
    const struct node *first = tti_node_first(load, root, "", "propertyTypes");
    struct custom_type *types = NEW(load, tti_node_length(first), struct custom_type);
    size_t count = 0;
    FOR_EACH(node, load, types ? first : NULL) {
        const char *type_name = tti_node_text(load, node, "name");
        types[count].node = node;
        tti_hash_map_put(load, &classes->by_name, type_name, strlen(type_name), &types[count++]);
    }
    load->classes = classes;
    for (size_t i = 0; i < count && !load->failed; i++) {
        if (!types[i].is_read) {
            read_type(load, &types[i], 0);
        }
    }
}

void tti_classes_read(struct load *load) {
    const struct file_name *name = tti_file_find(load, load->options.tiled_project);
    struct asset *asset = name ? tti_assets_get_file(load, ASSET_DOCUMENT, *name, 0) : NULL;
    if (asset && !load->classes) {
        struct place outer = load->place;
        load->place = (struct place){.file = name->path};
        read_tiled_project(load, name, asset);
        load->place = outer;
    }
}

const struct custom_type *tti_class_find(const struct load *load, const char *name, enum class_use use) {
    const struct custom_type *type = type_named(load, name);
    return type && type->uses >> use & 1 ? type : NULL;
}

twotri_properties tti_class_apply(struct load *load, const char *name, enum class_use use, twotri_properties own) {
    const struct custom_type *type = load->failed ? NULL : tti_class_find(load, name, use);
    return type && tti_memory_reserve(load, tti_description_bytes(NULL, NULL, type->members), 0)
               ? with_defaults(load, own, type->members)
               : own;
}

void tti_class_complete(struct load *load, twotri_property *property) {
    if (load->classes && !load->failed) {
        complete(load, property, NULL, 0);
    }
}
