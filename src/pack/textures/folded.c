#include "pack/textures/folded.h"

/// Tables are many and mostly small, so their rows are short. Every driver allows 256 layers.
enum { ATLAS_BITS = 11, TABLE_BITS = 9, MOST_LAYERS = 256, MOST_TEXELS = 1 << 28 };

unsigned tti_folded_bits(const struct device *device, enum texel_format format) {
    unsigned bits = format == TEXEL_COLOR ? ATLAS_BITS : TABLE_BITS;
    while (1 << bits > device->max_side) {
        bits--;
    }
    return bits;
}

size_t tti_folded_limit(const struct device *device, enum texel_format format) {
    return (size_t)min64((int64_t)MOST_LAYERS << 2 * tti_folded_bits(device, format), MOST_TEXELS);
}

/// A table doubles, and the atlas, which may be large, does not; see past_power_of_two().
static int64_t rows_for(enum texel_format format, int64_t least) {
    int64_t rows = format == TEXEL_COLOR ? past_power_of_two(least) : 1;
    while (rows < least) {
        rows *= 2;
    }
    return rows;
}

bool tti_folded_reserve(struct device *device, struct texture *texture, size_t texels, twotri_error *error) {
    size_t held = texture_texels(texture), limit = tti_folded_limit(device, texture->format);
    if (texels <= held) {
        return true;
    }
    if (texels > limit) {
        return FAIL(error, TWOTRI_ERROR_LIMIT, "the view needs a table of %zu texels, past the limit of %zu", texels,
                    limit);
    }
    int64_t side = (int64_t)1 << tti_folded_bits(device, texture->format);
    int64_t count = min64(max64((int64_t)texels, (int64_t)(held + held / 4)), (int64_t)limit);
    struct texture grown = {.format = texture->format,
                            .width = (int32_t)side,
                            .height = (int32_t)min64(rows_for(texture->format, ceil_div(count, side)), side),
                            .layers = (int32_t)ceil_div(count, side * side)};
    bool ok = device->create(device, &grown, error);
    for (int32_t layer = 0; ok && layer < texture->layers; layer++) {
        ok = device->copy(device, (struct copy){texture, &grown, {0, 0, side, texture->height}, layer, {0, 0}}, error);
    }
    device_release(device, ok ? texture : &grown);
    *texture = ok ? grown : *texture;
    return ok;
}

bool tti_folded_write(struct device *device, const struct texture *texture, size_t first, const void *texels,
                      size_t count, twotri_error *error) {
    int64_t side = texture->width;
    const char *from = texels;
    for (int64_t at = (int64_t)first, end = at + (int64_t)count; at < end;) {
        int64_t x = at % side, y = at / side % side;
        int64_t width = min64(end - at, side - x);
        int64_t rows = width == side ? min64((end - at) / side, side - y) : 1;
        struct upload upload = {{x, y, x + width, y + rows}, (int32_t)(at / (side * side)), from, (size_t)width};
        if (!device_write(device, texture, upload, error)) {
            return false;
        }
        at += width * rows;
        from += (size_t)(width * rows) * texel_words(texture->format) * sizeof(uint32_t);
    }
    return true;
}
