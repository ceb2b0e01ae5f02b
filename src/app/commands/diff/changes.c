#include "changes.h"
#include "cli/framing.h"
#include "common/rect.h"

#include <stdlib.h>
#include <string.h>

bool diff_camera(twotri_view *camera, twotri_rect canvas, const struct options *options, twotri_error *error) {
    *camera = (twotri_view){.time = options->time, .no_parallax = true, .zoom = 1};
    bool fits = framing_set_size(camera, fmax(ceil(canvas.width), 1), fmax(ceil(canvas.height), 1),
                                 options->operands[NEW], error);
    camera->center_x = canvas.x + camera->width / 2.0;
    camera->center_y = canvas.y + camera->height / 2.0;
    return fits;
}

bool diff_draw(struct shot *shot, int32_t top, int32_t rows, uint8_t *pixels, twotri_error *error) {
    if (!shot->document->map) {
        memset(pixels, 0, (size_t)rows * (size_t)shot->camera.width * 4);
        return true;
    }
    return drawing_picture(shot).draw(shot, top, rows, pixels, error);
}

static void compare_row(const twotri_view *camera, int32_t y, const uint8_t *before, const uint8_t *after,
                        struct changes *changes) {
    if (memcmp(before, after, (size_t)camera->width * 4) == 0) {
        return;
    }
    for (int32_t x = 0; x < camera->width; x++, before += 4, after += 4) {
        if (memcmp(before, after, 4) != 0 && (before[3] || after[3])) {
            twotri_point corner = twotri_view_screen_to_map(camera, (twotri_point){x, y});
            changes->box = rect_union(changes->box, (twotri_rect){corner.x, corner.y, 1, 1});
            changes->pixels++;
            if (changes->block.width) {
                changes->blocks[y / changes->block.height][x / changes->block.width] = true;
            }
        }
    }
}

bool diff_find_changes(struct shot shots[2], struct changes *changes, twotri_error *error) {
    const twotri_view *camera = &shots[OLD].camera;
    int32_t step = picture_strip_rows(camera->width);
    size_t row_size = (size_t)camera->width * 4;
    uint8_t *before = malloc(2 * (size_t)step * row_size);
    if (!before) {
        return error_out_of_memory(error);
    }
    uint8_t *after = before + (size_t)step * row_size;
    bool drawn = true;
    for (int32_t top = 0; drawn && top < camera->height; top += step) {
        int32_t rows = camera->height - top < step ? camera->height - top : step;
        drawn = diff_draw(&shots[OLD], top, rows, before, error) && diff_draw(&shots[NEW], top, rows, after, error);
        for (int32_t y = 0; drawn && y < rows; y++) {
            compare_row(camera, top + y, before + (size_t)y * row_size, after + (size_t)y * row_size, changes);
        }
    }
    free(before);
    return drawn;
}
