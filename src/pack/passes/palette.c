#include "pack/passes/palette.h"

#include "layout.h"
#include "map/geometry/placement.h"
#include "map/tiles/animation.h"

static const twotri_tile_desc *animation_of(const struct palette_tile *tile) {
    const struct tile_record *record = tile->tileset ? tti_tileset_record(tile->tileset, tile->id) : NULL;
    return record && record->desc.frame_count ? &record->desc : NULL;
}

/// A still tile is its own one frame. The image is NULL after the last.
static struct subimage frame_at(const struct palette_tile *tile, size_t index) {
    const twotri_tile_desc *animation = animation_of(tile);
    if (index >= (animation ? animation->frame_count : 1)) {
        return (struct subimage){0};
    }
    return animation ? tti_tile_subimage(tile->tileset, animation->frames[index].id) : tile->own;
}

static struct current_frame frame_at_time(const struct palette_tile *tile, int64_t time) {
    struct current_frame frame = tti_tile_at_time(tile->tileset, tile->id, time + tile->lead);
    frame.until -= frame.until == NEVER ? 0 : tile->lead;
    return frame;
}

static bool is_opaque(struct subimage frame) {
    uint8_t least = UINT8_MAX;
    for (int32_t v = 0; least == UINT8_MAX && v < frame.source.height; v++) {
        const uint8_t *row = subimage_texel(frame, 0, v);
        for (size_t u = 0; u < (size_t)frame.source.width; u++) {
            least &= row[4 * u + 3];
        }
    }
    return least == UINT8_MAX;
}

static uint64_t pixel_revision(const struct palette_tile *tile) {
    uint64_t sum = 0;
    size_t next = 1;
    for (struct subimage frame = tile->first; frame.image; frame = frame_at(tile, next++)) {
        sum += tti_subimage_revision(frame);
    }
    return sum;
}

/// Looks at every frame and places it in the atlas. Opacity only saves some blending, so its search is cut short.
static bool take_in_frames(struct packer *packer, struct palette_tile *tile) {
    double texels_left = 1 << 18;
    size_t next = 1;
    tile->uniform = tile->opaque = true;
    tile->pixel_revision = pixel_revision(tile);
    for (struct subimage frame = tile->first; frame.image; frame = frame_at(tile, next++)) {
        uint32_t address = 0;
        if (!tti_atlas_place(packer->atlas, packer, tile->tileset, frame, &address, packer->error)) {
            return false;
        }
        tile->address = tile->address ? tile->address : address;
        tile->uniform = tile->uniform && frame.source.width == tile->own.source.width &&
                        frame.source.height == tile->own.source.height &&
                        frame.image->desc.width == tile->own.image->desc.width;
        texels_left -= box_area(box_of_area(frame.source));
        tile->opaque = tile->opaque && texels_left >= 0 && is_opaque(frame);
    }
    return true;
}

static void fill_tile_slots(struct palette *palette) {
    memset(palette->slots.items, 0, palette->ids.capacity * sizeof *palette->slots.items);
    for (size_t i = 0; i < palette->tiles.count; i += palette->tiles.items[i].phases) {
        const struct palette_tile *tile = &palette->tiles.items[i];
        palette->slots.items[id_set_slot(&palette->ids, tile->global_id)] =
            (struct palette_slot){tile->entry | (tile->opaque ? SLOT_OPAQUE : 0), (uint32_t)i + 1};
    }
}

static bool add_to_palette(struct packer *packer, struct palette *palette, struct palette_tile tile) {
    if (!id_set_add(packer->heap, &palette->ids, tile.global_id)) {
        return out_of_memory(packer);
    }
    // A tileset that was added later can take an id away.
    if (!tile.own.image) {
        return true;
    }
    tile.first = tile.shown = frame_at(&tile, 0);
    if (!take_in_frames(packer, &tile)) {
        return false;
    }
    const twotri_tile_desc *animation = animation_of(&tile);
    tile.phases =
        animation && palette->has_phases ? (uint32_t)min64((int64_t)animation->frame_count, UINT8_MAX + 1) : 1;
    palette->shown_until = animation ? palette->shown_from : palette->shown_until;
    for (uint32_t phase = 0; phase < tile.phases; phase++) {
        size_t number = palette->animated.count;
        uint32_t address = animation ? TT_ENTRY_RANKS + (uint32_t)number : tile.address;
        tile.animation = animation ? (animation_set)1 << number % 64 : 0;
        tile.entry =
            address + (tile.phases - 1 - phase) > TT_ENTRY_ADDRESS ? 0 : address | (animation ? TT_ENTRY_ANIMATED : 0);
        tile.lead = tti_phase_lead(tile.tileset, tile.id, (uint8_t)phase);
        if ((animation && !ARRAY_PUSH(packer->heap, palette->animated, (uint32_t)palette->tiles.count)) ||
            !ARRAY_PUSH(packer->heap, palette->tiles, tile)) {
            return out_of_memory(packer);
        }
    }
    return true;
}

