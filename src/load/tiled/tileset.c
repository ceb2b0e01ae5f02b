#include "load/tiled/tileset.h"

#include "base/numbers.h"
#include "load/build/embedded.h"
#include "load/io/path.h"
#include "load/parse/document.h"
#include "load/parse/value.h"
#include "load/state/memory.h"
#include "load/tiled/classes.h"
#include "load/tiled/object.h"
#include "load/tiled/properties.h"
#include "load/tiled/wang.h"

enum { LAST_ID = TWOTRI_TILE_ID_MASK - 1 };

static void read_frames(struct load *load, const struct node *tile, twotri_tile_desc *desc) {
    const struct node *holder = tile->kind == NODE_ELEMENT ? tti_node_first(load, tile, "animation", "") : tile;
    const struct node *first = tti_node_first(load, holder, "frame", "animation");
    twotri_frame *frames = NEW(load, tti_node_length(first), twotri_frame);
    desc->frames = frames;
    FOR_EACH(frame, load, frames ? first : NULL) {
        twotri_frame *out = &frames[desc->frame_count++];
        out->id = (uint32_t)tti_node_int32(load, frame, "tileid", INT32_MIN, INT32_MAX);
        out->milliseconds = (uint32_t)tti_node_int32(load, frame, "duration", 0, INT32_MAX);
    }
}

/// The value of a property such as `animation-frame3`, or -1.
static int64_t numbered_property(twotri_properties properties, const char *prefix, size_t number) {
    char name[48];
    (void)snprintf(name, sizeof name, "%s%zu", prefix, number);
    const twotri_property *property = twotri_properties_find(properties, name);
    int64_t value = property && property->type == TWOTRI_PROPERTY_INT ? property->integer : -1;
    if (property && property->string) {
        tti_value_integer(&(struct node){.kind = NODE_TEXT, .text = property->string}, &value);
    }
    return value <= INT32_MAX / 10 ? value : -1;
}

/// Before Tiled had animations, maps kept them in properties, which it still plays. Delays are in hundredths.
static void read_frames_from_properties(struct load *load, twotri_tile_desc *desc) {
    enum { MOST_FRAMES = 256 };
    size_t most = desc->properties.count / 2 < MOST_FRAMES ? desc->properties.count / 2 : MOST_FRAMES;
    twotri_frame *frames = NEW(load, most, twotri_frame);
    desc->frames = frames;
    while (frames && desc->frame_count < most) {
        int64_t id = numbered_property(desc->properties, "animation-frame", desc->frame_count);
        int64_t delay = numbered_property(desc->properties, "animation-delay", desc->frame_count);
        if (id < 0 || delay < 0) {
            return;
        }
        frames[desc->frame_count++] = (twotri_frame){(uint32_t)id, (uint32_t)delay * 10};
    }
}

/// The part of its image that a collection's tile shows.
static void read_source(struct load *load, const struct node *node, struct tile_plan *tile) {
    struct box whole = {0, 0, tile->image->width, tile->image->height};
    twotri_area area;
    area.x = tti_node_int32(load, node, "x", INT32_MIN, INT32_MAX);
    area.y = tti_node_int32(load, node, "y", INT32_MIN, INT32_MAX);
    area.width = tti_node_int32(load, node, "width", 0, INT32_MAX);
    area.height = tti_node_int32(load, node, "height", 0, INT32_MAX);
    struct box wanted = area.width && area.height ? box_of_area(area) : whole;
    struct box shown = box_intersection(wanted, whole);
    if (!box_contains(whole, wanted)) {
        tti_warn(load, "tile %lu runs past its image, and is cut to it", (unsigned long)tile->id);
    }
    if (box_is_empty(shown)) {
        tile->image = NULL;
        return;
    }
    tile->desc.source = area_of_box(shown);
}

/// Old JSON keeps its tiles in objects, under their ids.
static uint32_t id_from_key(struct load *load, const struct node *member) {
    struct node id = {.name = "id", .kind = NODE_TEXT, .text = member->name};
    return (uint32_t)tti_node_int32(load, &(struct node){.child = &id}, "id", 0, LAST_ID);
}

