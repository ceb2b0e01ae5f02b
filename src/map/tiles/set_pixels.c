// Replacing a tile's pixels.
#include "map/tiles/tileset.h"

/// A collection's tile may share its image with anything, so it gets one of its own before it changes.
static bool take_own_image(twotri_tileset *tileset, uint32_t id, const uint8_t *pixels, twotri_error *error) {
    struct tile_record *record = tti_tileset_record(tileset, id);
    twotri_area source = {0, 0, record->desc.source.width, record->desc.source.height};
    twotri_image_desc desc = {
        .pixels = pixels, .width = source.width, .height = source.height, .allocator = tileset->desc.allocator};
    twotri_image *image = twotri_image_create(&desc, error);
    if (!image) {
        return false;
    }
    image_release(record->desc.image);
    record->desc.image = record->own_image = image;
    record->desc.source = source;
    tileset->revision++;
    return true;
}

/// twotri_tileset_get_tile() hands out the sheet, and whoever has kept it must not see it change.
static bool unshare_sheet(twotri_tileset *tileset, twotri_error *error) {
    const twotri_image_desc *old = &tileset->strip->desc;
    twotri_image *copy = tti_image_allocate(old->allocator, old->width, old->height, error);
    if (!copy) {
        return false;
    }
    memcpy(copy->pixels, old->pixels, old->stride * (size_t)old->height);
    image_release(tileset->strip);
    tileset->strip = copy;
    tileset->revision++;
    return true;
}

static bool covers_more(const uint8_t *before, const uint8_t *after, size_t bytes) {
    for (size_t alpha = 3; alpha < bytes; alpha += 4) {
        if (!before[alpha] && after[alpha]) {
            return true;
        }
    }
    return false;
}

bool twotri_tileset_set_pixels(twotri_tileset *tileset, uint32_t id, const uint8_t *pixels, twotri_error *error) {
    struct subimage subimage = tti_tile_subimage(tileset, id);
    if (!subimage.image) {
        return FAIL_ARGUMENT(error, "tileset \"%s\" has no tile %u", tileset->desc.name, id);
    }
    if (!pixels) {
        return FAIL_ARGUMENT(error, "the tile's new pixels are NULL");
    }
    if (tileset->strip && image_is_shared(tileset->strip) && !unshare_sheet(tileset, error)) {
        return false;
    }
    twotri_image *image = tileset->strip ? tileset->strip : tti_tileset_record(tileset, id)->own_image;
    if (!image || image_is_shared(image)) {
        return take_own_image(tileset, id, pixels, error);
    }
    if (!image->band_revisions) {
        image->band_height = subimage.source.height;
        image->band_revisions =
            heap_zeroed(&image->heap, (size_t)(image->desc.height / image->band_height), sizeof(uint64_t));
        if (!image->band_revisions) {
            return fail_memory(error);
        }
    }
    uint8_t *band = image->pixels + 4 * subimage_offset(subimage);
    size_t bytes = image->desc.stride * (size_t)image->band_height;
    tileset->cover_revision += covers_more(band, pixels, bytes);
    memmove(band, pixels, bytes);
    image->band_revisions[subimage.source.y / image->band_height] = ++image->revision;
    tileset->pixel_revision++;
    return true;
}
