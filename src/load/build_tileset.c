// A planned tileset to a real one.
#include "load/plan.h"

static bool has_tile(const struct tileset_plan *tileset, uint32_t id) {
    twotri_tile_desc desc;
    return twotri_tileset_get_tile(tileset->built, id, &desc);
}

static void set_tile(struct load *load, struct tileset_plan *tileset, uint32_t id, const twotri_tile_desc *desc) {
    twotri_error error;
    if (!load->failed && !twotri_tileset_set_tile(tileset->built, id, desc, &error)) {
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
        tti_load_warn(load, "the animation of tile %lu leaves out %zu of its frames, whose tiles do not exist",
                      (unsigned long)id, desc->frame_count - count);
    }
    desc->frames = frames;
    desc->frame_count = count;
}

static void describe_tile(struct load *load, struct tileset_plan *tileset, const struct tile_plan *tile) {
    twotri_tile_desc desc = tile->desc;
    desc.image = tile->picture ? tile->picture->image : NULL;
    keep_frames_that_exist(load, tileset, tile->id, &desc);
    twotri_object *shapes = NEW(load, desc.shape_count, twotri_object);
    for (size_t i = 0; shapes && i < desc.shape_count; i++) {
        shapes[i] = tti_plan_build_object(load, &tile->shapes[i]);
        shapes[i].tile = 0;
    }
    desc.shapes = shapes;
    set_tile(load, tileset, tile->id, &desc);
}

static void fill(struct load *load, struct tileset_plan *tileset) {
    // A collection's tiles come first, since any of them may be a frame of another.
    for (size_t i = 0; i < tileset->tile_count; i++) {
        const struct tile_plan *tile = &tileset->tiles[i];
        if (tile->picture) {
            const twotri_image *image = tti_picture_image(load, tile->picture);
            set_tile(load, tileset, tile->id, &(twotri_tile_desc){.image = image, .source = tile->desc.source});
        }
    }
    for (size_t i = 0; i < tileset->tile_count && !load->failed; i++) {
        const struct tile_plan *tile = &tileset->tiles[i];
        if (tile->picture || (tileset->sheet && has_tile(tileset, tile->id))) {
            describe_tile(load, tileset, tile);
        }
    }
}

bool tti_plan_build_tileset(struct load *load, struct tileset_plan *tileset) {
    if (tileset->built || load->failed) {
        return !load->failed;
    }
    struct place outer = load->place;
    load->place = tileset->place;
    twotri_tileset_desc desc = tileset->desc;
    desc.allocator = load->options.allocator;
    desc.image = tileset->sheet ? tti_picture_image(load, tileset->sheet) : NULL;
    twotri_error error;
    if (!load->failed) {
        tileset->built = twotri_tileset_create(&desc, &error);
        tti_picture_release(tileset->sheet);
        if (tileset->built || tti_load_adopt_error(load, &error)) {
            fill(load, tileset);
        }
    }
    load->place = outer;
    return !load->failed;
}