/// There is one for each id, however often the file names it.
static struct tile_plan *tile_with_id(struct load *load, struct tileset_plan *tileset, struct hash_map *ids,
                                      uint32_t id) {
    void **slot = tti_hash_map_slot(load, ids, &id, sizeof id);
    if (slot && !*slot) {
        tileset->tiles[tileset->tile_count].id = id;
        *slot = &tileset->tiles[tileset->tile_count++];
    }
    return slot ? *slot : NULL;
}

static void read_tile(struct tiled *tiled, const struct node *node, bool in_sheet, struct tile_plan *tile) {
    struct load *load = tiled->load;
    *tile = (struct tile_plan){.id = tile->id, .node = node};
    tile->desc.class_name = tti_tiled_read_class(load, node);
    tile->desc.properties =
        tti_class_apply(load, tile->desc.class_name, CLASS_OF_TILE, tti_tiled_read_properties(load, node));
    read_frames(load, node, &tile->desc);
    if (node->kind == NODE_ELEMENT && !tile->desc.frame_count) {
        read_frames_from_properties(load, &tile->desc);
    }
    tile->shapes = tti_tiled_read_objects(tiled, tti_node_find(node, "objectgroup"), false, &tile->desc.shape_count);
    if (!in_sheet) {
        tile->image = tti_tiled_read_image(tiled, node, false, &tile->deferred); // Tiled gives it no colour key.
    } else if (tti_node_find(node, "image")) {
        tti_warn(load, "tile %lu has an image of its own, but is drawn from the sheet", (unsigned long)tile->id);
    }
    if (tile->image) {
        read_source(load, node, tile);
    }
}

static void read_old_tile_properties(struct load *load, const struct node *node, struct tileset_plan *tileset,
                                     struct hash_map *ids) {
    const struct node *values = tti_node_first(load, node, "", "tileproperties");
    struct hash_map types_by_id = {0};
    FOR_EACH(types, load, tti_node_first(load, node, "", "tilepropertytypes")) {
        uint32_t id = id_from_key(load, types);
        tti_hash_map_put(load, &types_by_id, &id, sizeof id, types);
    }
    FOR_EACH(member, load, values) {
        struct tile_plan *tile = tile_with_id(load, tileset, ids, id_from_key(load, member));
        if (tile && !tile->desc.properties.count) {
            const struct node *types = tti_hash_map_find(&types_by_id, &tile->id, sizeof tile->id);
            tile->desc.properties = tti_tiled_read_old_properties(load, member, types);
        }
    }
}

static void read_tiles(struct tiled *tiled, const struct node *node, struct tileset_plan *tileset) {
    struct load *load = tiled->load;
    const struct node *first = tti_node_first(load, node, "tile", "tiles");
    size_t most = tti_node_length(first) + tti_node_child_count(tti_node_find(node, "tileproperties"));
    tileset->tiles = NEW(load, most, struct tile_plan);
    if (!tileset->tiles) {
        return;
    }
    struct hash_map ids = {0};
    FOR_EACH(item, load, first) {
        load->place.line = item->line;
        bool keyed = item->kind == NODE_OBJECT && *item->name;
        uint32_t id = keyed ? id_from_key(load, item) : (uint32_t)tti_node_int32(load, item, "id", 0, LAST_ID);
        struct tile_plan *tile = tile_with_id(load, tileset, &ids, id);
        if (tile) {
            read_tile(tiled, item, tileset->sheet || tileset->deferred, tile);
        }
    }
    read_old_tile_properties(load, node, tileset, &ids);
    tti_tiled_read_wang_sets(load, node, &ids, tileset);
}

