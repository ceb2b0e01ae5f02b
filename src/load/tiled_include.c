// The other files that a Tiled file names: tilesets, templates and images.
#include "load/tiled.h"

/// Each step holds a few paths on the stack, and real files take three.
enum { MAX_INCLUDE_DEPTH = 16 };

static bool is_kind(struct load *load, const struct node *root, const char *kind) {
    const char *found = root->kind == NODE_ELEMENT ? root->name : tti_node_text(load, root, "type");
    return !*found || same(found, kind) || BROKEN(load, "this should be a %s, but is a \"%.40s\"", kind, found);
}

void *tti_tiled_include(struct tiled *tiled, struct table *cache, const char *reference, const char *kind,
                        void *(*read)(struct tiled *tiled, const struct node *root)) {
    struct load *load = tiled->load;
    const char *path = tti_file_locate(load, reference);
    void **slot = path ? tti_table_slot(load, cache, path, strlen(path)) : NULL;
    if (!slot) {
        return NULL;
    }
    void *in_progress = tiled;
    if (*slot == in_progress || tiled->include_depth == MAX_INCLUDE_DEPTH) {
        (void)BROKEN(load, *slot ? "the %s %s includes itself" : "the %s %s is included too deep", kind, path);
        return NULL;
    }
    if (*slot) {
        return *slot;
    }
    *slot = in_progress;
    struct place outer = load->place;
    tiled->include_depth++;
    const struct node *root = tti_document_open(load, path);
    void *result = root && is_kind(load, root, kind) ? read(tiled, root) : NULL;
    tiled->include_depth--;
    load->place = outer;
    slot = tti_table_slot(load, cache, path, strlen(path)); // The table may have grown.
    if (slot) {
        *slot = result;
    }
    return load->failed ? NULL : result;
}

struct picture *tti_tiled_read_image(struct load *load, const struct node *owner, bool keyed) {
    bool xml = owner->kind == NODE_ELEMENT;
    const struct node *image = xml ? tti_node_first(load, owner, "image", "") : owner;
    if (!image) {
        return NULL;
    }
    load->place.line = image->line;
    struct color_key key = {0};
    key.used = keyed && tti_parse_color(tti_node_text(load, image, xml ? "trans" : "transparentcolor"), &key.color);
    const char *source = tti_node_text(load, image, xml ? "source" : "image");
    if (*source) {
        return tti_picture_open(load, tti_file_locate(load, source), key);
    }
    const struct node *data = xml ? tti_node_first(load, image, "data", "") : NULL;
    struct file embedded;
    return data && tti_base64_decode(load, data->text, &embedded) ? tti_picture_adopt(load, &embedded, key) : NULL;
}
