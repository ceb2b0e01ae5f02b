#include "load/tiled/references.h"

#include "load/io/path.h"
#include "load/parse/base64.h"
#include "load/parse/value.h"

/// Each file holds a few paths on the stack, and real files take three.
enum { MAX_INCLUDE_DEPTH = 16 };

bool tti_tiled_expect(struct load *load, const struct node *root, const char *kind) {
    const char *found = root && root->kind == NODE_ELEMENT ? root->name : tti_node_text(load, root, "type");
    return root &&
           (!*found || same(found, kind) || BROKEN(load, "this should be a %s, but is a \"%.40s\"", kind, found));
}

void *tti_tiled_include(struct tiled *tiled, enum asset_kind kind, const char *path, tiled_include_reader *read,
                        const struct deferred_error **deferred) {
    struct load *load = tiled->load;
    const struct file_name *name = tti_file_find(load, path);
    struct asset *asset = name ? tti_assets_get_file(load, kind, *name, 0) : NULL;
    if (!asset) {
        return NULL;
    }
    if (asset->being_read || tiled->include_depth == MAX_INCLUDE_DEPTH) {
        (void)BROKEN(load, asset->being_read ? "the %s %s includes itself" : "the %s %s is included too deep",
                     kind == ASSET_DOCUMENT ? "template" : "tileset", path);
    } else if (!asset->plan) {
        struct place outer = load->place;
        asset->being_read = true;
        tiled->include_depth++;
        asset->plan = read(tiled, asset, name);
        tiled->include_depth--;
        asset->being_read = false;
        load->place = outer;
        tti_defer_file_error(load, tiled->needs_all ? NULL : deferred);
    }
    return load->failed ? NULL : asset->plan;
}

struct image_plan *tti_tiled_read_image(struct tiled *tiled, const struct node *owner, bool keyed,
                                        const struct deferred_error **deferred) {
    struct load *load = tiled->load;
    bool xml = owner->kind == NODE_ELEMENT;
    const struct node *image = xml ? tti_node_first(load, owner, "image", "") : owner;
    if (!image) {
        return NULL;
    }
    load->place.line = image->line;
    struct color_key key = {0};
    key.used = keyed && tti_parse_color(tti_node_text(load, image, xml ? "trans" : "transparentcolor"), &key.color);
    const char *source = tti_node_text(load, image, xml ? "source" : "image");
    if (*source && !load->failed) {
        struct image_plan *plan = tti_image_plan_open(load, tti_path_of_reference(load, source), key);
        tti_defer_file_error(load, tiled->needs_all ? NULL : deferred);
        return plan;
    }
    const struct node *data = xml ? tti_node_first(load, image, "data", "") : NULL;
    struct file embedded = {0};
    embedded.bytes = data ? tti_base64_decode(load, data->text, &embedded.size) : NULL;
    return embedded.bytes ? tti_image_plan_adopt(load, tti_file_adopt(load, embedded), key) : NULL;
}