bool tti_palette_add(struct packer *packer, struct palette *palette, const struct layer *layer) {
    uint32_t known = palette->ids.count;
    palette->serial = palette->serial ? palette->serial : ++packer->palettes_made;
    palette->table.texture.format = TEXEL_FOUR_WORDS;
    bool ok = !layer->desc.image || known ||
              add_to_palette(packer, palette, (struct palette_tile){IMAGE_TILE, .own = tti_layer_subimage(layer)});
    for (uint32_t slot = 0; ok && slot < layer->usage.ids.capacity; slot++) {
        struct palette_tile tile = {.global_id = layer->usage.ids.slots[slot]};
        if (tile.global_id && !id_set_has(&palette->ids, tile.global_id)) {
            tile.tileset = twotri_map_find_tile(packer->map, tile.global_id, &tile.id);
            tile.own = tile.tileset ? tti_tile_subimage(tile.tileset, tile.id) : tile.own;
            ok = add_to_palette(packer, palette, tile);
        }
    }
    ok = ok && ((ARRAY_RESERVE(packer->heap, palette->slots, palette->ids.capacity) &&
                 tti_table_extend(packer->heap, &palette->table, TT_ENTRY_RANKS + palette->animated.count)) ||
                out_of_memory(packer));
    if (ok && palette->ids.count != known) {
        fill_tile_slots(palette);
    }
    return ok;
}

bool tti_palette_repaint(struct packer *packer, struct palette *palette, bool *repainted) {
    *repainted = false;
    for (size_t i = 0; i < palette->tiles.count; i++) {
        struct palette_tile *tile = &palette->tiles.items[i];
        bool changed = tile->pixel_revision != pixel_revision(tile);
        if (changed && !take_in_frames(packer, tile)) {
            return false;
        }
        *repainted |= changed;
    }
    if (*repainted) {
        fill_tile_slots(palette);
    }
    return true;
}

bool tti_palette_animate(struct packer *packer, struct palette *palette, animation_set *changed) {
    *changed = 0;
    if (packer->time >= palette->shown_from && packer->time < palette->shown_until) {
        return true;
    }
    palette->shown_from = packer->time;
    palette->shown_until = NEVER;
    for (size_t i = 0; i < palette->animated.count; i++) {
        struct palette_tile *tile = &palette->tiles.items[palette->animated.items[i]];
        struct current_frame frame = frame_at_time(tile, packer->time);
        if (frame.subimage.image != tile->shown.image ||
            memcmp(&frame.subimage.source, &tile->shown.source, sizeof tile->shown.source) != 0) {
            tile->shown = frame.subimage;
            *changed |= tile->animation;
            if (!tti_atlas_place(packer->atlas, packer, tile->tileset, tile->shown, &tile->address, packer->error)) {
                return false;
            }
        }
        tti_table_set(&palette->table, TT_ENTRY_RANKS + i, (struct words){.x = tile->address});
        palette->shown_until = min64(palette->shown_until, frame.until);
    }
    return true;
}

int64_t tti_palette_next_frame(const struct palette *palette, animation_set animations, int64_t time) {
    int64_t next = NEVER;
    for (size_t i = 0; animations && i < palette->animated.count; i++) {
        const struct palette_tile *tile = &palette->tiles.items[palette->animated.items[i]];
        next = tile->animation & animations ? min64(next, frame_at_time(tile, time).until) : next;
    }
    return next;
}

void tti_palette_free(struct packer *packer, struct palette *palette) {
    heap_free(packer->heap, palette->ids.slots);
    heap_free(packer->heap, palette->slots.items);
    heap_free(packer->heap, palette->tiles.items);
    heap_free(packer->heap, palette->animated.items);
    tti_table_free(packer->heap, packer->device, &palette->table);
    *palette = (struct palette){.has_phases = palette->has_phases};
}
