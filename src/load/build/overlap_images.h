// The overlap of what lies on no grid. Each tile object and image layer costs a draw all of its area.
#ifndef TWOTRI_LOAD_BUILD_OVERLAP_IMAGES_H
#define TWOTRI_LOAD_BUILD_OVERLAP_IMAGES_H

#include "load/state/load.h"

bool tti_overlap_check_images(struct load *load, const twotri_map *map);

#endif
