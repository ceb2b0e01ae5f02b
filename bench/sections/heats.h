// The race's results, and what is made of them.
#ifndef TWOTRI_BENCH_HEATS_H
#define TWOTRI_BENCH_HEATS_H

#include "bench.h"
#include "peers/peer.h"

enum { FLOOR, TWOTRI, KEPT, MESH, SDL_GL, SDL_SOFTWARE, PEER_COUNT };
extern const struct peer *const peers[PEER_COUNT];

/// One view of one made-up map.
struct heat {
    const char *map; ///< As --maps names it.
    const char *title;
    double zoom, turn;
    double times[PEER_COUNT]; ///< Medians; not a number for a peer that sat out.
};

struct heats {
    struct heat *items;
    size_t count;
};

void report_race_targets(struct bench *bench, struct heats heats);
/// A panel for each map and turn, with frame time against zoom on logarithmic axes.
void write_chart(const char *path, struct heats heats);

#endif
