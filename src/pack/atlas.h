// All the images of a renderer's scenes, end to end in one store. An image's address never changes while it lives.
#ifndef TWOTRI_PACK_ATLAS_H
#define TWOTRI_PACK_ATLAS_H

#include "map/map.h"
#include "pack/store.h"

struct atlas_image {
    const twotri_image *image; ///< A weak reference.
    uint32_t address, texels;
    uint64_t revision;
    bool uploaded, queued;
    /// Its allocator is not the renderer's and may go with its map, so it is kept only while it has users.
    bool borrowed;
    ARRAY(const void *) users;
};

struct atlas_gap {
    uint32_t address, texels;
};

struct atlas {
    struct heap *heap;
    struct device *device;
    struct texture store;
    ARRAY(struct atlas_image) images;
    uint32_t *slots; ///< A hash table from an image to its index and 1.
    size_t slot_count;
    ARRAY(struct atlas_gap) gaps;
    ARRAY(const twotri_image *) queue; ///< To upload; held until then.
    size_t end, sweep_at;
};

/// Gives the image a place if it has none, and queues whatever of it is not uploaded. `user` stands for a scene.
bool tti_atlas_place(struct atlas *atlas, const void *user, const twotri_image *image, twotri_error *error);
bool tti_atlas_place_tilesets(struct atlas *atlas, const void *user, const twotri_map *map, twotri_error *error);
/// Of the subimage's top left texel. Its image has been placed.
uint32_t tti_atlas_address(const struct atlas *atlas, struct subimage subimage);
bool tti_atlas_flush(struct atlas *atlas, twotri_error *error);
/// Forgets the borrowed images that only this user placed, and those that no longer exist.
void tti_atlas_leave(struct atlas *atlas, const void *user);
void tti_atlas_free(struct atlas *atlas);

#endif
