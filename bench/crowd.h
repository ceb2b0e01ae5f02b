// Sprites that walk about in the view.
#ifndef TWOTRI_BENCH_CROWD_H
#define TWOTRI_BENCH_CROWD_H

#include <twotri.h>

struct walker {
    twotri_point at; ///< Its top left, in map pixels.
    twotri_area source;
};

struct crowd {
    twotri_image *sheet;
    struct walker *walkers;
    size_t count;
};

/// `assets` is the directory that holds walkers.png.
struct crowd crowd_create(const char *assets, size_t count);
void crowd_destroy(struct crowd *crowd);
/// Puts the walkers where they are at the view's time. One that leaves the view comes back at its other side.
void crowd_move(struct crowd *crowd, const twotri_view *view);
/// Empties the queue and fills it anew, as a game does in each frame.
void crowd_queue(const struct crowd *crowd, twotri_sprites *sprites, twotri_sprite_place place, int layer);

#endif
