// A small top-down game. It knows twotri, and nothing of windows or GL.
#ifndef GAME_H
#define GAME_H

#include <twotri.h>

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 180, TICKS_A_SECOND = 60 };
enum { CELL = 16, MOST_CELLS = 64 * 64, MOST_SLIMES = 8 };

struct input {
    int x, y; // Each -1, 0 or 1.
    bool dig, strike;
};

struct slime {
    twotri_tile tile;
    twotri_point at;
    int health, hurt; // `hurt` counts down the ticks of the flash.
};

struct level {
    twotri_map *map;
    twotri_scene *scene;
    twotri_sprites *sprites;
    twotri_image *light; // One pixel for each cell.
    struct slime slimes[MOST_SLIMES];
};

struct game {
    twotri_error error;
    twotri_assets *assets;
    twotri_renderer *renderer;
    twotri_image *walkers;
    twotri_font *font;
    twotri_tile torch;
    struct level cove, cellar, *level;
    twotri_point hero, camera;
    twotri_cell facing;
    int tick, stride, swing; // `stride` counts the ticks walked, and `swing` counts down to the end of a blow.
    const char *message;
};

// Each of these that returns false leaves the reason in `game->error`. Close the game even if it did not open.
bool game_open(struct game *game, const char *folder, twotri_proc (*get_proc)(const char *name));
bool game_tick(struct game *game, struct input input);
bool game_draw(struct game *game, int width, int height);
void game_close(struct game *game);

// The cell that the hero would dig.
twotri_cell game_target(const struct game *game);
// What a player who knows the way presses at that tick. False once the tour is over.
bool tour_input(int tick, struct input *input);

#endif
