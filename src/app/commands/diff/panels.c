#include "panels.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GAP = 8, CHECKER = 4, SIDE_FOR_A_PIXEL_OF_FRAME = 400 };

static const uint8_t FRAME_COLORS[2][3] = {[OLD] = {230, 30, 45}, [NEW] = {0, 170, 60}};

// The new version is to the right of the old, or below it if the map is long and low.
static twotri_cell second_corner(const twotri_view *camera) {
    return camera->width > 2 * camera->height ? (twotri_cell){0, camera->height + GAP}
                                              : (twotri_cell){camera->width + GAP, 0};
}

static bool changed_at(const struct panels *panels, int32_t x, int32_t y) {
    const struct changes *changes = &panels->changes;
    const twotri_view *camera = &panels->shots[OLD].camera;
    return x >= 0 && y >= 0 && x < camera->width && y < camera->height &&
           changes->blocks[y / changes->block.height][x / changes->block.width];
}

// The frame lies outside the changed blocks, so that it hides none of them.
static void shade(const struct panels *panels, int version, twotri_cell at, int32_t frame, const uint8_t *from,
                  uint8_t *to) {
    int ground = (at.x / CHECKER + at.y / CHECKER) % 2 ? 255 : 224;
    bool changed = changed_at(panels, at.x, at.y);
    bool framed = false;
    for (int i = 0; i < 4 && !changed; i++) {
        framed = framed || changed_at(panels, at.x + (i & 1 ? frame : -frame), at.y + (i & 2 ? frame : -frame));
    }
    int grey = 160 + (2 * from[0] + 5 * from[1] + from[2]) / 24;
    for (int c = 0; c < 3; c++) {
        int shown = changed ? from[c] * from[3] + ground * (255 - from[3]) : grey * from[3] + 255 * (255 - from[3]);
        to[c] = framed ? FRAME_COLORS[version][c] : (uint8_t)(shown / 255);
    }
}

static bool draw_rows(void *user, int32_t top, int32_t rows, uint8_t *pixels, twotri_error *error) {
    struct panels *panels = user;
    if (!panels->compared && !diff_find_changes(panels->shots, &panels->changes, error)) {
        return false;
    }
    panels->compared = true;
    const twotri_view *camera = &panels->shots[OLD].camera;
    twotri_cell second = second_corner(camera);
    size_t width = (size_t)second.x + (size_t)camera->width;
    for (size_t i = 0; i < (size_t)rows * width; i++) {
        memcpy(pixels + 4 * i, (const uint8_t[]){40, 40, 40, 255}, 4);
    }
    struct size block = panels->changes.block;
    int32_t frame = (int32_t)fmin(fmax(camera->width, camera->height) / SIDE_FOR_A_PIXEL_OF_FRAME + 2,
                                  fmin(block.width, block.height) / 2);
    uint8_t *strip = malloc((size_t)rows * (size_t)camera->width * 4);
    bool drawn = strip || error_out_of_memory(error);
    for (int version = OLD; drawn && version <= NEW; version++) {
        twotri_cell corner = version == OLD ? (twotri_cell){0, 0} : second;
        int32_t first = (int32_t)fmax(top - corner.y, 0);
        int32_t end = (int32_t)fmin(top + rows - corner.y, camera->height);
        drawn = end <= first || diff_draw(&panels->shots[version], first, end - first, strip, error);
        const uint8_t *from = strip;
        for (int32_t y = first; drawn && y < end; y++) {
            uint8_t *to = pixels + 4 * ((size_t)(corner.y + y - top) * width + (size_t)corner.x);
            for (int32_t x = 0; x < camera->width; x++, from += 4, to += 4) {
                shade(panels, version, (twotri_cell){x, y}, frame, from, to);
            }
        }
    }
    free(strip);
    return drawn;
}

// A block is a cell, or several where one would not be seen, or would have no room for a frame.
struct picture diff_panels(struct panels *panels, struct size cell) {
    const twotri_view *camera = &panels->shots[OLD].camera;
    double cells = fmax((double)camera->width / cell.width, (double)camera->height / cell.height);
    int32_t each = (int32_t)ceil(fmax(cells / MOST_BLOCKS, 2 / fmin(cell.width, cell.height)));
    panels->changes.block = (struct size){(int32_t)fmin((double)each * cell.width, PICTURE_MAX_SIDE),
                                          (int32_t)fmin((double)each * cell.height, PICTURE_MAX_SIDE)};
    twotri_cell second = second_corner(camera);
    return (struct picture){second.x + camera->width, second.y + camera->height, draw_rows, panels};
}
