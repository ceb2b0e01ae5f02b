// The tiles and images that a renderer's scenes draw, end to end in one folded texture. Each is uploaded when it is
// first needed, and keeps its address for as long as its image lives and the atlas's generation lasts.
#ifndef TWOTRI_PACK_ATLAS_H
#define TWOTRI_PACK_ATLAS_H

#include "base/sort.h"
#include "map/tiles/tileset.h"
#include "pack/textures/device.h"

/// An image is placed part by part: a tileset's sheet has a part for each tile, and any other image is one part.
struct atlas_image {
    const twotri_image *image; ///< A weak reference.
    uint32_t part_texels;
    uint32_t *addresses; ///< Of each part; 0 if it has no place.
    uint64_t revision;
    /// Its allocator is not the renderer's and may go with its map, so it is kept only while scenes use it.
    bool needs_users;
    ARRAY(const void *) users;
};

struct atlas_upload {
    const twotri_image *image;
    uint32_t part_texels;
    uint32_t first, count, address; ///< Some of the image's texels, and where they go.
    bool is_new;
};

/// All zero but for `heap` and `device` is empty.
struct atlas {
    struct heap *heap;
    struct device *device;
    struct texture texture;
    uint64_t generation; ///< Counts the times that it has started afresh to shrink.

    ARRAY(struct atlas_image) images;
    ARRAY(uint32_t) slots; ///< A hash table from an image to its index plus 1.
    ARRAY(struct atlas_upload) uploads;

    size_t end;      ///< All after it is free,
    sort_list gaps;  ///< and so are these, largest first: minus the size is the key, and the address the index.
    size_t next_gap; ///< The gaps before it are given up until the next sweep.
    size_t kept_texels, new_texels; ///< What the last sweep kept, and what has been placed since.
    unsigned draws;
};

/// Starts a draw, and may start a new generation.
void tti_atlas_begin(struct atlas *atlas);
/// Gives the address of the subimage's top left texel, and queues what must be uploaded for it. `tileset` is NULL
/// unless it is one of that tileset's tiles. `user` stands for a scene.
bool tti_atlas_place(struct atlas *atlas, const void *user, const twotri_tileset *tileset, struct subimage subimage,
                     uint32_t *address, twotri_error *error);
/// Ends a draw that succeeded.
bool tti_atlas_upload(struct atlas *atlas, twotri_error *error);
/// Ends a draw that failed: what it placed loses its place.
void tti_atlas_cancel(struct atlas *atlas);
/// Forgets the images that were kept for this user alone, and those that no longer exist.
void tti_atlas_leave(struct atlas *atlas, const void *user);
void tti_atlas_free(struct atlas *atlas);

#endif
