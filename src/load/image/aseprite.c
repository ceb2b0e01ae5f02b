#include "load/image/aseprite.h"

#include "base/numbers.h"
#include "load/state/memory.h"

#include <libdeflate.h>

enum { OLD_PALETTE = 0x0004, LAYER = 0x2004, CEL = 0x2005, PALETTE = 0x2019, TILESET = 0x2023, FRAME = 0xF1FA };
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { LAYERS_HAVE_OPACITY = 1, GROUPS_HAVE_OPACITY = 2 };
enum {
    GROUP_LAYER = 1,
    TILEMAP_LAYER = 2,
    RAW_CEL = 0,
    PACKED_CEL = 2,
    TILEMAP_CEL = 3,
    TILESET_IS_LINKED = 1,
    TILESET_HAS_TILES = 2
};
/// The file's header and the first frame's.
enum { ASEPRITE_HEADERS_SIZE = 144 };
/// All cels together may be this many times the largest image.
enum { CEL_ALLOWANCE = 4 };

/// Reading past its end gives zeros, and sets `*truncated`.
struct cursor {
    const uint8_t *at;
    size_t left;
    bool *truncated;
};

struct layer {
    uint32_t flags, level, tileset;
    size_t parent;  ///< 1 + its index; 0 for none.
    double opacity; ///< With that of its groups; 0 if it is hidden.
    bool blends;
};

struct cel {
    uint32_t layer, kind;
    int64_t z;
    struct xy at;
    double opacity;
    struct cursor data;
};

struct sprite {
    struct load *load;
    const struct image_header *header;
    uint32_t flags, pixel_bytes, clear_index;
    twotri_color palette[256];
    twotri_color *pixels;
    ARRAY(struct layer) layers;
    ARRAY(struct cel) cels;
    ARRAY(struct cursor) tilesets; ///< Their chunks, in order of id.
    uint64_t work;
    bool truncated, has_palette, blends;
};

static struct cursor take_bytes(struct cursor *cursor, uint64_t size) {
    *cursor->truncated |= size > cursor->left;
    struct cursor part = {cursor->at, size > cursor->left ? 0 : (size_t)size, cursor->truncated};
    cursor->at += part.left;
    cursor->left -= part.left;
    return part;
}

static uint32_t number(struct cursor *cursor, size_t size) {
    struct cursor bytes = take_bytes(cursor, size);
    uint32_t value = 0;
    while (bytes.left > 0) {
        value = value << 8 | bytes.at[--bytes.left];
    }
    return value;
}

static twotri_color read_color(struct cursor *cursor, size_t size) {
    uint32_t bits = number(cursor, size);
    return (twotri_color){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                          size == 4 ? (uint8_t)(bits >> 24) : 255};
}

bool tti_aseprite_measure(struct load *load, struct image_header *header) {
    const uint8_t *bytes = header->file->bytes;
    return (header->file->size >= ASEPRITE_HEADERS_SIZE || BROKEN(load, "the Aseprite image ends too early")) &&
           tti_image_set_size(load, header, bytes[8] | bytes[9] << 8, bytes[10] | bytes[11] << 8);
}

static void read_palette(struct sprite *sprite, struct cursor chunk) {
    take_bytes(&chunk, 4);
    uint32_t index = number(&chunk, 4);
    uint32_t last = number(&chunk, 4);
    take_bytes(&chunk, 8);
    for (; index <= last && index < COUNT_OF(sprite->palette); index++) {
        bool named = number(&chunk, 2) & 1;
        sprite->palette[index] = read_color(&chunk, 4);
        take_bytes(&chunk, named ? number(&chunk, 2) : 0);
    }
    sprite->has_palette = true;
}

static void read_old_palette(struct sprite *sprite, struct cursor chunk) {
    size_t index = 0;
    for (uint32_t packets = number(&chunk, 2); packets > 0 && !sprite->truncated; packets--) {
        index += number(&chunk, 1);
        for (uint32_t count = (number(&chunk, 1) + 255) % 256 + 1; count > 0; count--) {
            sprite->palette[index++ % COUNT_OF(sprite->palette)] = read_color(&chunk, 3);
        }
    }
}

