#include "load/build/tileset.h"

#include "load/build/object.h"
#include "load/state/memory.h"

static bool has_tile(const struct tileset_plan *tileset, uint32_t id) {
    twotri_tile_desc desc;
    return twotri_tileset_get_tile(tileset->asset->tileset, id, &desc);
}

static void set_tile(struct load *load, struct tileset_plan *tileset, uint32_t id, const twotri_tile_desc *desc) {
    twotri_error error;
    if (!load->failed && !twotri_tileset_set_tile(tileset->asset->tileset, id, desc, &error)) {
        tti_load_adopt_error(load, &error);
    }
}

static void keep_frames_that_exist(struct load *load, const struct tileset_plan *tileset, uint32_t id,
                                   twotri_tile_desc *desc) {
    twotri_frame *frames = NEW(load, desc->frame_count, twotri_frame);
    size_t count = 0;
    for (size_t i = 0; frames && i < desc->frame_count; i++) {
        if (has_tile(tileset, desc->frames[i].id)) {
            frames[count++] = desc->frames[i];
        }
    }
    if (count < desc->frame_count) {
        tti_warn(load, "the animation of tile %lu leaves out %zu of its frames, whose tiles do not exist",
                 (unsigned long)id, desc->frame_count - count);
    }
    desc->frames = frames;
    desc->frame_count = count;
}

static void describe_tile(struct load *load, struct tileset_plan *tileset, const struct tile_plan *tile) {
    twotri_tile_desc desc = tile->desc;
    desc.image = tile->image ? tile->image->asset->image : NULL;
    keep_frames_that_exist(load, tileset, tile->id, &desc);
    twotri_object *shapes = NEW(load, desc.shape_count, twotri_object);
    for (size_t i = 0; shapes && i < desc.shape_count; i++) {
        shapes[i] = tti_build_object(load, &tile->shapes[i], NULL);
        shapes[i].tile = 0;
    }
    desc.shapes = shapes;
    set_tile(load, tileset, tile->id, &desc);
}

/// Tiled keeps the colours of tiles that a sheet has lost.
static void add_wang_set(struct load *load, const struct tileset_plan *tileset, twotri_wang_set set) {
    twotri_wang_tile *tiles = NEW(load, set.tile_count, twotri_wang_tile);
    size_t count = 0;
    for (size_t i = 0; tiles && i < set.tile_count; i++) {
        if (has_tile(tileset, set.tiles[i].id)) {
            tiles[count++] = set.tiles[i];
        }
    }
    set.tiles = tiles;
    set.tile_count = count;
    twotri_error error;
    if (!load->failed && !twotri_tileset_add_wang_set(tileset->asset->tileset, &set, &error)) {
        tti_load_adopt_error(load, &error);
    }
}

static void fill_tileset(struct load *load, struct tileset_plan *tileset) {
    // A collection's tiles come first, since any of them may be a frame of another.
    for (size_t i = 0; i < tileset->tile_count; i++) {
        const struct tile_plan *tile = &tileset->tiles[i];
        if (tile->image) {
            const twotri_image *image = tti_image_plan_build(load, tile->image);
            set_tile(load, tileset, tile->id, &(twotri_tile_desc){.image = image, .source = tile->desc.source});
        }
    }
    for (size_t i = 0; i < tileset->tile_count && !load->failed; i++) {
        const struct tile_plan *tile = &tileset->tiles[i];
        if (tile->image || (tileset->sheet && has_tile(tileset, tile->id))) {
            describe_tile(load, tileset, tile);
        }
    }
    for (size_t i = 0; i < tileset->wang_set_count; i++) {
        add_wang_set(load, tileset, tileset->wang_sets[i]);
    }
}

twotri_tileset *tti_build_tileset(struct load *load, struct tileset_plan *tileset) {
    struct asset *asset = tileset->asset;
    if (asset->tileset || load->failed) {
        return load->failed ? NULL : asset->tileset;
    }
    struct place outer = load->place;
    load->place = tileset->place;
    load->notes->recording = &asset->notes;
    twotri_tileset_desc desc = tileset->desc;
    desc.allocator = load->options.assets->options.allocator;
    desc.image = tileset->sheet ? tti_image_plan_build(load, tileset->sheet) : NULL;
    twotri_error error;
    if (!load->failed) {
        asset->tileset = twotri_tileset_create(&desc, &error);
        tti_image_plan_release(tileset->sheet);
        if (asset->tileset || tti_load_adopt_error(load, &error)) {
            fill_tileset(load, tileset);
        }
    }
    load->notes->recording = NULL;
    load->place = outer;
    return load->failed ? NULL : asset->tileset;
}
