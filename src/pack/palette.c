#include "pack/palette.h"

#include "layout.h"
#include "map/geometry/placement.h"
#include "map/tiles/animation.h"

static const twotri_tile_desc *animation_of(const struct palette_tile *tile) {
    const struct tile_record *record = tile->tileset ? tti_tileset_record(tile->tileset, tile->id) : NULL;
    return record && record->desc.frame_count ? &record->desc : NULL;
}

/// A still tile is its own one frame. The image is NULL after the last.
static struct subimage frame_art(const struct palette_tile *tile, size_t index) {
    const twotri_tile_desc *animation = animation_of(tile);
    if (index >= (animation ? animation->frame_count : 1)) {
        return (struct subimage){0};
    }
    return animation ? tti_tile_subimage(tile->tileset, animation->frames[index].id) : tile->subimage;
}

static bool art_is_opaque(struct subimage subimage) {
    for (int32_t v = 0; v < subimage.source.height; v++) {
        const uint8_t *row = subimage_texel(subimage, 0, v);
        for (size_t u = 0; u < (size_t)subimage.source.width; u++) {
            if (row[4 * u + 3] != UINT8_MAX) {
                return false;
            }
        }
    }
    return true;
}

static uint64_t pixel_revision(const struct palette_tile *tile) {
    uint64_t sum = 0;
    size_t next = 1;
    for (struct subimage subimage = tile->first; subimage.image; subimage = frame_art(tile, next++)) {
        sum += subimage.image->band_revisions
                   ? subimage.image->band_revisions[subimage.source.y / subimage.image->band_height]
                   : 0;
    }
    return sum;
}

/// Opacity only saves a little blending, so it is not worth a long search.
static void study_frames(struct palette_tile *tile) {
    double texels_left = 1 << 18;
    size_t next = 1;
    tile->uniform = tile->opaque = true;
    for (struct subimage subimage = tile->first; subimage.image; subimage = frame_art(tile, next++)) {
        tile->uniform = tile->uniform && subimage.source.width == tile->subimage.source.width &&
                        subimage.source.height == tile->subimage.source.height &&
                        subimage.image->desc.width == tile->subimage.image->desc.width;
        texels_left -= box_area(box_of_area(subimage.source));
        tile->opaque = tile->opaque && texels_left >= 0 && art_is_opaque(subimage);
    }
    tile->revision = pixel_revision(tile);
    tile->has_miniature = false;
}

static void fill_slots(struct palette *palette) {
    palette->has_miniatures = false;
    memset(palette->slots.items, 0, palette->ids.capacity * sizeof *palette->slots.items);
    for (size_t i = 0; i < palette->tiles.count; i++) {
        const struct palette_tile *tile = &palette->tiles.items[i];
        uint32_t entry = tile->frame_slot ? tile->frame_slot | TT_ENTRY_ANIMATED : tile->address;
        palette->slots.items[id_set_slot(&palette->ids, tile->global_id)] =
            (struct palette_slot){entry | (tile->opaque ? PALETTE_OPAQUE : 0), (uint32_t)i + 1};
    }
}

static bool add_tile(struct heap *heap, struct palette *palette, const struct atlas *atlas, struct palette_tile tile,
                     size_t first_slot) {
    if (!id_set_add(heap, &palette->ids, tile.global_id)) {
        return false;
    }
    // A tileset that was added later can take an id away.
    if (!tile.subimage.image) {
        return true;
    }
    tile.address = tti_atlas_address(atlas, tile.subimage);
    tile.first = tile.shown = frame_art(&tile, 0);
    study_frames(&tile);
    if (animation_of(&tile)) {
        tile.frame_slot = (uint32_t)(first_slot + palette->animated.count);
        palette->shown_until = palette->shown_from;
        if (!ARRAY_PUSH(heap, palette->animated, (uint32_t)palette->tiles.count)) {
            return false;
        }
    }
    return ARRAY_PUSH(heap, palette->tiles, tile);
}

bool tti_palette_add(struct heap *heap, struct palette *palette, const struct atlas *atlas, const twotri_map *map,
                     const struct layer *layer, size_t first_slot) {
    uint32_t known = palette->ids.count;
    bool ok = true;
    if (layer->desc.image && !known) {
        struct palette_tile picture = {.global_id = IMAGE_TILE, .subimage = tti_layer_subimage(layer)};
        ok = add_tile(heap, palette, atlas, picture, first_slot);
    }
    for (uint32_t slot = 0; ok && slot < layer->usage.ids.capacity; slot++) {
        struct palette_tile tile = {.global_id = layer->usage.ids.slots[slot]};
        if (tile.global_id && !id_set_has(&palette->ids, tile.global_id)) {
            tile.tileset = twotri_map_find_tile(map, tile.global_id, &tile.id);
            tile.subimage = tile.tileset ? tti_tile_subimage(tile.tileset, tile.id) : tile.subimage;
            ok = add_tile(heap, palette, atlas, tile, first_slot);
        }
    }
    ok = ok && ARRAY_RESERVE(heap, palette->slots, palette->ids.capacity);
    if (ok && palette->ids.count != known) {
        fill_slots(palette);
    }
    return ok;
}

bool tti_palette_repaint(struct palette *palette, bool *lost_opacity) {
    bool repainted = false;
    for (size_t i = 0; i < palette->tiles.count; i++) {
        struct palette_tile *tile = &palette->tiles.items[i];
        if (tile->revision != pixel_revision(tile)) {
            bool was_opaque = tile->opaque;
            study_frames(tile);
            *lost_opacity |= was_opaque && !tile->opaque;
            repainted = true;
        }
    }
    if (repainted) {
        fill_slots(palette);
    }
    return repainted;
}

bool tti_palette_animate(struct palette *palette, const struct atlas *atlas, struct table *table, int64_t time) {
    if (time >= palette->shown_from && time < palette->shown_until) {
        return false;
    }
    bool changed = false;
    palette->shown_from = time;
    palette->shown_until = NEVER;
    for (size_t i = 0; i < palette->animated.count; i++) {
        struct palette_tile *tile = &palette->tiles.items[palette->animated.items[i]];
        struct current_frame moment = tti_tile_at_time(tile->tileset, tile->id, time);
        struct words frame = {tti_atlas_address(atlas, moment.subimage),
                              pair_word(moment.subimage.source.width, moment.subimage.source.height),
                              (uint32_t)moment.subimage.image->desc.width, 0};
        changed |= tti_table_set(table, tile->frame_slot, frame);
        tile->shown = moment.subimage;
        palette->shown_until = min64(palette->shown_until, moment.until);
    }
    return changed;
}

void tti_palette_free(struct heap *heap, struct palette *palette) {
    heap_free(heap, palette->ids.slots);
    heap_free(heap, palette->slots.items);
    heap_free(heap, palette->tiles.items);
    heap_free(heap, palette->animated.items);
}
