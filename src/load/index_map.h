// The simplest kind of map: an image whose pixels are the cells.
#ifndef TWOTRI_LOAD_INDEX_MAP_H
#define TWOTRI_LOAD_INDEX_MAP_H

#include "load/build/plan.h"

void tti_read_index_map(struct load *load, struct file *file, struct map_plan *plan);

#endif
