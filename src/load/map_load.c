// twotri_map_load(): which kind of map a file is, and the simplest kind, the index image.
#include "load/ldtk.h"
#include "load/tiled.h"

static void read_index_image(struct load *load, struct file *file, struct map_plan *plan) {
    const twotri_load_options *options = &load->options;
    struct picture *index = tti_picture_adopt(load, file, (struct color_key){0});
    twotri_tileset_desc desc = {.name = "atlas",
                                .tile_width = options->tile_width,
                                .tile_height = options->tile_height ? options->tile_height : options->tile_width,
                                .margin = options->margin,
                                .spacing = options->spacing};
    if (!index || !options->atlas || desc.tile_width <= 0 || desc.tile_height <= 0) {
        (void)REFUSE(load, TWOTRI_ERROR_ARGUMENT,
                     "this is an image; as an index map it needs an atlas and a tile size");
        return;
    }
    struct tileset_plan *tileset = tti_plan_new_tileset(load, plan);
    struct layer_plan *layer = tti_plan_add_layer(load, plan, &(twotri_layer_desc){.name = "tiles"});
    struct cells_plan *cells = NEW(load, 1, struct cells_plan);
    if (!tileset || !layer || !cells) {
        return;
    }
    tileset->desc = desc;
    tileset->sheet =
        tti_picture_open(load, options->atlas, (struct color_key){options->has_color_key, options->color_key});
    tti_plan_finish_tileset(load, tileset);
    tti_plan_use_tileset(load, plan, (struct tileset_use_plan){tileset, 1});
    *cells = (struct cells_plan){.area = {0, 0, index->width, index->height}, .picture = index};
    layer->cells = cells;
    layer->cells_count = 1;
    tti_plan_promise_cells(load, layer, cells->area);
    plan->desc = (twotri_map_desc){
        .width = index->width, .height = index->height, .cell_width = desc.tile_width, .cell_height = desc.tile_height};
}

static void read_document(struct load *load, const struct node *root, struct map_plan *plan) {
    bool xml = root->kind == NODE_ELEMENT;
    const char *type = xml ? root->name : tti_node_text(load, root, "type");
    plan->place = load->place;
    if (same(type, "map") || (!*type && tti_node_find(root, "layers"))) {
        tti_tiled_read_map(load, root, plan);
    } else if (tti_ldtk_is_project(root)) {
        tti_ldtk_read_map(load, root, plan);
    } else if (same(type, "tileset") || same(type, "template") || same(type, "world")) {
        (void)BROKEN(load, "this is a Tiled %s, not a map", type);
    } else if (tti_node_find(root, "layerInstances")) {
        (void)BROKEN(load, "this is one level of an LDtk project; open the project's .ldtk file");
    } else {
        (void)BROKEN(load, "this is %s, but not a Tiled map or an LDtk project", xml ? "XML" : "JSON");
    }
}

twotri_map *twotri_map_load(const char *path, const twotri_load_options *options, twotri_error *error) {
    struct load load;
    struct map_plan plan = {.place.file = path};
    struct file file;
    if (tti_load_begin(&load, path, options) && tti_file_open(&load, path, &file)) {
        if (tti_image_format(&file)) {
            read_index_image(&load, &file, &plan);
        } else {
            const struct node *root = tti_document_parse(&load, &file);
            if (root) {
                read_document(&load, root, &plan);
            }
        }
    }
    twotri_map *map = tti_plan_build(&load, &plan);
    tti_plan_free(&load, &plan);
    tti_load_end(&load, error);
    return map;
}
