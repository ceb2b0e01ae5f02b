// A sprite batch: a quad a sprite, written into a fresh buffer in each frame and drawn with one call.
#ifndef TWOTRI_BENCH_PEERS_BATCH_H
#define TWOTRI_BENCH_PEERS_BATCH_H

#include "crowd.h"
#include "gpu.h"

struct batch *batch_create(const struct gpu *gpu, const struct crowd *crowd);
void batch_destroy(struct batch *batch);
void batch_draw(const struct batch *batch, const twotri_view *view);

#endif
