// The draw calls of one view, for the renderer to play.
#ifndef TWOTRI_PACK_DRAW_LIST_H
#define TWOTRI_PACK_DRAW_LIST_H

#include "base/heap.h"
#include "pack/draws/program_key.h"
#include "pack/textures/device.h"

/// The texture units. The window is a 2D texture, and the others are folded.
enum texture_unit { UNIT_WINDOW, UNIT_ATLAS, UNIT_TABLE, UNIT_NODES, UNIT_SPRITES, UNIT_COUNT };

/// What one draw call may have.
enum { MOST_QUADS = 10240 };

/// In a patch's pixels; each corner is x | y << 16.
struct rectangle {
    uint32_t top_left, bottom_right;
};

typedef ARRAY(struct rectangle) rectangle_list;

struct draw {
    struct program_key program;
    struct words constants[TT_CONSTANTS];
    const struct texture *textures[UNIT_COUNT]; ///< NULL for those that the program does not read.
    uint32_t own_texture;                       ///< With TT_OWN_TEXTURE, the GL texture that its sprites show.
    const struct texture *target;               ///< The pages that it fills; NULL for the host's framebuffer.
    struct box patch;                           ///< For the framebuffer: its pixels of the view.
    twotri_blend blend;
    size_t first;     ///< Its first rectangle; for sprites, see TT_DRAW.
    size_t count;     ///< Of rectangles or sprites.
    size_t gradients; ///< If not 0, its one rectangle is cut into this many quads.
};

/// Those that fill pages are played first, so that the framebuffer changes only twice.
struct draw_list {
    ARRAY(struct draw) draws;
    rectangle_list rectangles;
    ARRAY(struct words) sprite_texels;
    /// The first `draws` draws to the framebuffer go to this texture instead, whose first row is the top of `part`.
    struct {
        const struct texture *texture; ///< NULL for none.
        struct box part;
        size_t draws;
    } low_resolution;
};

static inline struct rectangle rectangle_in(struct box patch, struct box pixels) {
    return (struct rectangle){pair_word(pixels.x0 - patch.x0, pixels.y0 - patch.y0),
                              pair_word(pixels.x1 - patch.x0, pixels.y1 - patch.y0)};
}

static inline struct box rectangle_pixels(struct box patch, struct rectangle rectangle) {
    return box_moved((struct box){rectangle.top_left & 0xFFFFU, rectangle.top_left >> 16,
                                  rectangle.bottom_right & 0xFFFFU, rectangle.bottom_right >> 16},
                     patch.x0, patch.y0);
}

/// How many texels each sprite of a draw has.
static inline size_t sprite_texel_count(enum program_kind kind) {
    return kind >= PROGRAM_COVERED_SPRITES ? TT_COVERED_SPRITE_TEXELS : TT_SPRITE_TEXELS;
}

#endif
