// A rectangle of cells as a file holds it: CSV, base64 with or without compression, or an index image.
#ifndef TWOTRI_LOAD_BUILD_CELLS_H
#define TWOTRI_LOAD_BUILD_CELLS_H

#include "load/image/image.h"
#include "load/parse/tree.h"

enum cell_encoding { CELLS_CSV, CELLS_BASE64, CELLS_DEFLATE, CELLS_ZSTD };

/// The cells are in one of `text`, `image` and `unpacked`.
struct cells_plan {
    twotri_area area;
    enum cell_encoding encoding;
    const char *text;
    struct image_plan *image; ///< An index image.
    const uint32_t *unpacked;
    uint32_t line;
};

static inline size_t cell_count(twotri_area area) {
    return (size_t)area.width * (size_t)area.height;
}

/// Points `cells`, which has its area, at the text or list in `data`.
void tti_cells_take(struct load *load, const struct node *data, struct cells_plan *cells);
/// A word for each cell, to give back with heap_free().
uint32_t *tti_cells_unpack(struct load *load, const struct cells_plan *cells);

#endif
