// Where packed data goes. The renderer implements this with GL; packing itself knows no GL.
#ifndef TWOTRI_PACK_DEVICE_H
#define TWOTRI_PACK_DEVICE_H

#include "base/numbers.h"

#include <string.h>

enum texel_format { TEXEL_COLOR, TEXEL_WORD, TEXEL_TWO_WORDS, TEXEL_FOUR_WORDS };

struct texture {
    uint32_t name; ///< 0 while there is none.
    enum texel_format format;
    int32_t width, height;
    int32_t layers; ///< 0 if it is not an array.
};

struct upload {
    struct box box;
    int32_t layer;
    const void *texels;
    size_t stride; ///< In texels.
};

/// A box of one texture goes to the same layer of another.
struct copy {
    const struct texture *from, *to;
    struct box box;
    int32_t layer;
    struct xy corner;
};

struct device {
    /// Gives `texture` a name and storage, whose content is undefined.
    bool (*create)(struct device *device, struct texture *texture, twotri_error *error);
    bool (*write)(struct device *device, const struct texture *texture, struct upload upload, twotri_error *error);
    bool (*copy)(struct device *device, struct copy copy, twotri_error *error);
    void (*destroy)(struct device *device, const struct texture *texture);
    int32_t max_side, max_viewport;
    size_t bytes_written;
};

static inline size_t texel_words(enum texel_format format) {
    return format == TEXEL_FOUR_WORDS ? 4 : format == TEXEL_TWO_WORDS ? 2 : 1;
}

static inline size_t texture_texels(const struct texture *texture) {
    return (size_t)texture->width * (size_t)texture->height * (size_t)max64(texture->layers, 1);
}

static inline size_t texture_bytes(const struct texture *texture) {
    return texture_texels(texture) * texel_words(texture->format) * sizeof(uint32_t);
}

static inline bool is_power_of_two(int64_t value) {
    return (value & (value - 1)) == 0;
}

/// Mesa compiles a shader again when a side of a texture that it reads becomes, or stops being, a power of two.
/// That is a stall in mid game, so the sides that vary are kept to one kind.
static inline int64_t past_power_of_two(int64_t side) {
    return side <= 2 ? 3 : side + is_power_of_two(side);
}

static inline bool device_write(struct device *device, const struct texture *texture, struct upload upload,
                                twotri_error *error) {
    device->bytes_written += (size_t)box_area(upload.box) * texel_words(texture->format) * sizeof(uint32_t);
    return device->write(device, texture, upload, error);
}

static inline void device_release(struct device *device, struct texture *texture) {
    if (texture->name) {
        device->destroy(device, texture);
    }
    *texture = (struct texture){.format = texture->format};
}

/// A texel of TEXEL_FOUR_WORDS, or a uvec4.
struct words {
    uint32_t x, y, z, w;
};

static inline uint32_t float_word(double value) {
    float narrow = (float)(value < -1e30 ? -1e30 : value > 1e30 ? 1e30 : value);
    uint32_t word = 0;
    memcpy(&word, &narrow, sizeof word);
    return word;
}

static inline struct words float_words(double x, double y, double z, double w) {
    return (struct words){float_word(x), float_word(y), float_word(z), float_word(w)};
}

/// Keeps the low 32 bits of each: the shader's arithmetic wraps round too.
static inline struct words whole_words(int64_t x, int64_t y, int64_t z, int64_t w) {
    return (struct words){(uint32_t)x, (uint32_t)y, (uint32_t)z, (uint32_t)w};
}

static inline uint32_t pair_word(int64_t low, int64_t high) {
    return ((uint32_t)low & 0xFFFFU) | (uint32_t)high << 16;
}

#endif
