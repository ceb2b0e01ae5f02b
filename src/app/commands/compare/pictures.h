// The three pictures that `twotri compare` leaves in the current folder.
#ifndef TWOTRI_APP_COMPARE_PICTURES_H
#define TWOTRI_APP_COMPARE_PICTURES_H

#include <twotri_reference.h>

#define PICTURE_NAMES "gpu.png, cpu.png and diff.png"

struct pictures {
    uint8_t *gpu, *cpu, *difference;
};

/// Makes room for views up to that size. Fails if saving would destroy a file of `map`, which may be NULL.
/// Either way, call pictures_release().
bool pictures_allocate(struct pictures *pictures, const twotri_view *view, const twotri_map *map, twotri_error *error);
void pictures_release(struct pictures *pictures);
/// Draws the view on the GPU and on the CPU. True if the comparison could be made, whatever its result.
bool pictures_compare(const struct pictures *pictures, twotri_scene *scene, const twotri_map *map,
                      const twotri_view *view, twotri_color background, twotri_comparison *result, twotri_error *error);
bool pictures_save(const struct pictures *pictures, const twotri_view *view, twotri_error *error);

#endif
