#include "crowd.h"

#include "../assets/tiles.h"
#include "art.h"
#include "must.h"

#include <math.h>

struct crowd crowd_create(const char *assets, size_t count) {
    twotri_error error;
    twotri_image *sheet = twotri_image_load(join_path(assets, "walkers.png").text, NULL, &error);
    must(sheet, &error);
    return (struct crowd){sheet, zeroed(count, sizeof(struct walker)), count};
}

void crowd_destroy(struct crowd *crowd) {
    twotri_image_destroy(crowd->sheet);
    free(crowd->walkers);
}

static double walk_along_axis(uint32_t bits, double time, double center, double span) {
    double first = center - span / 2;
    double from_first = (bits >> 8) / 16.0 + ((bits & 0xFF) - 127.5) / 3 * time - first;
    return first + from_first - floor(from_first / span) * span;
}

void crowd_move(struct crowd *crowd, const twotri_view *view) {
    for (uint32_t i = 0; i < crowd->count; i++) {
        int32_t step = (int32_t)(view->time * 8 + noise(i, 2, 0) % WALKER_FRAMES) % WALKER_FRAMES;
        crowd->walkers[i] = (struct walker){
            {walk_along_axis(noise(i, 0, 0), view->time, view->center_x, view->width / view->zoom),
             walk_along_axis(noise(i, 1, 0), view->time, view->center_y, view->height / view->zoom)},
            {step * WALKER_WIDTH, (int32_t)(i % WALKER_OUTFITS) * WALKER_HEIGHT, WALKER_WIDTH, WALKER_HEIGHT}};
    }
}

void crowd_queue(const struct crowd *crowd, twotri_sprites *sprites, twotri_sprite_place place, int layer) {
    twotri_error error;
    twotri_sprites_clear(sprites);
    for (size_t i = 0; i < crowd->count; i++) {
        const struct walker *walker = &crowd->walkers[i];
        twotri_sprite sprite = {.image = crowd->sheet,
                                .source = walker->source,
                                .x = walker->at.x,
                                .y = walker->at.y,
                                .place = place,
                                .layer = layer,
                                .foot_offset = WALKER_FOOT};
        must(twotri_sprites_add(sprites, &sprite, &error), &error);
    }
}
