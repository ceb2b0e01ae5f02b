#include "map/tiles/image.h"

#include "base/numbers.h"

twotri_image *tti_image_allocate(twotri_allocator allocator, int32_t width, int32_t height, twotri_error *error) {
    twotri_image *image = heap_new_owner(allocator, sizeof *image, error);
    if (!image) {
        return NULL;
    }
    image_retain(image);
    image_retain_weak(image);
    size_t stride = (size_t)width * 4;
    image->pixels = heap_raw(&image->heap, (size_t)height, stride);
    if (!image->pixels) {
        twotri_image_destroy(image);
        fail_memory(error);
        return NULL;
    }
    image->band_height = 1;
    image->desc = (twotri_image_desc){
        .pixels = image->pixels, .width = width, .height = height, .stride = stride, .allocator = allocator};
    return image;
}

static bool check_image_desc(const twotri_image_desc *desc, twotri_error *error) {
    if (!desc || !desc->pixels) {
        return FAIL_ARGUMENT(error, "an image needs pixels");
    }
    if (desc->width < 1 || desc->height < 1 || desc->width > TWOTRI_MAX_SIDE || desc->height > TWOTRI_MAX_SIDE) {
        return FAIL_ARGUMENT(error, "the image is %dx%d pixels, but each side must be from 1 to %d", desc->width,
                             desc->height, TWOTRI_MAX_SIDE);
    }
    return !desc->stride || desc->stride >= (size_t)desc->width * 4 ||
           FAIL_ARGUMENT(error, "a stride of %zu bytes is less than a row of %d pixels", desc->stride, desc->width);
}

static void apply_color_key(uint8_t *row, int32_t width, twotri_color key) {
    for (int32_t x = 0; x < width; x++, row += 4) {
        if (row[0] == key.r && row[1] == key.g && row[2] == key.b && row[3] == UINT8_MAX) {
            memset(row, 0, 4);
        }
    }
}

twotri_image *twotri_image_create(const twotri_image_desc *desc, twotri_error *error) {
    if (!check_image_desc(desc, error)) {
        return NULL;
    }
    twotri_image *image = tti_image_allocate(desc->allocator, desc->width, desc->height, error);
    for (size_t y = 0; image && y < (size_t)desc->height; y++) {
        size_t stride = image->desc.stride;
        uint8_t *row =
            memcpy(image->pixels + y * stride, desc->pixels + y * (desc->stride ? desc->stride : stride), stride);
        if (desc->has_color_key) {
            apply_color_key(row, desc->width, desc->color_key);
        }
    }
    return image;
}

void twotri_image_destroy(twotri_image *image) {
    if (image && refs_add(&image->refs, -1) == 0) {
        heap_free(&image->heap, image->pixels);
        heap_free(&image->heap, image->band_revisions);
        tti_image_release_weak(image);
    }
}

void tti_image_release_weak(const twotri_image *image) {
    if (refs_add(&image->weak_refs, -1) == 0) {
        heap_free((struct heap *)&image->heap, image);
    }
}

const twotri_image_desc *twotri_image_describe(const twotri_image *image) {
    return &image->desc;
}

bool tti_image_check_source(const twotri_image *image, twotri_area *source, twotri_error *error) {
    twotri_area whole = {0, 0, image->desc.width, image->desc.height};
    if (source->width >= 0 && source->height >= 0 && box_is_empty(box_of_area(*source))) {
        *source = whole;
    }
    if (source->width < 0 || source->height < 0 || !box_contains(box_of_area(whole), box_of_area(*source))) {
        return FAIL_ARGUMENT(error, "the rectangle %dx%d at (%d, %d) is not inside its image of %dx%d pixels",
                             source->width, source->height, source->x, source->y, whole.width, whole.height);
    }
    return source->height <= TWOTRI_MAX_SIDE ||
           FAIL_ARGUMENT(error, "a rectangle of an image is at most %d pixels high", TWOTRI_MAX_SIDE);
}

uint64_t tti_subimage_revision(struct subimage subimage) {
    const twotri_image *image = subimage.image;
    struct box bands = box_divided(box_of_area(subimage.source), 1, image->band_height);
    uint64_t latest = 0;
    for (int64_t band = bands.y0; image->band_revisions && band < bands.y1; band++) {
        latest = image->band_revisions[band] > latest ? image->band_revisions[band] : latest;
    }
    return latest;
}
