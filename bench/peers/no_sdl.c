// Takes the place of sdl.c in a build that did not find SDL2.
#include "peers/peer.h"

static void *open_nothing(const struct workload *workload, const char **absence) {
    (void)workload;
    *absence = "SDL 2.0.18 or later was not installed when the benchmark was built";
    return NULL;
}

const struct peer sdl_gl_peer = {.name = "sdl-gl", .open = open_nothing};
const struct peer sdl_software_peer = {.name = "sdl-software", .open = open_nothing};
