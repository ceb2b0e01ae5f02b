#include "pack/far/miniature.h"

#include "layout.h"
#include "pack/far/samples.h"
#include "pack/far/silhouette.h"
#include "pack/index/entries.h"

#define CHANNEL_PAIR 0x00FF00FFU

enum { FLIP_SHIFT = 29, WHOLE = 256 };

struct painter {
    const struct miniature *tiles;
    bool styled;
    uint32_t colors[TT_ENTRY_RANKS][4]; ///< Premultiplied, out of WHOLE.
    uint8_t flipped[8][MINIATURE_TEXELS];
};

static void make_silhouettes(struct miniature *miniature, struct subimage picture) {
    const int64_t side = (int64_t)MINIATURE_SIDE * SILHOUETTE_SIDE;
    twotri_area size = picture.source;
    miniature->ragged = false;
    for (int i = 0; i < MINIATURE_TEXELS; i++) {
        uint32_t bits = 0;
        for (int part = 0; part < SILHOUETTE_PARTS; part++) {
            int64_t x = i % MINIATURE_SIDE * SILHOUETTE_SIDE + part % SILHOUETTE_SIDE;
            int64_t y = i / MINIATURE_SIDE * SILHOUETTE_SIDE + part / SILHOUETTE_SIDE;
            const uint8_t *texel =
                subimage_texel(picture, (2 * x + 1) * size.width / (2 * side), (2 * y + 1) * size.height / (2 * side));
            bits |= (uint32_t)(texel[3] != 0) << part;
        }
        miniature->silhouettes[i] = (uint16_t)(bits || !miniature->texels[i] ? bits : FULL_SILHOUETTE);
        miniature->ragged |= bits && bits != FULL_SILHOUETTE;
    }
}

static bool make_miniatures(struct packer *packer, const struct palette *palette, miniature_list *miniatures) {
    if (!ARRAY_RESERVE(packer->heap, *miniatures, palette->tiles.count)) {
        return false;
    }
    for (; miniatures->count < palette->tiles.count; miniatures->count++) {
        struct miniature *miniature = &miniatures->items[miniatures->count];
        struct subimage picture = palette->tiles.items[miniatures->count].first;
        struct xy size = {picture.source.width, picture.source.height};
        size_t floats = 4 * (size_t)(size.x * size.y);
        if (!ARRAY_RESERVE(packer->heap, packer->samples, floats)) {
            return false;
        }
        float *sample = memset(packer->samples.items, 0, floats * sizeof(float));
        const float plain[4] = {1 / 255.0F, 1 / 255.0F, 1 / 255.0F, 1 / 255.0F};
        for (int64_t i = 0; i < size.x * size.y; i++, sample += 4) {
            put_behind(sample, subimage_texel(picture, i % size.x, i / size.x), plain, TWOTRI_BLEND_NORMAL);
        }
        tti_reduce(packer->samples.items, size, miniature->texels, (struct xy){MINIATURE_SIDE, MINIATURE_SIDE});
        tti_reduce(packer->samples.items, size, &miniature->mean, (struct xy){1, 1});
        make_silhouettes(miniature, picture);
    }
    return true;
}

static void set_up(struct painter *painter, const struct pass *pass, const miniature_list *miniatures) {
    painter->tiles = miniatures->items;
    painter->styled = pass->layout.styled;
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        const double *color = pass->layers.items[rank].color;
        for (int c = 0; c < 4; c++) {
            painter->colors[rank][c] = (uint32_t)lround(WHOLE * color[3] * (c < 3 ? color[c] : 1));
        }
    }
    for (uint32_t flips = 0; flips < 8; flips++) {
        for (int i = 0; i < MINIATURE_TEXELS; i++) {
            int x = flips << FLIP_SHIFT & TT_ENTRY_FLIP_X ? 3 - i % MINIATURE_SIDE : i % MINIATURE_SIDE;
            int y = flips << FLIP_SHIFT & TT_ENTRY_FLIP_Y ? 3 - i / MINIATURE_SIDE : i / MINIATURE_SIDE;
            bool swapped = flips << FLIP_SHIFT & TT_ENTRY_FLIP_DIAGONAL;
            painter->flipped[flips][i] = (uint8_t)(swapped ? x * MINIATURE_SIDE + y : y * MINIATURE_SIDE + x);
        }
    }
}

static const struct miniature *tile_of(const struct painter *painter, uint32_t entry) {
    return &painter->tiles[(entry & TT_ENTRY_ADDRESS) - 1];
}

static const uint32_t *color_of(const struct painter *painter, uint32_t entry) {
    return painter->colors[(entry >> TT_ENTRY_RANK_SHIFT) % TT_ENTRY_RANKS];
}

static uint32_t tinted(uint32_t texel, const uint32_t color[4]) {
    uint32_t result = 0;
    for (int c = 0; c < 4; c++) {
        result |= ((texel >> 8 * c & 255U) * color[c] + WHOLE / 2) / WHOLE << 8 * c;
    }
    return result;
}

/// Two channels at once, each times `factor` / 255, rounded.
static uint32_t scaled_pair(uint32_t pair, uint32_t factor) {
    uint32_t product = pair * factor + 0x00800080U;
    return (product + (product >> 8 & CHANNEL_PAIR)) >> 8 & CHANNEL_PAIR;
}

