// The tables in which a scene's sprites reach the GPU. A few are kept for each kind of view, so that cameras that stand
// still find theirs again and upload nothing.
#ifndef TWOTRI_PACK_SPRITE_TABLES_H
#define TWOTRI_PACK_SPRITE_TABLES_H

#include "pack/packer.h"
#include "pack/textures/table.h"

struct sprite_table {
    struct table table;
    size_t count; ///< Of the texels in use.
    uint64_t key, last_draw;
};

typedef ARRAY(struct sprite_table) sprite_table_list;

/// A texture with these texels, until the next call. `key` tells views apart that have different viewports or layers.
const struct texture *tti_sprite_texture(struct packer *packer, sprite_table_list *tables, const struct words *texels,
                                         size_t count, uint64_t key, uint64_t draw);
/// Drops those that were last used before a draw.
void tti_sprite_tables_drop(struct packer *packer, sprite_table_list *tables, uint64_t before);

#endif
