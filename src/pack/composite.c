// One stack to texels: the CPU's twin of the shader's walk, at full detail and then averaged.
#include "pack/bake.h"
#include "pack/pieces.h"
#include "pack/samples.h"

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
static inline bool paint(float *sample, const uint8_t *texel, const float color[4], twotri_blend blend) {
    if (!is_open(sample, blend) || !texel[3]) {
        return false;
    }
    put_behind(sample, texel, color, blend);
    return !is_open(sample, blend);
}

static void paint_whole(struct canvas *canvas, struct subimage subimage, struct affine to_texels, struct box clip,
                        const float color[4]) {
    struct strides strides = whole_strides(to_texels, subimage.image->desc.width);
    const uint8_t *pixels = subimage_texel(subimage, 0, 0);
    const twotri_blend blend = canvas->blend;
    int64_t closed = 0;
    for (int64_t y = clip.y0; y < clip.y1; y++) {
        float *row = canvas->samples + 4 * y * canvas->size.x;
        for (int64_t x = clip.x0; x < clip.x1; x++) {
            closed +=
                paint(row + 4 * x, pixels + 4 * (strides.first + x * strides.right + y * strides.down), color, blend);
        }
    }
    canvas->open -= closed;
}

/// The first sample whose middle is at or past a pixel's edge.
static int64_t first_sample(int64_t pixel, int64_t samples, int64_t bin) {
    return ceil_div(2 * pixel * samples - bin, 2 * bin);
}

static void paint_sampled(struct canvas *canvas, struct subimage subimage, struct affine to_texels, struct box clip,
                          const float color[4]) {
    struct xy size = canvas->size, bin = canvas->bin;
    to_texels = affine_then(affine_scaling((double)bin.x / (double)size.x, (double)bin.y / (double)size.y), to_texels);
    struct box samples = {first_sample(clip.x0, size.x, bin.x), first_sample(clip.y0, size.y, bin.y),
                          first_sample(clip.x1, size.x, bin.x), first_sample(clip.y1, size.y, bin.y)};
    for (int64_t y = samples.y0; y < samples.y1; y++) {
        for (int64_t x = samples.x0; x < samples.x1; x++) {
            twotri_point texel = affine_apply(to_texels, (double)x + 0.5, (double)y + 0.5);
            if (texel.x >= 0 && texel.y >= 0 && texel.x < subimage.source.width && texel.y < subimage.source.height) {
                canvas->open -=
                    paint(canvas->samples + 4 * (y * size.x + x),
                          subimage_texel(subimage, (int64_t)texel.x, (int64_t)texel.y), color, canvas->blend);
            }
        }
    }
}

/// Warped tiles have edges inside map pixels. A whole number of samples in a pixel keeps the other tiles exact.
static int64_t samples_along(const struct pass *pass, int64_t bin, int64_t texels) {
    int64_t in_pixel = max64(min64(4, ceil_div(16 * texels, bin)), ceil_div(2 * texels, bin));
    return pass->form.warped ? bin * in_pixel : bin;
}

bool tti_composite(struct packer *packer, const struct pass *pass, uint32_t list, uint32_t *texels, bool *animated) {
    const struct bakery *bakery = pass->bakery;
    struct xy bin = pass->form.bin;
    struct xy size = {samples_along(pass, bin.x, bakery->size.x), samples_along(pass, bin.y, bakery->size.y)};
    size_t floats = 4 * (size_t)(size.x * size.y);
    if (!ARRAY_RESERVE(packer->heap, packer->samples, floats)) {
        return false;
    }
    struct canvas canvas = {memset(packer->samples.items, 0, floats * sizeof(float)), size, bin, pass->blend,
                            size.x * size.y};
    for (; list && canvas.open; list = bakery->stacks.nodes.items[list].next) {
        const struct node *node = &bakery->stacks.nodes.items[list];
        const struct palette_tile *tile = palette_find(&pass->palette, node->piece.tile);
        struct subimage subimage = bakery->still ? tile->first : tile->shown;
        struct affine to_texels = piece_to_texels(tti_shape_of(pass, node->piece.tile, node->piece.rank), &node->piece);
        float color[4];
        byte_multipliers(pass->layers.items[node->piece.rank].layer->style.color, word_to_tint(node->piece.shade),
                         color);
        if (pass->form.warped) {
            struct affine to_frame = affine_scaling((double)subimage.source.width / tile->subimage.source.width,
                                                    (double)subimage.source.height / tile->subimage.source.height);
            paint_sampled(&canvas, subimage, affine_then(to_texels, to_frame), clip_box(node->clip), color);
        } else {
            paint_whole(&canvas, subimage, to_texels, clip_box(node->clip), color);
        }
        *animated |= tile->frame_slot && !bakery->still;
    }
    tti_reduce(canvas.samples, size, texels, bakery->size);
    return true;
}

/// How much of sample `index` lies in the texel, where a texel is `from` long and a sample `to`.
static float overlap(int64_t index, int64_t texel, int64_t from, int64_t to) {
    return (float)(min64((index + 1) * to, (texel + 1) * from) - max64(index * to, texel * from));
}

static void reduce_evenly(const float *samples, struct xy from, uint32_t *texels, struct xy to) {
    struct xy block = {from.x / to.x, from.y / to.y};
    for (int64_t v = 0; v < to.y; v++) {
        for (int64_t u = 0; u < to.x; u++) {
            float sum[4] = {0};
            for (int64_t y = v * block.y; y < (v + 1) * block.y; y++) {
                const float *sample = samples + 4 * (y * from.x + u * block.x);
                for (int64_t i = 0; i < block.x; i++, sample += 4) {
                    for (int c = 0; c < 4; c++) {
                        sum[c] += sample[c];
                    }
                }
            }
            texels[v * to.x + u] = texel_of_sample(sum, 1 / (float)(block.x * block.y));
        }
    }
}

void tti_reduce(const float *samples, struct xy from, uint32_t *texels, struct xy to) {
    if (from.x % to.x == 0 && from.y % to.y == 0) {
        reduce_evenly(samples, from, texels, to);
        return;
    }
    for (int64_t v = 0; v < to.y; v++) {
        int64_t top = v * from.y / to.y;
        for (int64_t u = 0; u < to.x; u++) {
            int64_t left = u * from.x / to.x;
            float sum[4] = {0};
            for (int64_t y = top; y * to.y < (v + 1) * from.y; y++) {
                for (int64_t x = left; x * to.x < (u + 1) * from.x; x++) {
                    float weight = overlap(x, u, from.x, to.x) * overlap(y, v, from.y, to.y);
                    for (int c = 0; c < 4; c++) {
                        sum[c] += weight * samples[4 * (y * from.x + x) + c];
                    }
                }
            }
            texels[v * to.x + u] = texel_of_sample(sum, 1 / (float)(from.x * from.y));
        }
    }
}
