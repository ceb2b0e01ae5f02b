// The public functions that load a map, a tileset or an image.
#include "base/shared.h"
#include "load/build/map.h"
#include "load/build/tileset.h"
#include "load/image/formats.h"
#include "load/index_map.h"
#include "load/ldtk/level.h"
#include "load/loader.h"
#include "load/parse/document.h"
#include "load/tiled/map.h"
#include "load/tiled/tileset.h"
#include "load/tiled/world.h"

static void read_document(struct load *load, const struct node *root, struct map_plan *plan) {
    bool xml = root->kind == NODE_ELEMENT;
    const char *type = xml ? root->name : tti_node_text(load, root, "type");
    plan->place = load->place;
    if (tti_tiled_is_map(load, root)) {
        tti_tiled_read_map(load, root, plan);
    } else if (tti_ldtk_is_project(root)) {
        const struct ldtk *project = tti_ldtk_index(load, root);
        size_t level = project ? tti_ldtk_find_level(load, project, load->options.level) : 0;
        if (project && !load->failed) {
            tti_ldtk_read_map(load, project, level, load->options.whole_world, plan);
        }
    } else if (tti_tiled_is_world(load, root)) {
        (void)BROKEN(load, "this is a Tiled world, not a map; open it as a project");
    } else if (same(type, "tileset") || same(type, "template")) {
        (void)BROKEN(load, "this is a Tiled %s, not a map", type);
    } else if (tti_node_find(root, "layerInstances")) {
        (void)BROKEN(load, "this is one level of an LDtk project; open the project's .ldtk file");
    } else {
        (void)BROKEN(load, "this is %s, but not a Tiled map or an LDtk project", xml ? "XML" : "JSON");
    }
}

/// An LDtk project stays in `asset`, since it holds other maps too. `file` may be NULL after a failure.
static void read_file(struct load *load, struct asset *asset, struct file *file, struct map_plan *plan) {
    if (file && tti_is_image(load, file)) {
        tti_read_index_map(load, file, plan);
    } else if (asset && tti_document_keep(load, asset, file)) {
        asset->temporary = asset->temporary || !tti_ldtk_is_project(asset->root);
        read_document(load, asset->root, plan);
    }
}

static twotri_map *build_and_end(struct loader *loader, twotri_error *error) {
    twotri_map *map = tti_build_map(&loader->load, &loader->plan);
    tti_loader_end(loader, error);
    return map;
}

twotri_map *twotri_map_load(const char *path, const twotri_load_options *options, twotri_error *error) {
    struct loader loader;
    struct load *load = &loader.load;
    const struct file_name *name =
        tti_loader_begin(&loader, path, options, CACHE_OF_LOAD) ? tti_file_find(load, path) : NULL;
    struct asset *asset = name ? tti_assets_get_file(load, ASSET_DOCUMENT, *name, 0) : NULL;
    if (asset && asset->root) {
        read_document(load, tti_document_of(load, asset, name), &loader.plan);
    } else if (asset) {
        read_file(load, asset, tti_file_open(load, name), &loader.plan);
    }
    return build_and_end(&loader, error);
}

twotri_map *twotri_map_load_memory(const void *data, size_t size, const char *path, const twotri_load_options *options,
                                   twotri_error *error) {
    struct loader loader;
    struct load *load = &loader.load;
    path = path && *path ? path : "(memory)";
    if (tti_loader_begin(&loader, path, options, CACHE_OF_LOAD) &&
        (data || REFUSE(load, TWOTRI_ERROR_ARGUMENT, "the data is NULL"))) {
        struct file *file = tti_file_adopt(load, (struct file){path, data, size, FILE_OF_CALLER, NULL});
        read_file(load, tti_assets_get(load, (struct asset_key){.kind = ASSET_DOCUMENT}), file, &loader.plan);
    }
    return build_and_end(&loader, error);
}

twotri_tileset *twotri_tileset_load(const char *path, const twotri_load_options *options, twotri_error *error) {
    struct loader loader;
    struct tileset_plan *plan = NULL;
    if (tti_loader_begin(&loader, path, options, CACHE_OF_LOAD)) {
        plan = tti_tiled_open_tileset(&(struct tiled){.load = &loader.load, .plan = &loader.plan, .needs_all = true},
                                      path);
    }
    twotri_tileset *tileset = plan ? shared_retain(tti_build_tileset(&loader.load, plan)) : NULL;
    tti_loader_end(&loader, error);
    return tileset;
}

twotri_image *twotri_image_load(const char *path, const twotri_load_options *options, twotri_error *error) {
    struct loader loader;
    struct load *load = &loader.load;
    struct image_plan *plan = NULL;
    if (tti_loader_begin(&loader, path, options, CACHE_OF_LOAD)) {
        plan =
            tti_image_plan_open(load, path, (struct color_key){load->options.has_color_key, load->options.color_key});
    }
    twotri_image *image = plan ? shared_retain(tti_image_plan_build(load, plan)) : NULL;
    tti_loader_end(&loader, error);
    return image;
}
