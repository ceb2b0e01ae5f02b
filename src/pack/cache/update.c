#include "pack/cache/update.h"

#include "map/geometry/placement.h"
#include "map/layers/layer_list.h"
#include "pack/cache/invalidate.h"
#include "pack/cache/members.h"
#include "pack/passes/bins.h"

static bool same_xy(struct xy a, struct xy b) {
    return a.x == b.x && a.y == b.y;
}

/// Invalidates what the layer showed before it left the pass or its place in it.
static void invalidate_old_layer(const twotri_map *map, struct packed_pass *packed, struct pass_layer old) {
    old.layer = tti_layer_find(map, old.id);
    if (old.layer) {
        tti_invalidate_edits(packed, &old, packed->revisions.map);
    }
    tti_invalidate_layer(packed, CONTENT_ENTRIES, &old);
}

/// `old` is NULL if the layer was not shown. Returns whether its pieces need new colours or frames.
static bool sync_layer(const twotri_map *map, struct packed_pass *packed, const struct pass_layer *old,
                       struct pass_layer member, bool reordered) {
    if (!old || reordered || !same_xy(old->offset, member.offset) ||
        memcmp(&old->clip, &member.clip, sizeof member.clip) != 0) {
        if (old) {
            invalidate_old_layer(map, packed, *old);
        }
        tti_invalidate_layer(packed, CONTENT_ENTRIES, &member);
        return true;
    }
    member.reach = box_union(member.reach, old->reach);
    tti_invalidate_edits(packed, &member, packed->revisions.map);
    bool restyled = false;
    for (int c = 0; c < 4; c++) {
        restyled = restyled || old->color[c] != member.color[c];
    }
    if (restyled) {
        tti_invalidate_layer(packed, CONTENT_PIXELS, &member);
    }
    return restyled;
}

/// The pass has its new members, and the updater the old ones. Returns whether pieces need new colours or frames.
static bool sync_layers(const twotri_map *map, struct updater *updater, struct packed_pass *packed,
                        const struct run *run) {
    memset((void *)updater->before.items, 0, run->layers.count * sizeof *updater->before.items);
    for (size_t rank = 0; rank < updater->members.count; rank++) {
        const struct pass_layer *old = &updater->members.items[rank];
        size_t index = tti_run_index(run, tti_layer_find(map, old->id));
        if (old->layer && index < run->layers.count) {
            updater->before.items[index] = old;
        } else if (old->layer) {
            invalidate_old_layer(map, packed, *old);
        }
    }
    bool restyled = false;
    for (size_t rank = 0, index = 0; rank < packed->pass.layers.count; rank++) {
        struct pass_layer member = packed->pass.layers.items[rank];
        if (member.layer) {
            restyled |= sync_layer(map, packed, updater->before.items[index], member, updater->reordered.items[index]);
            index++;
        }
    }
    return restyled;
}

/// Returns whether there is a new picture.
static bool sync_picture(struct pass *pass, const struct layer *layer) {
    struct subimage picture = tti_layer_subimage(layer);
    if (picture.image == pass->picture.image &&
        (!picture.image || memcmp(&picture.source, &pass->picture.source, sizeof picture.source) == 0)) {
        return false;
    }
    image_retain(picture.image);
    image_release(pass->picture.image);
    pass->picture = picture;
    return true;
}

/// Drops what the new layout would read wrongly.
static bool sync_layout(struct packer *packer, struct packed_pass *packed, struct pass_layout old, size_t old_ranks) {
    const struct pass_layout *layout = &packed->pass.layout;
    size_t ranks = packed->pass.layers.count;
    bool has_new_bins = !same_xy(old.bin, layout->bin);
    if (has_new_bins || !same_xy(old.cell, layout->cell) || old.warped != layout->warped ||
        old.has_entries != layout->has_entries) {
        tti_pass_drop_windows(packer, packed, has_new_bins ? CONTENT_AVERAGES : CONTENT_FAR_LEVEL, CONTENT_FAR_LEVEL);
        tti_composites_forget(&packed->far_pictures.composites, &packed->stacks, 0, true);
    }
    if (old.warped != layout->warped) {
        tti_pass_drop_windows(packer, packed, CONTENT_PIXELS, CONTENT_AVERAGES);
    }
    if ((old_ranks == 1) != (ranks == 1) || (old_ranks + 3) / 4 != (ranks + 3) / 4) {
        tti_pass_drop_windows(packer, packed, CONTENT_ENTRIES, CONTENT_ENTRIES);
    }
    if (!has_new_bins || !old.bin.x) {
        return true;
    }
    tti_pass_drop_index(packer, packed);
    return tti_lay_out_pass(packer, &packed->pass);
}