static void read_layer_chunk(struct sprite *sprite, struct cursor chunk) {
    struct layer layer = {.flags = number(&chunk, 2), .parent = sprite->layers.count};
    uint32_t kind = number(&chunk, 2);
    layer.level = number(&chunk, 2);
    take_bytes(&chunk, 4);
    bool has_opacity = sprite->flags & (kind == GROUP_LAYER ? GROUPS_HAVE_OPACITY : LAYERS_HAVE_OPACITY);
    layer.blends = number(&chunk, 2) != 0;
    layer.opacity = number(&chunk, 1) / 255.0;
    take_bytes(&chunk, 3);
    take_bytes(&chunk, number(&chunk, 2));
    layer.tileset = kind == TILEMAP_LAYER ? number(&chunk, 4) : 0;
    while (layer.parent && sprite->layers.items[layer.parent - 1].level >= layer.level) {
        layer.parent = sprite->layers.items[layer.parent - 1].parent;
    }
    layer.opacity = (layer.flags & (LAYER_VISIBLE | LAYER_REFERENCE)) != LAYER_VISIBLE ? 0
                    : has_opacity                                                      ? layer.opacity
                                                                                       : 1;
    if (layer.parent) {
        layer.opacity *= sprite->layers.items[layer.parent - 1].opacity;
        layer.blends |= sprite->flags & GROUPS_HAVE_OPACITY && sprite->layers.items[layer.parent - 1].blends;
    }
    (void)PUSH(sprite->load, sprite->layers, layer);
}

static void read_cel(struct sprite *sprite, struct cursor chunk) {
    struct cel cel = {.layer = number(&chunk, 2)};
    cel.at.x = (int16_t)number(&chunk, 2);
    cel.at.y = (int16_t)number(&chunk, 2);
    cel.opacity = number(&chunk, 1) / 255.0;
    cel.kind = number(&chunk, 2);
    cel.z = (int16_t)number(&chunk, 2);
    take_bytes(&chunk, 5);
    cel.data = chunk;
    (void)PUSH(sprite->load, sprite->cels, cel);
}

static void read_first_frame(struct sprite *sprite) {
    struct load *load = sprite->load;
    struct cursor file = {sprite->header->file->bytes, sprite->header->file->size, &sprite->truncated};
    take_bytes(&file, 12);
    uint32_t depth = number(&file, 2);
    sprite->pixel_bytes = depth / 8;
    sprite->flags = number(&file, 4);
    take_bytes(&file, 10);
    sprite->clear_index = number(&file, 1);
    take_bytes(&file, 99);
    struct cursor frame = take_bytes(&file, (uint64_t)number(&file, 4) - 4);
    if (!sprite->truncated && (number(&frame, 2) != FRAME || (depth != 8 && depth != 16 && depth != 32))) {
        (void)BROKEN(load, "the Aseprite image is damaged: its header is wrong");
    }
    take_bytes(&frame, 10);
    while (frame.left > 0 && !sprite->truncated && !load->failed) {
        struct cursor chunk = take_bytes(&frame, (uint64_t)number(&frame, 4) - 4);
        uint32_t kind = number(&chunk, 2);
        if (kind == PALETTE) {
            read_palette(sprite, chunk);
        } else if (kind == OLD_PALETTE && !sprite->has_palette) {
            read_old_palette(sprite, chunk);
        } else if (kind == LAYER) {
            read_layer_chunk(sprite, chunk);
        } else if (kind == CEL) {
            read_cel(sprite, chunk);
        } else if (kind == TILESET) {
            (void)PUSH(load, sprite->tilesets, chunk);
        }
    }
}

static bool count_work(struct sprite *sprite, uint64_t pixels) {
    sprite->work += pixels;
    return sprite->work / CEL_ALLOWANCE <= sprite->load->options.limits.image_pixels ||
           PAST_LIMIT(sprite->load, image_pixels, "the layers of the Aseprite image are too large");
}

