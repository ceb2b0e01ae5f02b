// The maps that `twotri compare --all` draws. They are made in code, so they are the same on every machine.
#ifndef TWOTRI_APP_COMPARE_SAMPLES_H
#define TWOTRI_APP_COMPARE_SAMPLES_H

#include <twotri.h>

struct sample {
    twotri_map *map;
    twotri_sprites *sprites;
    twotri_image *sheet;
    twotri_area cells;   ///< Those in use.
    twotri_point center; ///< Where there is most to see.
};

struct sample_kind {
    const char *name;
    twotri_map_desc grid;
    twotri_cell corner; ///< Of the cells in use; the map must be infinite unless it is (0, 0).
    /// Adds to the ground, which is layer 0. May be NULL.
    bool (*populate)(struct sample *sample, twotri_error *error);
    /// Changes the map before each view but the first. May be NULL.
    bool (*change)(struct sample *sample, int view, twotri_error *error);
};

/// The last has no name.
extern const struct sample_kind sample_kinds[];

/// Either way, call sample_destroy().
bool sample_create(struct sample *sample, const struct sample_kind *kind, twotri_error *error);
void sample_destroy(struct sample *sample);

#endif
