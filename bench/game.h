// A scripted game in the project's town, with the moments at which a player would feel a hitch.
#ifndef TWOTRI_BENCH_GAME_H
#define TWOTRI_BENCH_GAME_H

#include "bench.h"
#include "camera.h"
#include "crowd.h"

struct game {
    const char *directory; ///< Of the assets.
    struct gpu gpu;
    twotri_load_options loading;
    twotri_map *map;
    twotri_scene *scene;
    struct camera camera;
    twotri_hook *hook;
    struct crowd crowd;
    twotri_sprites *sprites;
    twotri_view view, minimap; ///< Of the frame being played.
    twotri_cell tinted;
    const struct moment *moment;
    int step;                           ///< Frames since the moment began.
    size_t images_read, bytes_uploaded; ///< The game only adds to these.
};

/// A stretch of the script. The player walks on through all of them, and time runs.
struct moment {
    const char *name;
    int frames;
    void (*play)(struct game *game); ///< Changes the map or the frame's views; NULL only walks.
    const char *door;                ///< If not NULL, its first frame loads this map.
};

enum { MOMENT_COUNT = 15 };
extern const struct moment script[MOMENT_COUNT];

/// Loads the town on a new renderer. The game must stay where it is until it is closed.
void game_open(struct game *game, const struct bench *bench);
void game_close(struct game *game);
/// What a loading screen would do. This and game_play() suit a runner.
void game_prepare(void *game, int frame);
/// Plays `step` of `moment`.
void game_play(void *game, int frame);
/// How often the games' renderers have called glLinkProgram.
size_t programs_linked(void);

#endif