/// Free the result with heap_free().
static uint8_t *unpack(struct sprite *sprite, struct cursor data, uint64_t count, size_t size) {
    struct load *load = sprite->load;
    uint8_t *bytes = !sprite->truncated && count_work(sprite, count) ? tti_allocate(load, count, size) : NULL;
    struct libdeflate_decompressor *decompressor = bytes ? libdeflate_alloc_decompressor() : NULL;
    if (bytes && (decompressor || OUT_OF_MEMORY(load)) &&
        libdeflate_zlib_decompress(decompressor, data.at, data.left, bytes, (size_t)count * size, NULL) !=
            LIBDEFLATE_SUCCESS) {
        (void)BROKEN(load, "the Aseprite image is damaged: its pixels cannot be unpacked");
    }
    libdeflate_free_decompressor(decompressor);
    return bytes;
}

static void put_pixel(struct sprite *sprite, const struct cel *cel, struct xy at, const uint8_t *bytes) {
    const struct layer *layer = &sprite->layers.items[cel->layer];
    twotri_color front = sprite->pixel_bytes == 4   ? (twotri_color){bytes[0], bytes[1], bytes[2], bytes[3]}
                         : sprite->pixel_bytes == 2 ? (twotri_color){bytes[0], bytes[0], bytes[0], bytes[1]}
                                                    : sprite->palette[*bytes];
    bool clear = sprite->pixel_bytes == 1 && *bytes == sprite->clear_index && !(layer->flags & LAYER_BACKGROUND);
    if (clear || !front.a || at.x < 0 || at.y < 0 || at.x >= sprite->header->width || at.y >= sprite->header->height) {
        return;
    }
    twotri_color *back = &sprite->pixels[at.y * sprite->header->width + at.x];
    double over = front.a * cel->opacity * layer->opacity;
    double under = back->a * (1 - over / 255);
    double alpha = over + under;
    sprite->blends |= layer->blends && back->a;
    *back = (twotri_color){(uint8_t)round_half_up((front.r * over + back->r * under) / alpha),
                           (uint8_t)round_half_up((front.g * over + back->g * under) / alpha),
                           (uint8_t)round_half_up((front.b * over + back->b * under) / alpha),
                           (uint8_t)round_half_up(alpha)};
}

/// `flips` has the bits for x, y and the diagonal, lowest first.
static void put_picture(struct sprite *sprite, const struct cel *cel, struct xy at, struct xy size,
                        const uint8_t *bytes, unsigned flips) {
    for (int64_t y = 0; y < size.y; y++) {
        for (int64_t x = 0; x < size.x; x++, bytes += sprite->pixel_bytes) {
            struct xy to = flips & 4 ? (struct xy){y, x} : (struct xy){x, y};
            to = (struct xy){at.x + (flips & 1 ? size.x - 1 - to.x : to.x),
                             at.y + (flips & 2 ? size.y - 1 - to.y : to.y)};
            put_pixel(sprite, cel, to, bytes);
        }
    }
}

