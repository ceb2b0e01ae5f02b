#include "pack/palette.h"

#include "layout.h"
#include "map/animation.h"
#include "map/geometry/placement.h"

static const twotri_tile_desc *animation_of(const struct palette_tile *tile) {
    const struct tile_record *record = tile->tileset ? tti_tileset_record(tile->tileset, tile->id) : NULL;
    return record && record->desc.frame_count ? &record->desc : NULL;
}

/// A still tile is its own one frame. The image is NULL after the last.
static struct art frame_art(const struct palette_tile *tile, size_t index) {
    const twotri_tile_desc *animation = animation_of(tile);
    if (index >= (animation ? animation->frame_count : 1)) {
        return (struct art){0};
    }
    return animation ? tti_tileset_art(tile->tileset, animation->frames[index].id) : tile->art;
}

static bool art_is_opaque(struct art art) {
    for (int32_t v = 0; v < art.source.height; v++) {
        const uint8_t *row = art_texel(art, 0, v);
        for (size_t u = 0; u < (size_t)art.source.width; u++) {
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
    for (struct art art = tile->first; art.image; art = frame_art(tile, next++)) {
        sum += art.image->band_revisions ? art.image->band_revisions[art.source.y / art.image->band_height] : 0;
    }
    return sum;
}

/// Opacity only saves a little blending, so it is not worth a long search.
static void study_frames(struct palette_tile *tile) {
    double texels_left = 1 << 18;
    size_t next = 1;
    tile->uniform = tile->opaque = true;
    for (struct art art = tile->first; art.image; art = frame_art(tile, next++)) {
        tile->uniform = tile->uniform && art.source.width == tile->art.source.width &&
                        art.source.height == tile->art.source.height &&
                        art.image->desc.width == tile->art.image->desc.width;
        texels_left -= box_area(box_of_area(art.source));
        tile->opaque = tile->opaque && texels_left >= 0 && art_is_opaque(art);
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
    if (!tile.art.image) {
        return true;
    }
    tile.address = tti_atlas_address(atlas, tile.art);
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
        struct palette_tile picture = {.global_id = IMAGE_TILE, .art = tti_layer_art(layer)};
        ok = add_tile(heap, palette, atlas, picture, first_slot);
    }
    for (uint32_t slot = 0; ok && slot < layer->usage.ids.capacity; slot++) {
        struct palette_tile tile = {.global_id = layer->usage.ids.slots[slot]};
        if (tile.global_id && !id_set_has(&palette->ids, tile.global_id)) {
            tile.tileset = twotri_map_find_tile(map, tile.global_id, &tile.id);
            tile.art = tile.tileset ? tti_tileset_art(tile.tileset, tile.id) : tile.art;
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
        struct moment moment = tti_tile_at_time(tile->tileset, tile->id, time);
        struct words frame = {tti_atlas_address(atlas, moment.art),
                              pair_word(moment.art.source.width, moment.art.source.height),
                              (uint32_t)moment.art.image->desc.width, 0};
        changed |= tti_table_set(table, tile->frame_slot, frame);
        tile->shown = moment.art;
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