static bool sync_map(struct packer *packer, struct updater *updater, struct packed_pass *packed,
                     const struct run *run) {
    struct pass *pass = &packed->pass;
    bool keeps_ranks = false;
    if (!ARRAY_RESERVE(packer->heap, updater->reordered, run->layers.count) ||
        !ARRAY_RESERVE(packer->heap, updater->before, run->layers.count) ||
        !tti_list_members(packer, pass, run, &updater->members, &keeps_ranks, updater->reordered.items)) {
        return out_of_memory(packer);
    }
    // The two lists change places by copying, so that each keeps memory of its own size.
    size_t old_ranks = pass->layers.count, ranks = updater->members.count;
    if (!ARRAY_RESERVE(packer->heap, pass->layers, ranks)) {
        return out_of_memory(packer);
    }
    for (size_t rank = 0; rank < ranks || rank < old_ranks; rank++) {
        struct pass_layer old = rank < old_ranks ? pass->layers.items[rank] : (struct pass_layer){0};
        pass->layers.items[rank] = rank < ranks ? updater->members.items[rank] : old;
        updater->members.items[rank] = old;
    }
    pass->layers.count = ranks;
    updater->members.count = old_ranks;

    bool has_new_picture = sync_picture(pass, run->origin), has_new_blend = pass->blend != run->origin->desc.blend;
    bool has_new_order = blend_reads_backdrop(pass->blend) != blend_reads_backdrop(run->origin->desc.blend);
    pass->wrap_x = run->origin->desc.wrap_x;
    pass->wrap_y = run->origin->desc.wrap_y;
    pass->blend = run->origin->desc.blend;
    pass->clips_on_screen = run->clips_on_screen;
    pass->no_hook = run->origin->desc.no_hook;
    bool has_phases = false;
    for (size_t i = 0; i < run->layers.count; i++) {
        has_phases |= run->layers.items[i]->usage.phases;
    }
    if (!keeps_ranks || has_new_picture || has_new_order || (has_phases && !pass->palette.has_phases)) {
        tti_pass_drop_index(packer, packed);
        pass->palette.has_phases = has_phases;
    }
    struct pass_layout old_layout = pass->layout;
    if (!tti_lay_out_pass(packer, pass) || !sync_layout(packer, packed, old_layout, old_ranks)) {
        return false;
    }
    if (has_new_picture || has_new_blend) {
        tti_invalidate_all(packed, CONTENT_PIXELS);
    }
    if (sync_layers(packer->map, updater, packed, run) || has_new_blend) {
        tti_pieces_refresh(packer, pass, &packed->stacks.pieces, 0, true);
        tti_composites_forget(&packed->far_pictures.composites, &packed->stacks, 0, true);
    }
    packed->animations_seen = packed->revisions.map == packer->map->revision ? packed->animations_seen : 0;
    packed->revisions.map = packer->map->revision;
    return true;
}

/// Those of the pixels that the pass shows: its picture's, or the map's tiles'.
static struct tile_revisions pixel_revisions(const struct packer *packer, const struct pass *pass) {
    const twotri_image *image = pass->picture.image;
    return image ? (struct tile_revisions){.pixels = image->revision, .cover = image->cover_revision}
                 : packer->revisions;
}

static bool sync_pixels(struct packer *packer, struct packed_pass *packed) {
    struct tile_revisions now = pixel_revisions(packer, &packed->pass);
    if (packed->revisions.tiles.pixels == now.pixels) {
        return true;
    }
    bool repainted = !packed->pass.palette.serial; // Without a palette there is no telling.
    if (!repainted && !tti_palette_repaint(packer, &packed->pass.palette, &repainted)) {
        return false;
    }
    if (!repainted) {
        return true;
    }
    tti_invalidate_all(packed, CONTENT_PIXELS);
    tti_composites_forget(&packed->far_pictures.composites, &packed->stacks, 0, true);
    packed->far_pictures.miniatures.count = 0;
    // Pieces were trimmed to the pixels that showed. Tiles that are repainted once will be again, so stop trimming.
    struct pieces *pieces = &packed->stacks.pieces;
    if (pieces->list.count && !pieces->untrimmed && packed->revisions.tiles.cover != now.cover) {
        pieces->untrimmed = true;
        tti_pass_drop_index(packer, packed);
    }
    for (size_t i = 0; i < packed->windows.count; i++) {
        struct window *window = packed->windows.items[i];
        for (size_t slot = 0; slot < window_page_count(window); slot++) {
            window->pages[slot].opaque = 0; // A repainted tile may no longer be opaque.
        }
    }
    return true;
}

static bool advance_animations(struct packer *packer, struct packed_pass *packed) {
    animation_set changed = 0;
    if (!tti_palette_animate(packer, &packed->pass.palette, &changed)) {
        return false;
    }
    if (changed) {
        tti_invalidate_animations(packed, changed);
        tti_pieces_refresh(packer, &packed->pass, &packed->stacks.pieces, changed, false);
        tti_composites_forget(&packed->far_pictures.composites, &packed->stacks, changed, false);
    }
    return true;
}

bool tti_pass_update(struct packer *packer, struct updater *updater, struct packed_pass *packed,
                     const struct run *run) {
    if (packed->revisions.atlas != packer->atlas->generation || tti_stacks_are_wasteful(&packed->stacks)) {
        tti_pass_drop_index(packer, packed);
    }
    // A picture that the layer has replaced is skipped: sync_map() releases it before its upload would run.
    if (packed->pass.picture.image == run->origin->desc.image && !sync_pixels(packer, packed)) {
        return false;
    }
    packed->revisions.atlas = packer->atlas->generation;
    bool is_current = packed->pass.palette.serial && packed->revisions.map == packer->map->revision &&
                      tti_pass_shows_run(&packed->pass, run);
    bool ok = is_current || sync_map(packer, updater, packed, run);
    packed->revisions.tiles = pixel_revisions(packer, &packed->pass);
    return ok && advance_animations(packer, packed);
}

void tti_updater_free(struct heap *heap, struct updater *updater) {
    heap_free(heap, updater->members.items);
    heap_free(heap, updater->reordered.items);
    heap_free(heap, (void *)updater->before.items);
}