static void put_tilemap(struct sprite *sprite, const struct cel *cel, struct cursor data, struct xy cells) {
    struct load *load = sprite->load;
    uint32_t index = sprite->layers.items[cel->layer].tileset;
    struct cursor set = index < sprite->tilesets.count ? sprite->tilesets.items[index] : take_bytes(&data, 0);
    take_bytes(&set, 4);
    uint32_t flags = number(&set, 4);
    uint64_t count = number(&set, 4);
    struct xy size = {number(&set, 2), 0};
    size.y = number(&set, 2);
    take_bytes(&set, 16);
    take_bytes(&set, number(&set, 2));
    take_bytes(&set, flags & TILESET_IS_LINKED ? 8 : 0);
    if (number(&data, 2) != 32 || !(flags & TILESET_HAS_TILES)) {
        tti_warn(load, "a tilemap layer is left out, since its tiles are not in the file");
        return;
    }
    uint32_t masks[4];
    for (size_t i = 0; i < COUNT_OF(masks); i++) {
        masks[i] = number(&data, 4);
    }
    take_bytes(&data, 10);
    uint64_t area = (uint64_t)(size.x * size.y);
    uint8_t *tiles = unpack(sprite, take_bytes(&set, number(&set, 4)), count * area, sprite->pixel_bytes);
    uint8_t *ids = tiles ? unpack(sprite, data, (uint64_t)(cells.x * cells.y), 4) : NULL;
    for (int64_t i = 0; ids && !load->failed && i < cells.x * cells.y; i++) {
        uint32_t tile = number(&(struct cursor){ids + 4 * i, 4, &sprite->truncated}, 4);
        unsigned flips = (tile & masks[1] ? 1u : 0) | (tile & masks[2] ? 2u : 0) | (tile & masks[3] ? 4u : 0);
        struct xy at = {cel->at.x + i % cells.x * size.x, cel->at.y + i / cells.x * size.y};
        if ((tile & masks[0]) < count && count_work(sprite, area + 1)) {
            put_picture(sprite, cel, at, size, tiles + (tile & masks[0]) * area * sprite->pixel_bytes, flips);
        }
    }
    heap_free(&load->heap, ids);
    heap_free(&load->heap, tiles);
}

static void put_cel(struct sprite *sprite, const struct cel *cel) {
    struct cursor data = cel->data;
    struct xy size = {number(&data, 2), 0};
    size.y = number(&data, 2);
    uint64_t count = (uint64_t)(size.x * size.y);
    if (cel->kind == TILEMAP_CEL) {
        put_tilemap(sprite, cel, data, size);
        return;
    }
    uint8_t *unpacked = cel->kind == PACKED_CEL ? unpack(sprite, data, count, sprite->pixel_bytes) : NULL;
    const uint8_t *bytes = cel->kind == RAW_CEL ? take_bytes(&data, count * sprite->pixel_bytes).at : unpacked;
    if (bytes && count && !sprite->truncated && !sprite->load->failed) {
        put_picture(sprite, cel, cel->at, size, bytes, 0);
    }
    heap_free(&sprite->load->heap, unpacked);
}

/// A cel's z moves it that many layers up.
static int by_depth(const void *a, const void *b) {
    const struct cel *first = a;
    const struct cel *second = b;
    int64_t apart = (first->layer + first->z) - (second->layer + second->z);
    return (int)(apart ? apart : first->z - second->z);
}

void tti_aseprite_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user) {
    size_t count = (size_t)header->width * (size_t)header->height;
    struct sprite sprite = {.load = load, .header = header, .pixels = tti_allocate(load, count, sizeof(twotri_color))};
    if (!sprite.pixels) {
        return;
    }
    memset(sprite.pixels, 0, count * sizeof *sprite.pixels);
    read_first_frame(&sprite);
    if (sprite.cels.count) {
        qsort(sprite.cels.items, sprite.cels.count, sizeof *sprite.cels.items, by_depth);
    }
    for (size_t i = 0; i < sprite.cels.count && !sprite.truncated && !load->failed; i++) {
        const struct cel *cel = &sprite.cels.items[i];
        if (cel->layer < sprite.layers.count && cel->opacity * sprite.layers.items[cel->layer].opacity > 1e-6) {
            put_cel(&sprite, cel);
        }
    }
    if (sprite.blends) {
        tti_warn(load, "the blend modes of its layers are drawn as normal");
    }
    if (!load->failed && (!sprite.truncated || BROKEN(load, "the Aseprite image is damaged or ends too early"))) {
        sink(load, user, (const uint8_t *)sprite.pixels);
    }
    heap_free(&load->heap, sprite.pixels);
    heap_free(&load->heap, sprite.layers.items);
    heap_free(&load->heap, sprite.cels.items);
    heap_free(&load->heap, sprite.tilesets.items);
}
