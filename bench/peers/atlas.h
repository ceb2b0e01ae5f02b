// The peers' atlas: each tile that a map uses, tinted beforehand, trimmed of its transparent border and padded.
// An animated tile has one place, into which each frame is copied when its time comes, so a mesh never changes.
#ifndef TWOTRI_BENCH_PEERS_ATLAS_H
#define TWOTRI_BENCH_PEERS_ATLAS_H

#include <twotri.h>

struct atlas_tile {
    uint32_t id; ///< Global, without flips.
    twotri_color tint;
    const twotri_tileset *tileset;
    twotri_tile_desc desc;
    twotri_area trimmed; ///< What any of its frames covers; empty if all are transparent.
    twotri_cell place;   ///< Of the trimmed part in the atlas, once painted.
    bool opaque;         ///< In all its frames.
};

struct atlas {
    struct atlas_tile *tiles;
    size_t count;
    uint32_t *recent;   ///< By the low bits of an id: one more than the index of its latest entry.
    uint32_t *animated; ///< Indices of `tiles`.
    size_t animated_count;
    twotri_color *pixels; ///< Straight alpha.
    int32_t width, height;
};

/// The index of the entry for this tile and tint, which is added if need be. A zeroed atlas is empty.
uint32_t atlas_add(struct atlas *atlas, const twotri_map *map, twotri_tile tile, twotri_color tint);
void atlas_paint(struct atlas *atlas);
void atlas_free(struct atlas *atlas);

/// Keeps one texture of an atlas at the right frames of its animations.
struct animator {
    const struct atlas *atlas;
    void (*upload)(void *user, twotri_area area, twotri_color *pixels); ///< May change `pixels`.
    void *user;
    double time; ///< What the texture shows; 0 for the atlas as painted.
};

void animate(struct animator *animator, double time);

static inline uint8_t scale_byte(uint8_t value, uint8_t factor) {
    return (uint8_t)((value * factor + 127) / 255);
}

static inline void premultiply(twotri_color *to, const twotri_color *from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        twotri_color c = from[i];
        to[i] = (twotri_color){scale_byte(c.r, c.a), scale_byte(c.g, c.a), scale_byte(c.b, c.a), c.a};
    }
}

#endif
