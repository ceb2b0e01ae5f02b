// Comparing the pixels of two versions of a map.
#ifndef TWOTRI_APP_DIFF_CHANGES_H
#define TWOTRI_APP_DIFF_CHANGES_H

#include "cli/drawing.h"

enum { OLD, NEW, MOST_BLOCKS = 256 };

/// Where two pictures differ.
struct changes {
    uint64_t pixels;
    twotri_rect box;   ///< In map pixels.
    struct size block; ///< If not 0, `blocks` is filled in, for a grid of this size from the picture's top left.
    bool blocks[MOST_BLOCKS][MOST_BLOCKS];
};

/// Aims a camera at `canvas`, pixel for pixel.
bool diff_camera(twotri_view *camera, twotri_rect canvas, const struct options *options, twotri_error *error);
/// Draws rows of a shot, which are transparent if its document has no map.
bool diff_draw(struct shot *shot, int32_t top, int32_t rows, uint8_t *pixels, twotri_error *error);
/// Adds to `changes`. The shots have the same camera.
bool diff_find_changes(struct shot shots[2], struct changes *changes, twotri_error *error);

#endif
