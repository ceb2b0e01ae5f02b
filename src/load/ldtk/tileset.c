#include "load/ldtk/tileset.h"

#include "base/numbers.h"
#include "load/build/embedded.h"
#include "load/io/path.h"
#include "load/parse/value.h"
#include "load/state/memory.h"

/// One property of one tile.
struct label {
    uint32_t id;
    size_t order;
    twotri_property property;
};

struct labels {
    struct label *items;
    size_t count;
    const twotri_tileset_desc *sheet;
    int64_t file_columns; ///< The file numbers tiles by the image's width as the editor last saw it.
};

uint32_t tti_ldtk_use_tileset(struct ldtk_reader *reader, struct tileset_plan *tileset, uint64_t count) {
    uint32_t first_id = reader->next_id;
    if (count >= TWOTRI_TILE_ID_MASK - first_id) {
        (void)REFUSE(reader->load, TWOTRI_ERROR_LIMIT, "the tilesets pass the limit of %u tiles", TWOTRI_TILE_ID_MASK);
        return first_id;
    }
    reader->next_id += count ? (uint32_t)count : 1;
    tti_plan_use_tileset(reader->load, reader->plan, (struct tileset_use_plan){tileset, first_id});
    return first_id;
}

/// LDtk counts a last tile that is only partly there.
static int32_t tiles_along(int64_t pixels, const twotri_tileset_desc *desc) {
    return (int32_t)max64(1, ceil_div(pixels - 2 * (int64_t)desc->margin, desc->tile_width + desc->spacing));
}

static void add_label(struct labels *labels, const struct node *file_id, twotri_property property) {
    int64_t id = 0;
    if (!file_id || !tti_value_integer(file_id, &id) || id < 0) {
        return;
    }
    int64_t column = id % labels->file_columns;
    int64_t row = id / labels->file_columns;
    if (column < labels->sheet->columns && row < labels->sheet->rows) {
        labels->items[labels->count] =
            (struct label){(uint32_t)(row * labels->sheet->columns + column), labels->count, property};
        labels->count++;
    }
}

static int by_tile(const void *a, const void *b) {
    const struct label *first = a;
    const struct label *second = b;
    if (first->id != second->id) {
        return first->id < second->id ? -1 : 1;
    }
    return (first->order > second->order) - (first->order < second->order);
}

static void give_labels_to_tiles(struct load *load, const struct labels *labels, struct tileset_plan *tileset) {
    qsort(labels->items, labels->count, sizeof *labels->items, by_tile);
    twotri_property *properties = NEW(load, labels->count, twotri_property);
    tileset->tiles = NEW(load, labels->count, struct tile_plan);
    for (size_t i = 0; properties && tileset->tiles && i < labels->count; i++) {
        properties[i] = labels->items[i].property;
        if (i == 0 || labels->items[i].id != labels->items[i - 1].id) {
            tileset->tiles[tileset->tile_count++] =
                (struct tile_plan){.id = labels->items[i].id, .desc.properties.items = &properties[i]};
        }
        tileset->tiles[tileset->tile_count - 1].desc.properties.count++;
    }
}

