// Pixels that tilesets, layers, sprites and fonts share.
#ifndef TWOTRI_MAP_IMAGE_H
#define TWOTRI_MAP_IMAGE_H

#include "base/shared.h"

struct twotri_image {
    struct heap heap;
    ref_count refs;
    /// One for all of `refs`, and one for each renderer that knows the image by its address. These keep only this
    /// struct.
    ref_count weak_refs;
    twotri_image_desc desc;
    uint8_t *pixels;
    uint64_t revision;       ///< Counts the edits of its pixels,
    uint64_t cover_revision; ///< and those after which a fully transparent pixel no longer was.
    /// The revision of each band of rows; NULL until the first edit. A band is a tile of a sheet, or else one row.
    uint64_t *band_revisions;
    int32_t band_height;
};
ASSERT_STARTS_AS_SHARED(twotri_image);

/// A rectangle of an image.
struct subimage {
    const twotri_image *image;
    twotri_area source;
};

/// The pixels are left for the caller to fill.
twotri_image *tti_image_allocate(twotri_allocator allocator, int32_t width, int32_t height, twotri_error *error);
/// Replaces an empty `source` by the whole image, and fails if it is not inside the image.
bool tti_image_check_source(const twotri_image *image, twotri_area *source, twotri_error *error);

/// The revision of the last edit to the subimage's rows.
uint64_t tti_subimage_revision(struct subimage subimage);

void tti_image_release_weak(const twotri_image *image);

static inline void image_retain_weak(const twotri_image *image) {
    refs_add(&image->weak_refs, 1);
}

static inline bool image_is_gone(const twotri_image *image) {
    return refs_add(&image->refs, 0) == 0;
}

static inline void image_retain(const twotri_image *image) {
    shared_retain((twotri_image *)image);
}

static inline void image_release(const twotri_image *image) {
    twotri_image_destroy((twotri_image *)image);
}

/// How many texels of the image come before the subimage's top left.
static inline size_t subimage_offset(struct subimage subimage) {
    return (size_t)subimage.source.y * (size_t)subimage.image->desc.width + (size_t)subimage.source.x;
}

static inline const uint8_t *subimage_texel(struct subimage subimage, int64_t u, int64_t v) {
    return subimage.image->pixels + 4 * (subimage_offset(subimage) + (size_t)(v * subimage.image->desc.width + u));
}

#endif
