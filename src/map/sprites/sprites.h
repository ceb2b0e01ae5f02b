// A queue of sprites.
#ifndef TWOTRI_MAP_SPRITES_H
#define TWOTRI_MAP_SPRITES_H

#include "map/map.h"

struct twotri_sprites {
    struct heap heap;
    const twotri_map *map;
    ARRAY(twotri_sprite) queue; ///< Each holds a reference to its image.
    ARRAY(twotri_point) points; ///< Of the queue's shapes, one after another.
    twotri_image *white;        ///< One pixel, which shapes are drawn with. NULL until the first.
};

/// Drops the sprites after the first `count`, to undo a series of additions.
void tti_sprites_truncate(twotri_sprites *sprites, size_t count);
/// Fails unless the layer exists and can take the sprite. A draw asks again, since layers change.
bool tti_sprite_check_layer(const twotri_map *map, const twotri_sprite *sprite, twotri_error *error);

static inline bool sprite_has_layer(const twotri_sprite *sprite) {
    return sprite->place != TWOTRI_SPRITE_ON_TOP && sprite->place != TWOTRI_SPRITE_ON_SCREEN;
}

#endif
