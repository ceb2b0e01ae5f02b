#include "load/build/embedded.h"

#include "load/io/file.h"
#include "load/io/path.h"
#include "load/parse/node.h"
#include "load/state/memory.h"

#include <inttypes.h>

struct description {
    struct load *load;
    text_buffer text;
};

/// With its length before it, so that no two lists of words give the same text.
static void add_word(struct description *description, const char *word) {
    size_t room = word ? strlen(word) + 24 : 0;
    if (word && GROW(description->load, description->text, description->text.count + room)) {
        char *end = description->text.items + description->text.count;
        description->text.count += (size_t)snprintf(end, room, "%zu:%s", strlen(word), word);
    }
}

static void add_path(struct description *description, const char *reference) {
    struct load *load = description->load;
    add_word(description, *reference ? tti_file_resolve(load, tti_path_join(load, reference)) : "");
}

/// The `path` of a file property depends on the folder. So may that of a member, whose type only the project knows.
static void add_property_paths(struct description *description, const struct node *node) {
    const struct node *type = tti_node_find(node, "type");
    const struct node *value = tti_node_find(node, "value");
    bool is_typed = type && type->kind == NODE_TEXT;
    if (is_typed && same(type->text, "file")) {
        add_path(description, value && value->kind == NODE_TEXT ? value->text : ".");
    } else if (node->kind == NODE_TEXT ? same(node->text, "file") && !same(node->name, "type")
                                       : is_typed && same(type->text, "class") && description->load->classes) {
        add_path(description, ".");
    }
}

/// A custom property may have any name, so no name inside one is taken for that of a path.
static void add_members(struct description *description, const struct node *node, bool in_property) {
    for (; node; node = node->next) {
        if (!in_property && same(node->name, "firstgid")) {
            continue;
        }
        char value[32];
        (void)snprintf(value, sizeof value, "%d %" PRId64, (int)node->kind, node_has_text(node) ? 0 : node->integer);
        add_word(description, node->name);
        add_word(description, value);
        bool is_path = same(node->name, "source") || same(node->name, "image") || same(node->name, "template");
        if (node->kind == NODE_TEXT && is_path && !in_property) {
            add_path(description, node->text);
        } else if (node_has_text(node)) {
            add_word(description, node->text);
        }
        if (in_property) {
            add_property_paths(description, node);
        }
        add_members(description, node->child, in_property || strstr(node->name, "propert"));
        add_word(description, "/");
    }
}

struct asset *tti_embedded_tileset(struct load *load, const struct node *node, const char *image) {
    struct description description = {.load = load};
    if (load->options.assets->owner != CACHE_OF_LOAD) {
        add_path(&description, image);
        add_members(&description, node->child, false);
    }
    struct asset *asset = tti_assets_get(load, (struct asset_key){ASSET_EMBEDDED_TILESET, description.text.items, 0});
    heap_free(&load->heap, description.text.items);
    // A map that holds the same tileset twice gets two, as it does without a cache.
    return asset && asset->plan ? tti_assets_get(load, (struct asset_key){.kind = ASSET_EMBEDDED_TILESET}) : asset;
}
