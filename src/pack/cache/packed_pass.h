// A pass with all that is packed for it.
#ifndef TWOTRI_PACK_PACKED_PASS_H
#define TWOTRI_PACK_PACKED_PASS_H

#include "pack/far/far_level.h"
#include "pack/pages/window_choice.h"

struct packed_pass {
    struct pass pass;
    struct stacks stacks;
    struct far_pictures far_pictures;
    window_list windows;

    /// What it is up to date with.
    struct {
        uint64_t map, atlas;
        struct tile_revisions tiles;
    } revisions;
    animation_set animations_seen; ///< In any view since the map was last edited.

    uint64_t view_key; ///< Of the last view that drew it.
    uint64_t last_draw, draws;
};

/// Adds a window of that shape. It takes over the pages of `old`, which may be NULL, and that is dropped.
struct window *tti_pass_add_window(struct packer *packer, struct packed_pass *packed, struct window shape,
                                   struct window *old);
void tti_pass_drop_window(struct packer *packer, struct packed_pass *packed, struct window *window);
/// Drops the windows whose kind of content is from `first` to `last`.
void tti_pass_drop_windows(struct packer *packer, struct packed_pass *packed, enum content_kind first,
                           enum content_kind last);
/// Drops the palette and all that refers to it or to ranks. Pages of pixels stay.
void tti_pass_drop_index(struct packer *packer, struct packed_pass *packed);
void tti_pass_destroy(struct packer *packer, struct packed_pass *packed);
size_t tti_pass_gpu_bytes(const struct packed_pass *packed);

#endif
