#include "pictures.h"
#include "cli/output.h"
#include "common/picture.h"
#include "smooth.h"

#include <stdlib.h>

enum { PICTURE_COUNT = 3 };

static const char *const paths[PICTURE_COUNT] = {"gpu.png", "cpu.png", "diff.png"};

bool pictures_allocate(struct pictures *pictures, const twotri_view *view, const twotri_map *map, twotri_error *error) {
    *pictures = (struct pictures){0};
    uint8_t **each[PICTURE_COUNT] = {&pictures->gpu, &pictures->cpu, &pictures->difference};
    for (int i = 0; i < PICTURE_COUNT; i++) {
        *each[i] = picture_allocate(view, error);
        if (!*each[i] || !output_check(map, paths[i], error)) {
            return false;
        }
    }
    return true;
}

void pictures_release(struct pictures *pictures) {
    free(pictures->gpu);
    free(pictures->cpu);
    free(pictures->difference);
}

bool pictures_compare(const struct pictures *pictures, twotri_scene *scene, const twotri_map *map,
                      const twotri_view *view, twotri_color background, twotri_comparison *result,
                      twotri_error *error) {
    twotri_reference_pictures all = {pictures->gpu, pictures->cpu, pictures->difference};
    return picture_draw(scene, view, background, pictures->gpu, NULL, error) &&
           (view->filter == TWOTRI_FILTER_SMOOTH ? smooth_compare : twotri_reference_compare)(
               map, view, &(twotri_capture_options){.background = background}, &all, result, error);
}

bool pictures_save(const struct pictures *pictures, const twotri_view *view, twotri_error *error) {
    return picture_save(paths[0], view, pictures->gpu, error) && picture_save(paths[1], view, pictures->cpu, error) &&
           picture_save(paths[2], view, pictures->difference, error);
}
