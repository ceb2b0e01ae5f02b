// Cutting what is drawn at a rectangle of the map, by whole pixels of the view. That needs nothing of the shaders: the
// pixels inside are found exactly, as rectangles.
#ifndef TWOTRI_PACK_CLIP_H
#define TWOTRI_PACK_CLIP_H

#include "pack/draws/projection.h"

struct clip {
    struct projection to_map;
    struct box area; ///< In map pixels.
};

/// Returns false to stop.
typedef bool (*clip_visitor)(void *user, struct box pixels, bool inside);

struct clip tti_clip(const twotri_view *view, struct box area);
/// A box within `pixels` round all of them that are inside.
struct box tti_clip_bounds(const struct clip *clip, struct box pixels);
/// Cuts the pixels into boxes that are each wholly inside or wholly outside. Returns false if the visitor did.
bool tti_clip_split(const struct clip *clip, struct box pixels, clip_visitor visit, void *user);

#endif