static void read_labels(struct load *load, const struct node *node, struct tileset_plan *tileset) {
    enum { LONGEST_TAG = 256 }; // Each tile with the tag gets a copy of it.
    const struct node *tags = tti_node_first(load, node, "", "enumTags");
    const struct node *data = tti_node_first(load, node, "", "customData");
    size_t most = tti_node_length(data);
    FOR_EACH(tag, load, tags) {
        most += tti_node_child_count(tti_node_find(tag, "tileIds"));
    }
    struct labels labels = {.items = NEW(load, most, struct label), .sheet = &tileset->desc};
    if (!labels.items) {
        return;
    }
    labels.file_columns = max64(1, tti_node_integer(load, node, "__cWid", tileset->desc.columns, 0, INT32_MAX));
    FOR_EACH(tag, load, tags) {
        twotri_property property = {
            .name = tti_node_text(load, tag, "enumValueId"), .type = TWOTRI_PROPERTY_BOOL, .boolean = true};
        const struct node *ids = tti_node_find(tag, "tileIds");
        if (strlen(property.name) > LONGEST_TAG) {
            (void)BROKEN(load, "a tag is longer than %d bytes", LONGEST_TAG);
        }
        FOR_EACH(id, load, ids ? ids->child : NULL) {
            add_label(&labels, id, property);
        }
    }
    FOR_EACH(item, load, data) {
        add_label(&labels, tti_node_find(item, "tileId"),
                  (twotri_property){.name = "__data", .string = tti_node_text(load, item, "data")});
    }
    give_labels_to_tiles(load, &labels, tileset);
}

static void read_tileset(struct load *load, const struct node *node, const char *path, struct tileset_plan *tileset) {
    twotri_tileset_desc *desc = &tileset->desc;
    desc->name = load->place.name;
    desc->tile_width = desc->tile_height = tti_node_int32(load, node, "tileGridSize", 1, TWOTRI_MAX_SIDE);
    desc->margin = tti_node_int32(load, node, "padding", 0, TWOTRI_MAX_SIDE);
    desc->spacing = tti_node_int32(load, node, "spacing", 0, TWOTRI_MAX_SIDE);
    if (load->failed) {
        return;
    }
    tileset->sheet = tti_image_plan_open(load, tti_path_of_reference(load, path), (struct color_key){0});
    tti_defer_file_error(load, &tileset->deferred);
    if (tileset->sheet) {
        desc->columns = tiles_along(tileset->sheet->width, desc);
        desc->rows = tiles_along(tileset->sheet->height, desc);
        read_labels(load, node, tileset);
    }
    tti_plan_finish_tileset(load, tileset);
}

static void use_definition(struct ldtk_reader *reader, const struct node *node, const char *path,
                           struct tileset_use_plan *use) {
    struct load *load = reader->load;
    load->place = (struct place){
        .file = reader->project->path, .kind = "tileset", .name = tti_node_text(load, node, "identifier")};
    path = *path ? path : tti_node_text(load, node, "relPath");
    if (!*path) {
        tti_warn(load, "its tiles are not drawn: it has no image in the project, like the editor's own icons");
        return;
    }
    struct tileset_plan *tileset = tti_plan_new_tileset(load, reader->plan, tti_embedded_tileset(load, node, path));
    if (tileset && !tileset->asset->tileset) {
        read_tileset(load, node, path, tileset);
    }
    if (tileset) {
        uint64_t count = (uint64_t)tileset->desc.columns * (uint64_t)tileset->desc.rows;
        *use = (struct tileset_use_plan){tileset, tti_ldtk_use_tileset(reader, tileset, count)};
    }
}

const struct tileset_use_plan *tti_ldtk_tileset(struct ldtk_reader *reader, int64_t uid, const char *path, bool shown) {
    struct load *load = reader->load;
    const struct node *node = tti_hash_map_find(&reader->project->tilesets_by_uid, &uid, sizeof uid);
    if (!node) {
        tti_warn(load, "its tiles are not drawn: the project does not define its tileset");
        return NULL;
    }
    void **slot = tti_hash_map_slot(load, &reader->tilesets_by_uid, &uid, sizeof uid);
    struct tileset_use_plan *use = slot ? *slot : NULL;
    if (slot && !use && (use = *slot = NEW(load, 1, struct tileset_use_plan)) != NULL) {
        struct place outer = load->place;
        use_definition(reader, node, path, use);
        load->place = outer;
    }
    const struct deferred_error *deferred = use && use->tileset ? use->tileset->deferred : NULL;
    tti_raise_deferred_error(load, shown ? deferred : NULL);
    return load->failed || deferred ? NULL : use;
}