/// Returns whether the result hides all behind it. `silhouettes` are those of `front`, or NULL if they do not matter.
static bool put_miniature_behind(const struct painter *painter, uint32_t entry, uint32_t *front,
                                 uint32_t *silhouettes) {
    const struct miniature *tile = tile_of(painter, entry);
    const uint32_t *miniature = tile->texels;
    uint32_t back[MINIATURE_TEXELS];
    memcpy(back, miniature, sizeof back);
    for (int i = 0; (entry >> FLIP_SHIFT || painter->styled) && i < MINIATURE_TEXELS; i++) {
        uint32_t texel = miniature[painter->flipped[entry >> FLIP_SHIFT][i]];
        back[i] = painter->styled ? tinted(texel, color_of(painter, entry)) : texel;
    }
    uint32_t showing[MINIATURE_TEXELS];
    for (int i = 0; i < MINIATURE_TEXELS; i++) {
        showing[i] = ~front[i] >> 24;
    }
    for (int i = 0; silhouettes && i < MINIATURE_TEXELS; i++) {
        uint32_t silhouette = flipped_silhouette(tile->silhouettes[painter->flipped[entry >> FLIP_SHIFT][i]], entry);
        showing[i] = share_showing(silhouettes[i], front[i] >> 24, silhouette, back[i] >> 24);
        silhouettes[i] |= silhouette;
    }
    uint32_t all = UINT32_MAX;
    for (int i = 0; i < MINIATURE_TEXELS; i++) {
        front[i] += scaled_pair(back[i] & CHANNEL_PAIR, showing[i]) +
                    (scaled_pair(back[i] >> 8 & CHANNEL_PAIR, showing[i]) << 8);
        all &= front[i];
    }
    return all >> 24 == UINT8_MAX;
}

/// The mean of a block of `width` by `height` texels, which is 2^`bits` in all.
static inline uint32_t mean_of(const uint32_t *texels, int width, int height, int bits) {
    uint32_t low = 0x00010001U << (bits - 1), high = low;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            low += texels[y * MINIATURE_SIDE + x] & CHANNEL_PAIR;
            high += texels[y * MINIATURE_SIDE + x] >> 8 & CHANNEL_PAIR;
        }
    }
    return (low >> bits & CHANNEL_PAIR) | (high >> bits & CHANNEL_PAIR) << 8;
}

static uint32_t entry_at(const uint32_t *entries, size_t depth) {
    return entries[depth / 4 * 4 * PAGE_BINS + depth % 4];
}

static void composite_bin(const struct painter *painter, const uint32_t *entries, size_t layers, struct xy size,
                          uint32_t *texels, size_t stride) {
    size_t count = 0, ragged = 0;
    for (; count < layers && entry_at(entries, count); count++) {
        ragged += tile_of(painter, entry_at(entries, count))->ragged;
    }
    uint32_t front[MINIATURE_TEXELS] = {0}, silhouettes[MINIATURE_TEXELS] = {0};
    for (size_t i = 0; i < count; i++) {
        if (put_miniature_behind(painter, entry_at(entries, i), front, ragged > 1 ? silhouettes : NULL)) {
            break;
        }
    }
    if (size.x * size.y == 1) {
        *texels = mean_of(front, MINIATURE_SIDE, MINIATURE_SIDE, 4);
        return;
    }
    int width = MINIATURE_SIDE / (int)size.x, height = MINIATURE_SIDE / (int)size.y;
    for (int y = 0; y < size.y; y++) {
        for (int x = 0; x < size.x; x++) {
            texels[(size_t)y * stride + (size_t)x] =
                mean_of(front + y * height * MINIATURE_SIDE + x * width, width, height, size.x == size.y ? 2 : 3);
        }
    }
}

bool tti_paint_miniatures(struct packer *packer, const struct pass *pass, miniature_list *miniatures, struct box bins,
                          struct xy size, uint32_t *texels) {
    if (!ARRAY_RESERVE(packer->heap, packer->entries, (size_t)PAGE_BINS * 4 * (size_t)entry_planes(pass)) ||
        !make_miniatures(packer, &pass->palette, miniatures)) {
        return out_of_memory(packer);
    }
    size_t width = (size_t)box_width(bins), words = texel_words(entry_format(pass));
    struct refill refill = {.units = bins,
                            .words = packer->entries.items,
                            .row_words = width * words,
                            .plane_words = (size_t)4 * PAGE_BINS};
    tti_pack_entries(pass, &refill, true);
    struct painter painter;
    set_up(&painter, pass, miniatures);
    size_t stride = width * (size_t)size.x;
    bool one_texel = size.x * size.y == 1;
    for (size_t y = 0; y < (size_t)box_height(bins); y++) {
        for (size_t x = 0; x < width; x++) {
            const uint32_t *entries = refill.words + (y * width + x) * words;
            uint32_t *texel = texels + y * (size_t)size.y * stride + x * (size_t)size.x;
            if (one_texel && (words == 1 || !entries[1])) {
                uint32_t mean = *entries ? tile_of(&painter, *entries)->mean : 0;
                *texel = painter.styled ? tinted(mean, color_of(&painter, *entries)) : mean;
            } else {
                composite_bin(&painter, entries, pass->layers.count, size, texel, stride);
            }
        }
    }
    return true;
}
