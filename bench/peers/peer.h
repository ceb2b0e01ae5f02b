// The ways of drawing a map that the race compares.
#ifndef TWOTRI_BENCH_PEERS_PEER_H
#define TWOTRI_BENCH_PEERS_PEER_H

#include "peers/quads.h"
#include "stage.h"

/// What a peer draws, and where. It outlives the peer.
struct course {
    struct stage *stage;
    const twotri_map *map;
    const struct quads *quads;
};

enum likeness {
    DRAWS_NO_MAP,
    DRAWS_THE_SAME,  ///< Or the race stops.
    DRAWS_AS_IT_CAN, ///< Rounds its vertices to pixels. Where that shows, its time is marked.
};

struct peer {
    const char *name;
    enum likeness likeness;
    /// Returns the peer's state; or NULL, with the reason, if it is absent.
    void *(*open)(const struct course *course, const char **absence);
    void (*close)(void *state);
    void (*draw)(void *state, const twotri_view *view);

    // Only for a peer with a surface of its own. Its `draw` returns once the picture is done.
    void (*enter)(void *state); ///< Comes before drawing or reading.
    void (*leave)(void *state); ///< Makes the stage's context current again.
    void (*clear)(void *state);
    void (*read)(void *state, uint8_t *pixels);
};

extern const struct peer floor_peer, twotri_peer, kept_peer, mesh_peer, sdl_gl_peer, sdl_software_peer;

#endif
