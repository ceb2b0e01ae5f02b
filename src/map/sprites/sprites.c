#include "map/sprites/sprites.h"
#include "map/layers/layer_list.h"
#include "map/tile_ids.h"

#define MAX_SCALE 1e9

twotri_sprites *twotri_sprites_create(const twotri_map *map, twotri_error *error) {
    if (!map) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "a sprite queue needs a map");
        return NULL;
    }
    twotri_sprites *sprites = heap_new_owner(map->desc.allocator, sizeof *sprites, error);
    if (sprites) {
        sprites->map = map;
        refs_add(&map->refs, 1);
    }
    return sprites;
}

void twotri_sprites_destroy(twotri_sprites *sprites) {
    if (sprites) {
        twotri_sprites_clear(sprites);
        twotri_map_destroy((twotri_map *)sprites->map);
        heap_free(&sprites->heap, sprites->queue.items);
        heap_free(&sprites->heap, sprites);
    }
}

void tti_sprites_truncate(twotri_sprites *sprites, size_t count) {
    while (sprites->queue.count > count) {
        image_release(sprites->queue.items[--sprites->queue.count].image);
    }
}

void twotri_sprites_clear(twotri_sprites *sprites) {
    tti_sprites_truncate(sprites, 0);
}

bool tti_sprite_check_layer(const twotri_map *map, const twotri_sprite *sprite, twotri_error *error) {
    if (sprite->place != TWOTRI_SPRITE_IN_LAYER) {
        return !sprite_has_layer(sprite) || tti_layer_need_any(map, sprite->layer, error);
    }
    const struct layer *layer = tti_layer_need(map, sprite->layer, TWOTRI_TILE_LAYER, error);
    if (layer && (layer->grid.upwards || layer->desc.blend != TWOTRI_BLEND_NORMAL)) {
        return FAIL_ARGUMENT(error, "a sprite cannot go into layer %d (\"%s\"), which %s", layer->id, layer->desc.name,
                             layer->grid.upwards ? "is drawn from the bottom up" : "has a blend mode");
    }
    return layer != NULL;
}

static bool check_numbers(const twotri_sprite *sprite, twotri_error *error) {
    if (!within(sprite->x, FARTHEST_PIXEL) || !within(sprite->y, FARTHEST_PIXEL) ||
        !within(sprite->foot_offset, FARTHEST_PIXEL) || !within(sprite->z, MAX_SCALE) ||
        !point_within(sprite->origin, MAX_SCALE) || !point_within(sprite->scale, MAX_SCALE) ||
        !isfinite(sprite->rotation)) {
        return FAIL_ARGUMENT(error, "a sprite's position, origin, scale or rotation is not a number, or out of range");
    }
    if (!is_fraction(sprite->transparency)) {
        return FAIL_ARGUMENT(error, "a sprite's transparency must be from 0 to 1");
    }
    return (unsigned)sprite->place <= TWOTRI_SPRITE_ON_SCREEN ||
           FAIL_ARGUMENT(error, "%d is not a place for a sprite", (int)sprite->place);
}

static bool check_picture(const twotri_map *map, const twotri_sprite *sprite, twotri_error *error) {
    if (tile_is_empty(sprite->tile) == !sprite->image) {
        return FAIL_ARGUMENT(error, "a sprite needs either a tile or an image");
    }
    twotri_area source = sprite->source;
    return sprite->image ? tti_image_check_source(sprite->image, &source, error)
                         : tti_tile_check(map, sprite->tile, error);
}

bool twotri_sprites_add(twotri_sprites *sprites, const twotri_sprite *sprite, twotri_error *error) {
    twotri_sprite copy = sprite ? *sprite : (twotri_sprite){0};
    if (!check_picture(sprites->map, &copy, error) || !check_numbers(&copy, error) ||
        !tti_sprite_check_layer(sprites->map, &copy, error)) {
        return false;
    }
    if (!ARRAY_PUSH(&sprites->heap, sprites->queue, copy)) {
        return fail_memory(error);
    }
    image_retain(copy.image);
    return true;
}

size_t twotri_sprites_count(const twotri_sprites *sprites) {
    return sprites->queue.count;
}

const twotri_sprite *twotri_sprites_get(const twotri_sprites *sprites, size_t index) {
    return index < sprites->queue.count ? &sprites->queue.items[index] : NULL;
}