static void read_description(struct load *load, const struct node *node, bool sheet, twotri_tileset_desc *desc) {
    static const char *const alignments[] = {"unspecified", "topleft", "top",        "topright", "left",
                                             "center",      "right",   "bottomleft", "bottom",   "bottomright"};
    desc->class_name = tti_node_text(load, node, "class");
    desc->properties = tti_class_apply(load, desc->class_name, CLASS_OF_TILESET, tti_tiled_read_properties(load, node));
    desc->tile_width = tti_node_int32(load, node, "tilewidth", sheet, TWOTRI_MAX_SIDE);
    desc->tile_height = tti_node_int32(load, node, "tileheight", sheet, TWOTRI_MAX_SIDE);
    desc->margin = tti_node_int32(load, node, "margin", 0, TWOTRI_MAX_SIDE);
    desc->spacing = tti_node_int32(load, node, "spacing", 0, TWOTRI_MAX_SIDE);
    const struct node *offset = tti_node_find(node, "tileoffset");
    desc->offset_x = tti_node_int32(load, offset, "x", -TWOTRI_MAX_SIDE, TWOTRI_MAX_SIDE);
    desc->offset_y = tti_node_int32(load, offset, "y", -TWOTRI_MAX_SIDE, TWOTRI_MAX_SIDE);
    size_t alignment = tti_node_choice(load, node, "objectalignment", alignments, COUNT_OF(alignments));
    desc->object_alignment = (twotri_alignment)(alignment % COUNT_OF(alignments));
    desc->fit_to_cell = same(tti_node_text(load, node, "tilerendersize"), "grid");
    desc->keep_aspect = same(tti_node_text(load, node, "fillmode"), "preserve-aspect-fit");
    const struct node *grid = tti_node_find(node, "grid");
    if (same(tti_node_text(load, grid, "orientation"), "isometric")) {
        desc->isometric_grid_width = (int32_t)tti_node_integer(load, grid, "width", desc->tile_width, 0, INT32_MAX);
        desc->isometric_grid_height = (int32_t)tti_node_integer(load, grid, "height", desc->tile_height, 0, INT32_MAX);
    }
}

static struct tileset_plan *plan_tileset(struct tiled *tiled, const struct node *node, struct asset *asset) {
    struct load *load = tiled->load;
    struct place outer = load->place;
    load->place.name = tti_node_text(load, node, "name");
    load->place.kind = "tileset";
    struct tileset_plan *tileset = tti_plan_new_tileset(load, tiled->plan, asset);
    if (tileset && !asset->tileset) {
        tileset->desc.name = load->place.name;
        tti_classes_read(load); // So that the cache knows that the tileset is made from the project too.
        tileset->sheet = tti_tiled_read_image(tiled, node, true, &tileset->deferred);
        load->place.line = node->line;
        read_description(load, node, tileset->sheet != NULL, &tileset->desc);
        read_tiles(tiled, node, tileset);
        tti_plan_finish_tileset(load, tileset);
    }
    load->place = outer;
    return load->failed ? NULL : tileset;
}

static void *read_tileset_file(struct tiled *tiled, struct asset *asset, const struct file_name *name) {
    struct load *load = tiled->load;
    if (asset->tileset) {
        return tti_plan_new_tileset(load, tiled->plan, asset);
    }
    const struct node *root = tti_document_parse(load, &load->arena, tti_file_open(load, name));
    tti_allow_deferring(load);
    if (!tti_tiled_expect(load, root, "tileset")) {
        return NULL;
    }
    return *tti_node_text(load, root, "source") ? tti_tiled_read_tileset(tiled, root)
                                                : plan_tileset(tiled, root, asset);
}

struct tileset_plan *tti_tiled_open_tileset(struct tiled *tiled, const char *path) {
    struct load *load = tiled->load;
    const struct deferred_error *deferred = NULL;
    struct tileset_plan *tileset = tti_tiled_include(tiled, ASSET_TILESET_FILE, path, read_tileset_file, &deferred);
    if (!deferred) {
        return tileset;
    }
    // An empty tileset stands in for it, to keep its range of ids.
    tileset = tti_plan_new_tileset(load, tiled->plan,
                                   tti_assets_get(load, (struct asset_key){.kind = ASSET_EMBEDDED_TILESET}));
    if (tileset) {
        tileset->deferred = deferred;
        tti_plan_finish_tileset(load, tileset);
    }
    return tileset;
}

struct tileset_plan *tti_tiled_read_tileset(struct tiled *tiled, const struct node *node) {
    struct load *load = tiled->load;
    load->place.line = node->line;
    const char *source = tti_node_text(load, node, "source");
    if (strncmp(source, ":/", 2) == 0 || strncmp(source, "qrc:/", 5) == 0) {
        tti_warn(load, "%.80s is built into Tiled, so its tiles are not drawn", source);
    } else if (*source) {
        return tti_tiled_open_tileset(tiled, tti_path_of_reference(load, source));
    }
    return plan_tileset(tiled, node, tti_embedded_tileset(load, node, ""));
}
