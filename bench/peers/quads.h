// A map's tile layers as one quad a tile, in drawing order: what the mesh and SDL draw.
#ifndef TWOTRI_BENCH_PEERS_QUADS_H
#define TWOTRI_BENCH_PEERS_QUADS_H

#include "peers/atlas.h"

struct corner {
    float x, y;    ///< Map pixels from the bottom left of the cell's box.
    uint16_t u, v; ///< Texels.
};

/// An atlas tile with its flips. The corners are in the order of a triangle strip.
struct shape {
    struct corner corners[4];
};

struct quad {
    float x, y; ///< The bottom left of the cell's box.
    uint32_t shape;
};

struct box {
    double left, top, right, bottom;
};

/// A row of the screen: the chunk by which quads are culled. Rows, unlike square chunks, keep overlaps in order.
struct strip {
    size_t first, count;
    struct box feet; ///< Round its quads' positions.
    bool rightwards; ///< Its quads are sorted by x.
};

struct quad_layer {
    size_t first_strip, strip_count;
    bool opaque;
};

struct quads {
    struct atlas atlas;
    struct shape *shapes;
    struct box reach; ///< Round all shapes.
    struct quad *items;
    struct strip *strips;
    struct quad_layer *layers;
    size_t count, strip_count, layer_count;
};

struct span {
    size_t first, count;
};

/// Takes the visible tile layers that blend normally and do not wrap, and hides the map's other layers.
struct quads quads_from_map(twotri_map *map);
void quads_free(struct quads *quads);
/// Lists the runs of a layer's quads that can show in the view; at most one for each of its strips.
size_t quads_cull(const struct quads *quads, const struct quad_layer *layer, const twotri_view *view,
                  struct span *spans);

/// The most quads that 16-bit indices reach.
enum { QUAD_BATCH = 16384 };
/// Two triangles for each of QUAD_BATCH quads. The caller frees it.
uint16_t *quad_indices(void);

#endif
