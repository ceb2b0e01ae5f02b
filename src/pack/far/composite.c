#include "pack/far/composite.h"

#include "pack/far/samples.h"

enum { MOST_PICTURE_TEXELS = 1 << 20, MOST_PICTURES = 1 << 15 };

struct canvas {
    float *samples;
    struct xy size, bin;
    twotri_blend blend;
    int64_t open; ///< Samples that something further back could still change.
};

static inline bool is_open(const float *sample, twotri_blend blend) {
    return blend != TWOTRI_BLEND_NORMAL || sample[3] < 0.9999F;
}

/// Returns whether that closed the sample.
static inline bool paint_sample(float *sample, const uint8_t *pixel, const float color[4], twotri_blend blend) {
    if (!is_open(sample, blend) || !pixel[3]) {
        return false;
    }
    put_behind(sample, pixel, color, blend);
    return !is_open(sample, blend);
}

static void paint_whole(struct canvas *canvas, struct subimage frame, struct affine to_texels, struct box clip,
                        const float color[4]) {
    struct strides strides = whole_strides(to_texels, frame.image->desc.width);
    const uint8_t *pixels = subimage_texel(frame, 0, 0);
    const twotri_blend blend = canvas->blend;
    int64_t closed = 0;
    for (int64_t y = clip.y0; y < clip.y1; y++) {
        float *row = canvas->samples + 4 * y * canvas->size.x;
        for (int64_t x = clip.x0; x < clip.x1; x++) {
            closed += paint_sample(row + 4 * x, pixels + 4 * (strides.first + x * strides.right + y * strides.down),
                                   color, blend);
        }
    }
    canvas->open -= closed;
}

/// The first sample whose middle is at or past a pixel's edge.
static int64_t first_sample(int64_t pixel, int64_t samples, int64_t bin) {
    return ceil_div(2 * pixel * samples - bin, 2 * bin);
}

static void paint_sampled(struct canvas *canvas, struct subimage frame, struct affine to_texels, struct box clip,
                          const float color[4]) {
    struct xy size = canvas->size, bin = canvas->bin;
    to_texels = affine_then(affine_scaling((double)bin.x / (double)size.x, (double)bin.y / (double)size.y), to_texels);
    struct box samples = {first_sample(clip.x0, size.x, bin.x), first_sample(clip.y0, size.y, bin.y),
                          first_sample(clip.x1, size.x, bin.x), first_sample(clip.y1, size.y, bin.y)};
    for (int64_t y = samples.y0; y < samples.y1; y++) {
        for (int64_t x = samples.x0; x < samples.x1; x++) {
            twotri_point texel = affine_apply(to_texels, (double)x + 0.5, (double)y + 0.5);
            if (texel.x >= 0 && texel.y >= 0 && texel.x < frame.source.width && texel.y < frame.source.height) {
                canvas->open -=
                    paint_sample(canvas->samples + 4 * (y * size.x + x),
                                 subimage_texel(frame, (int64_t)texel.x, (int64_t)texel.y), color, canvas->blend);
            }
        }
    }
}

static void paint_piece(struct packer *packer, const struct pass *pass, const struct piece *piece, bool still,
                        struct canvas *canvas) {
    const struct palette_tile *tile = &pass->palette.tiles.items[piece->tile];
    struct subimage frame = still ? tile->first : tile->shown;
    const struct placement *placement = pass_placement(packer, pass, piece->key.tile, piece->key.rank);
    double color[4];
    float multipliers[4];
    piece_color(pass, piece, color);
    for (int c = 0; c < 4; c++) {
        multipliers[c] = (float)(color[c] / UINT8_MAX);
    }
    (pass->layout.warped ? paint_sampled : paint_whole)(canvas, frame, piece_to_frame(pass, piece, placement, frame),
                                                        piece_clip(piece), multipliers);
}

/// Warped tiles have edges inside map pixels. A whole number of samples in a pixel keeps the other tiles exact.
static int64_t samples_along(const struct pass *pass, int64_t bin, int64_t texels) {
    int64_t in_pixel = max64(min64(4, ceil_div(16 * texels, bin)), ceil_div(2 * texels, bin));
    return pass->layout.warped ? bin * in_pixel : bin;
}

const uint32_t *tti_composite(struct packer *packer, const struct pass *pass, struct composites *composites,
                              struct stacks *stacks, uint32_t stack, animation_set *animations) {
    size_t slot = stack & (composites->slots.count - 1);
    struct composite *known = &composites->slots.items[slot];
    uint32_t *texels = composites->texels.items + slot * (size_t)(composites->size.x * composites->size.y);
    if (known->stack != stack) {
        struct xy bin = pass->layout.bin;
        struct xy size = {samples_along(pass, bin.x, composites->size.x),
                          samples_along(pass, bin.y, composites->size.y)};
        size_t floats = 4 * (size_t)(size.x * size.y);
        if (!ARRAY_RESERVE(packer->heap, packer->samples, floats)) {
            return NULL;
        }
        stacks->refs.items[stack]++;
        tti_stack_release(stacks, known->stack);
        *known = (struct composite){.stack = stack};
        struct canvas canvas = {memset(packer->samples.items, 0, floats * sizeof(float)), size, bin, pass->blend,
                                size.x * size.y};
        for (uint32_t node = stack; node && canvas.open; node = node_next(stacks, node)) {
            paint_piece(packer, pass, node_piece(stacks, node), composites->still, &canvas);
            known->animations |= composites->still ? 0 : node_piece(stacks, node)->animation;
        }
        tti_reduce(canvas.samples, size, texels, composites->size);
    }
    *animations |= known->animations;
    return texels;
}

void tti_composites_forget(struct composites *composites, struct stacks *stacks, animation_set animations, bool all) {
    for (size_t slot = 0; slot < composites->slots.count; slot++) {
        if (all || composites->slots.items[slot].animations & animations) {
            tti_stack_release(stacks, composites->slots.items[slot].stack);
            composites->slots.items[slot] = (struct composite){0};
        }
    }
}

bool tti_composites_open(struct heap *heap, struct composites *composites, struct stacks *stacks, struct xy size,
                         bool still) {
    size_t count = 1, texels = (size_t)(size.x * size.y);
    while (count <= stacks->live_nodes && count < MOST_PICTURES && count * texels < MOST_PICTURE_TEXELS) {
        count *= 2;
    }
    if (composites->size.x == size.x && composites->size.y == size.y && composites->still == still &&
        composites->slots.count >= count) {
        return true;
    }
    tti_composites_forget(composites, stacks, 0, true);
    if (!ARRAY_RESERVE(heap, composites->slots, count) || !ARRAY_RESERVE(heap, composites->texels, count * texels)) {
        return false;
    }
    memset(composites->slots.items, 0, count * sizeof *composites->slots.items);
    composites->slots.count = count;
    composites->size = size;
    composites->still = still;
    return true;
}

void tti_composites_free(struct heap *heap, struct composites *composites) {
    heap_free(heap, composites->slots.items);
    heap_free(heap, composites->texels.items);
    *composites = (struct composites){0};
}
