// What a window holds of its pass, and how its units lie on the pass's pixels.
#ifndef TWOTRI_PACK_CONTENT_H
#define TWOTRI_PACK_CONTENT_H

#include "pack/index/entries.h"
#include "pack/pages/level.h"

enum content_kind {
    // The index, which the lookup reads. A unit is a bin.
    CONTENT_ENTRIES,
    CONTENT_STACKS,
    // Pages of composited pixels. A unit is a premultiplied texel.
    CONTENT_PIXELS,    ///< Map pixels, which the lookup fills in.
    CONTENT_AVERAGES,  ///< A level whose texels cover few map pixels. The lookup averages those.
    CONTENT_FAR_LEVEL, ///< Any other level. Looking up all its map pixels would cost too much, so the CPU fills it.
};

struct content {
    enum content_kind kind;
    struct level level; ///< For the last two kinds; else zero.
};

static inline bool content_is_index(struct content content) {
    return content.kind <= CONTENT_STACKS;
}

static inline bool contents_equal(struct content a, struct content b) {
    return a.kind == b.kind && memcmp(&a.level, &b.level, sizeof a.level) == 0;
}

static inline int64_t content_page_side(struct content content) {
    return content_is_index(content) ? INDEX_PAGE : PIXEL_PAGE;
}

static inline int64_t content_planes(const struct pass *pass, struct content content) {
    return content.kind == CONTENT_ENTRIES ? entry_planes(pass) : 1;
}

static inline enum texel_format content_format(const struct pass *pass, struct content content) {
    return content.kind == CONTENT_ENTRIES ? entry_format(pass) : content_is_index(content) ? TEXEL_WORD : TEXEL_COLOR;
}

/// How the content's units lie on bins.
static inline struct level content_level(const struct pass *pass, struct content content) {
    struct xy texels = content.kind == CONTENT_PIXELS ? pass->layout.bin : (struct xy){1, 1};
    return content.kind > CONTENT_PIXELS ? content.level : (struct level){{texels.x, 1}, {texels.y, 1}};
}

/// The units that the pixels touch.
static inline struct box content_units(const struct pass *pass, struct content content, struct box pixels) {
    return content.kind == CONTENT_PIXELS
               ? pixels
               : level_texels(content_level(pass, content), pass_bins_of_pixels(pass, pixels));
}

/// The pixels that the units touch.
static inline struct box content_pixels(const struct pass *pass, struct content content, struct box units) {
    struct level level = content_level(pass, content);
    if (level.x.bins > 1 || level.y.bins > 1) {
        return pass_pixels_of_bins(pass, level_bins(level, units));
    }
    return level_bins((struct level){{level.x.texels, pass->layout.bin.x}, {level.y.texels, pass->layout.bin.y}},
                      units);
}

#endif
