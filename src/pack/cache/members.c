#include "pack/cache/members.h"

#include "base/search.h"
#include "layout.h"
#include "map/layers/layer_list.h"

bool tti_pass_shows_run(const struct pass *pass, const struct run *run) {
    size_t next = 0;
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        const struct pass_layer *member = &pass->layers.items[rank];
        if (member->layer && (next == run->layers.count || run->layers.items[next++]->id != member->id)) {
            return false;
        }
    }
    const twotri_layer_desc *desc = &run->origin->desc;
    return next == run->layers.count && pass->wrap_x == desc->wrap_x && pass->wrap_y == desc->wrap_y &&
           pass->clips_on_screen == run->clips_on_screen;
}

size_t tti_run_index(const struct run *run, const struct layer *layer) {
    size_t index = 0;
    BINARY_SEARCH(index, layer ? run->layers.count : 0, run->layers.items[index]->position < layer->position);
    return index < run->layers.count && run->layers.items[index] == layer ? index : run->layers.count;
}

static size_t index_of_member(const twotri_map *map, const struct run *run, const struct pass_layer *member) {
    return tti_run_index(run, tti_layer_find(map, member->id));
}

bool tti_pass_overlaps_run(const twotri_map *map, const struct pass *pass, const struct run *run) {
    bool shares = false;
    for (size_t rank = 0; !shares && rank < pass->layers.count; rank++) {
        shares =
            pass->layers.items[rank].layer && index_of_member(map, run, &pass->layers.items[rank]) < run->layers.count;
    }
    return shares && pass->wrap_x == run->origin->desc.wrap_x && pass->wrap_y == run->origin->desc.wrap_y;
}

/// Counts the shown members that are out of order when read from one end, and marks them if `reordered` is not NULL.
static size_t find_reordered(const twotri_map *map, const struct pass *pass, const struct run *run, bool backwards,
                             bool *reordered) {
    size_t count = 0, last = backwards ? run->layers.count : 0;
    for (size_t i = 0; i < pass->layers.count; i++) {
        const struct pass_layer *member = &pass->layers.items[backwards ? pass->layers.count - 1 - i : i];
        size_t index = member->layer ? index_of_member(map, run, member) : run->layers.count;
        bool strays = index < run->layers.count && (backwards ? index > last : index < last);
        last = strays || index == run->layers.count ? last : index;
        count += strays;
        if (strays && reordered) {
            reordered[index] = true;
        }
    }
    return count;
}

/// Ranks hold if the run is some of the members in their order, and then any new layers. They are given up where a
/// layer is gone, or where hidden ones would leave too few for entries.
static bool can_keep_ranks(const twotri_map *map, const struct pass *pass, const struct run *run) {
    size_t next = 0;
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        const struct layer *layer = tti_layer_find(map, pass->layers.items[rank].id);
        size_t index = tti_run_index(run, layer);
        if (!layer || (index < run->layers.count && index != next++)) {
            return false;
        }
    }
    size_t ranks = pass->layers.count + run->layers.count - next;
    return ranks <= (run->layers.count <= TT_ENTRY_RANKS ? TT_ENTRY_RANKS : UINT16_MAX);
}

static void show(struct pass_layer *member, const struct run *run, const struct layer *layer) {
    member->id = layer->id;
    member->layer = layer;
    member->grid = layer->grid;
    member->offset = run_offset(run, layer);
    twotri_point origin = run->origin->style.total.offset;
    member->clip = layer_has_clip(layer) && !run->clips_on_screen
                       ? box_moved(layer_clip(layer), -floor64(origin.x), -floor64(origin.y))
                       : NO_CLIP;
    memcpy(member->color, layer->style.total.color, sizeof member->color);
}

bool tti_list_members(const struct packer *packer, const struct pass *pass, const struct run *run,
                      pass_layer_list *members, bool *keeps_ranks, bool *reordered) {
    const twotri_map *map = packer->map;
    if (!ARRAY_RESERVE(packer->heap, *members, pass->layers.count + run->layers.count)) {
        return false;
    }
    *keeps_ranks = can_keep_ranks(map, pass, run);
    size_t next = 0;
    for (members->count = 0; *keeps_ranks && members->count < pass->layers.count; members->count++) {
        struct pass_layer *member = &members->items[members->count];
        *member = pass->layers.items[members->count];
        member->layer = NULL;
        if (next < run->layers.count && run->layers.items[next]->id == member->id) {
            show(member, run, run->layers.items[next++]);
        }
    }
    for (; next < run->layers.count; members->count++) {
        members->items[members->count] = (struct pass_layer){0};
        show(&members->items[members->count], run, run->layers.items[next++]);
    }
    memset(reordered, 0, run->layers.count * sizeof *reordered);
    if (!*keeps_ranks) {
        bool backwards = find_reordered(map, pass, run, true, NULL) < find_reordered(map, pass, run, false, NULL);
        find_reordered(map, pass, run, backwards, reordered);
    }
    return true;
}
