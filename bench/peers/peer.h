// The ways of drawing a map that the race compares.
#ifndef TWOTRI_BENCH_PEERS_PEER_H
#define TWOTRI_BENCH_PEERS_PEER_H

#include "crowd.h"
#include "gpu.h"
#include "peers/quads.h"

/// What a peer draws, and where. It outlives the peer.
struct workload {
    struct gpu *gpu;
    const twotri_map *map;
    const struct quads *quads;
    const struct crowd *crowd; ///< NULL for no sprites.
};

enum likeness {
    DRAWS_NO_MAP,
    DRAWS_THE_SAME,  ///< Or the benchmark fails.
    DRAWS_AS_IT_CAN, ///< Rounds its vertices to pixels. Where that shows, its time is marked.
};

struct peer {
    const char *name;
    enum likeness likeness;
    bool draws_sprites;
    bool keeps_pixels; ///< So it is opened anew for each case, or it would gain from the one before.
    double allowance;  ///< As a runner's.
    /// Returns the peer's state; or NULL, with the reason, if it is absent.
    void *(*open)(const struct workload *workload, const char **absence);
    void (*close)(void *state);
    void (*draw)(void *state, const twotri_view *view);

    // Only for a peer with a surface of its own. Its `draw` returns once the picture is done.
    void (*enter)(void *state); ///< Comes before drawing or reading.
    void (*leave)(void *state); ///< Makes the benchmark's context current again.
    void (*clear)(void *state);
    void (*read)(void *state, uint8_t *pixels);
};

extern const struct peer floor_peer, twotri_peer, lookup_peer, pages_peer, mesh_peer, sdl_gl_peer, sdl_software_peer;

enum { FLOOR, TWOTRI, LOOKUP, PAGES, MESH, SDL_GL, SDL_SOFTWARE, PEER_COUNT };
extern const struct peer *const peers[PEER_COUNT];

#endif
