// Replacing the pixels of an image or a tile.
#include "base/numbers.h"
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
    copy->band_height = tileset->strip->band_height;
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

bool twotri_image_set_pixels(twotri_image *image, twotri_area area, const uint8_t *pixels, twotri_error *error) {
    const twotri_image_desc *desc = &image->desc;
    if (area.width < 0 || area.height < 0 ||
        !box_contains((struct box){0, 0, desc->width, desc->height}, box_of_area(area))) {
        return FAIL_ARGUMENT(error, "the rectangle %dx%d at (%d, %d) is not inside its image of %dx%d pixels",
                             area.width, area.height, area.x, area.y, desc->width, desc->height);
    }
    if (!area.width || !area.height) {
        return true;
    }
    if (!pixels) {
        return FAIL_ARGUMENT(error, "the new pixels are NULL");
    }
    if (!image->band_revisions) {
        image->band_revisions =
            heap_zeroed(&image->heap, (size_t)(desc->height / image->band_height), sizeof(uint64_t));
        if (!image->band_revisions) {
            return fail_memory(error);
        }
    }
    size_t row_bytes = 4 * (size_t)area.width;
    uint8_t *row = image->pixels + 4 * subimage_offset((struct subimage){image, area});
    bool covers = false;
    image->revision++;
    for (int32_t y = area.y; y < area.y + area.height; y++, row += desc->stride, pixels += row_bytes) {
        covers = covers || covers_more(row, pixels, row_bytes);
        memmove(row, pixels, row_bytes);
        image->band_revisions[y / image->band_height] = image->revision;
    }
    image->cover_revision += covers;
    return true;
}

bool twotri_tileset_set_pixels(twotri_tileset *tileset, uint32_t id, const uint8_t *pixels, twotri_error *error) {
    struct subimage subimage = tti_tile_subimage(tileset, id);
    if (!subimage.image) {
        return FAIL_ARGUMENT(error, "tileset \"%s\" has no tile %u", tileset->desc.name, id);
    }
    if (!pixels) {
        return FAIL_ARGUMENT(error, "the tile's new pixels are NULL");
    }
    if (tileset->strip && shared_has_other_holders(tileset->strip) && !unshare_sheet(tileset, error)) {
        return false;
    }
    twotri_image *image = tileset->strip ? tileset->strip : tti_tileset_record(tileset, id)->own_image;
    if (!image || shared_has_other_holders(image)) {
        return take_own_image(tileset, id, pixels, error);
    }
    return twotri_image_set_pixels(image, subimage.source, pixels, error);
}
