// The iso demo: a cursor on a landscape of blocks, and a figure that walks to it.
#include "helpers.h"
#include "iso_figure.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

struct iso {
    twotri_map *map;
    twotri_image *walkers;
    twotri_block cursor;
    struct iso_figure figure;
};

static twotri_cell cell_of(twotri_block block) {
    return (twotri_cell){block.x, block.y};
}

/// The middle of the block's top face.
static twotri_point top_of(const twotri_map *map, twotri_block block) {
    twotri_point point = twotri_map_cell_center(map, ISO_LAYER, cell_of(block));
    return (twotri_point){point.x, point.y - block.z * BLOCK_STEP};
}

/// Moves the camera a `share` of the way to the cursor.
static void follow_cursor(const struct iso *iso, twotri_view *view, double share) {
    twotri_point target = top_of(iso->map, iso->cursor);
    view->center_x += (target.x - view->center_x) * share;
    view->center_y += (target.y - view->center_y) * share;
}

static void destroy(void *state) {
    struct iso *iso = state;
    twotri_map_destroy(iso->map);
    twotri_image_destroy(iso->walkers);
    free(iso);
}

static void *create(twotri_view *view, twotri_error *error) {
    struct iso *iso = demo_allocate(sizeof *iso, error);
    if (!iso) {
        return NULL;
    }
    iso->map = iso_land_create(error);
    iso->walkers = iso->map ? demo_load_image("walkers.png", error) : NULL;
    if (!iso->walkers) {
        destroy(iso);
        return NULL;
    }
    iso->cursor = iso_land_top(iso->map, (twotri_cell){8, 8});
    iso->figure.from = iso->figure.to = iso_land_top(iso->map, (twotri_cell){20, 8});
    follow_cursor(iso, view, 1);
    view->zoom = 2;
    return iso;
}

static const twotri_map *map(const void *state) {
    return ((const struct iso *)state)->map;
}

static void move_cursor(struct iso *iso, const struct input *input, const twotri_view *view) {
    int dx = input->pressed[KEY_RIGHT] - input->pressed[KEY_LEFT];
    int dy = input->pressed[KEY_DOWN] - input->pressed[KEY_UP];
    if (dx || dy) {
        twotri_cell cell = {(int32_t)demo_clamp(iso->cursor.x + dx, 0, ISO_SIDE - 1),
                            (int32_t)demo_clamp(iso->cursor.y + dy, 0, ISO_SIDE - 1)};
        iso->cursor = iso_land_top(iso->map, cell);
    }
    twotri_hit hit;
    if (input->clicked && twotri_map_pick(iso->map, view, input->mouse, &hit)) {
        iso->cursor = hit.block;
    }
}

static bool update(void *state, const struct input *input, double seconds, twotri_view *view, twotri_error *error) {
    (void)error;
    struct iso *iso = state;
    move_cursor(iso, input, view);
    iso_figure_walk(&iso->figure, iso->map, cell_of(iso->cursor), seconds);
    // During a pause there are no frames to glide through, so the camera jumps.
    follow_cursor(iso, view, seconds > 0 ? 1 - exp(-5 * seconds) : 1);
    view->zoom = demo_clamp(view->zoom * pow(2, input->wheel / 4), 0.5, 8);
    return true;
}

/// Puts a sprite's origin at `point` on the screen's plane, sorted as if it stood on `block`: with the foot of the
/// block's cell, and after the block itself.
static void stand(twotri_sprite *sprite, const twotri_map *map, twotri_point point, twotri_block block) {
    twotri_rect box = twotri_map_cell_box(map, ISO_LAYER, cell_of(block));
    sprite->place = TWOTRI_SPRITE_IN_LAYER;
    sprite->layer = ISO_LAYER;
    sprite->x = point.x;
    sprite->y = point.y + block.z * BLOCK_STEP;
    sprite->z = block.z;
    sprite->foot_offset = box.y + box.height - sprite->y;
}

static bool add_cursor(const struct iso *iso, twotri_sprites *sprites, twotri_error *error) {
    twotri_block block = iso->cursor;
    // A tree or boulder is marked on the ground beneath it.
    block.z -= block.tile >= ISO_FIRST_TILE + BLOCK_OAK && block.tile <= ISO_FIRST_TILE + BLOCK_BOULDER;
    twotri_sprite ring = {.tile = ISO_FIRST_TILE + BLOCK_CURSOR,
                          .origin = {BLOCK_WIDTH / 2.0, BLOCK_HEIGHT - BLOCK_STEP - BLOCK_WIDTH / 4.0},
                          .has_tint = !iso_land_is_passable(iso->map, iso->cursor),
                          .tint = {255, 96, 80, 255}};
    stand(&ring, iso->map, top_of(iso->map, block), block);
    twotri_sprite ghost = ring;
    ghost.place = TWOTRI_SPRITE_ON_TOP;
    ghost.transparency = 0.7;
    return twotri_sprites_add(sprites, &ring, error) && twotri_sprites_add(sprites, &ghost, error);
}

static bool add_figure(const struct iso *iso, twotri_sprites *sprites, twotri_error *error) {
    const struct iso_figure *figure = &iso->figure;
    twotri_point from = top_of(iso->map, figure->from), to = top_of(iso->map, figure->to);
    // Whole pixels keep the foot exactly level with the cell's.
    twotri_point point = {round(from.x + (to.x - from.x) * figure->progress),
                          round(from.y + (to.y - from.y) * figure->progress)};
    // Between two blocks it sorts with the nearer and the higher, so that neither hides its feet.
    twotri_block ground = figure->to.x + figure->to.y > figure->from.x + figure->from.y ? figure->to : figure->from;
    ground.z = figure->to.z > figure->from.z ? figure->to.z : figure->from.z;
    twotri_sprite sprite = demo_walker(iso->walkers, 0, figure->progress * BLOCK_WIDTH / 2, figure->facing_left);
    stand(&sprite, iso->map, point, ground);
    return twotri_sprites_add(sprites, &sprite, error);
}

static bool add_sprites(const void *state, twotri_sprites *sprites, struct hud *hud, twotri_error *error) {
    const struct iso *iso = state;
    char text[200];
    snprintf(text, sizeof text, "Cell (%d, %d), height %d: %s, %s\nArrows: move the cursor   Click: pick   Wheel: zoom",
             (int)iso->cursor.x, (int)iso->cursor.y, (int)iso->cursor.z, iso_land_name(iso->map, iso->cursor),
             iso_land_is_passable(iso->map, iso->cursor) ? "passable" : "impassable");
    hud_label(hud, (twotri_point){0, 0}, text, HUD_PANEL);
    return add_cursor(iso, sprites, error) && add_figure(iso, sprites, error);
}

const struct demo demo_iso = {
    .name = "iso",
    .summary = "A figure walks over blocks to a cursor. Arrows or a click move it.",
    .background = {28, 40, 66, 255},
    .create = create,
    .destroy = destroy,
    .map = map,
    .update = update,
    .add_sprites = add_sprites,
};
