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
        twotri_image_destroy(sprites->white);
        heap_free(&sprites->heap, sprites->points.items);
        heap_free(&sprites->heap, sprites->queue.items);
        heap_free(&sprites->heap, sprites);
    }
}

void tti_sprites_truncate(twotri_sprites *sprites, size_t count) {
    while (sprites->queue.count > count) {
        const twotri_sprite *last = &sprites->queue.items[--sprites->queue.count];
        image_release(last->image);
        sprites->points.count -= last->point_count;
    }
}

void twotri_sprites_clear(twotri_sprites *sprites) {
    tti_sprites_truncate(sprites, 0);
}

/// Why sprites have no place among the layer's tiles or objects, or NULL if they have.
static const char *refusal_of(const struct layer *layer) {
    if (layer->desc.kind == TWOTRI_TILE_LAYER) {
        return layer->grid.upwards ? "is drawn from the bottom up" : layer->desc.blend ? "has a blend mode" : NULL;
    }
    return layer->desc.kind == TWOTRI_IMAGE_LAYER ? "is an image layer"
           : layer->desc.index_order              ? "draws its objects in the order added"
                                                  : NULL;
}

bool tti_sprite_check_layer(const twotri_map *map, const twotri_sprite *sprite, twotri_error *error) {
    if (!sprite_has_layer(sprite)) {
        return true;
    }
    const struct layer *layer = tti_layer_need_any(map, sprite->layer, error);
    const char *refusal = layer && sprite->place == TWOTRI_SPRITE_IN_LAYER ? refusal_of(layer) : NULL;
    return refusal ? FAIL_ARGUMENT(error, "a sprite cannot go into layer %d (\"%s\"), which %s", layer->id,
                                   layer->desc.name, refusal)
                   : layer != NULL;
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
    if ((unsigned)sprite->blend > TWOTRI_BLEND_EXCLUSION) {
        return FAIL_ARGUMENT(error, "%d is not a blend mode", (int)sprite->blend);
    }
    return (unsigned)sprite->place <= TWOTRI_SPRITE_ABOVE_LAYER_BY_FOOT ||
           FAIL_ARGUMENT(error, "%d is not a place for a sprite", (int)sprite->place);
}

static bool check_shape(const twotri_sprite *sprite, twotri_error *error) {
    if (!sprite->points || sprite->point_count > TWOTRI_MAX_SHAPE_POINTS) {
        return FAIL_ARGUMENT(error, "a shape needs its points, and has at most %d", TWOTRI_MAX_SHAPE_POINTS);
    }
    for (size_t i = 0; i < sprite->point_count; i++) {
        if (!point_within(sprite->points[i], FARTHEST_PIXEL)) {
            return FAIL_ARGUMENT(error, "point %zu of a shape is not a number, or out of range", i);
        }
    }
    return (sprite->line_width >= 0 && sprite->line_width <= TWOTRI_MAX_SIDE) ||
           FAIL_ARGUMENT(error, "a shape's line width must be from 0 to %d", TWOTRI_MAX_SIDE);
}

static bool check_picture(const twotri_map *map, const twotri_sprite *sprite, twotri_error *error) {
    if (!tile_is_empty(sprite->tile) + (sprite->image || sprite->texture) + (sprite->point_count > 0) != 1) {
        return FAIL_ARGUMENT(error, "a sprite needs either a tile or an image, or else a texture or a shape's points");
    }
    twotri_area source = sprite->source;
    const struct box largest = {0, 0, TWOTRI_MAX_SIDE, TWOTRI_MAX_SIDE};
    if (sprite->texture && (box_is_empty(box_of_area(source)) || !box_contains(largest, box_of_area(source)))) {
        return FAIL_ARGUMENT(error, "a sprite with a texture needs a source: the part of the texture to draw");
    }
    return sprite->point_count ? check_shape(sprite, error)
           : sprite->image     ? tti_image_check_source(sprite->image, &source, error)
                               : sprite->texture || tti_tile_check(map, sprite->tile, error);
}

/// Copies the shape's points, which may be those of a queued shape, and points the shape at the copy.
static bool keep_points(twotri_sprites *sprites, twotri_sprite *shape) {
    const twotri_image_desc white = {(const uint8_t[]){255, 255, 255, 255}, 1, 1, .allocator = sprites->heap.allocator};
    sprites->white = sprites->white ? sprites->white : twotri_image_create(&white, NULL);
    size_t had = sprites->points.count, needed = had + shape->point_count;
    twotri_point *old = sprites->points.items;
    twotri_point *points = needed > sprites->points.capacity && sprites->white
                               ? heap_raw(&sprites->heap, 2 * needed, sizeof *points)
                               : old;
    if (!sprites->white || !points) {
        return false;
    }
    shape->points = memcpy(points + had, shape->points, shape->point_count * sizeof *points);
    sprites->points.count = needed;
    if (points != old) {
        for (twotri_sprite *queued = sprites->queue.items; queued < sprites->queue.items + sprites->queue.count;
             queued++) {
            if (queued->point_count) {
                queued->points =
                    memcpy(points + (queued->points - old), queued->points, queued->point_count * sizeof *points);
            }
        }
        heap_free(&sprites->heap, old);
        sprites->points.items = points;
        sprites->points.capacity = 2 * needed;
    }
    return true;
}

bool twotri_sprites_add(twotri_sprites *sprites, const twotri_sprite *sprite, twotri_error *error) {
    twotri_sprite copy = sprite ? *sprite : (twotri_sprite){0};
    if (!check_picture(sprites->map, &copy, error) || !check_numbers(&copy, error) ||
        !tti_sprite_check_layer(sprites->map, &copy, error)) {
        return false;
    }
    if (!ARRAY_RESERVE(&sprites->heap, sprites->queue, sprites->queue.count + 1) ||
        (copy.point_count && !keep_points(sprites, &copy))) {
        return fail_memory(error);
    }
    sprites->queue.items[sprites->queue.count++] = copy;
    image_retain(copy.image);
    return true;
}

size_t twotri_sprites_count(const twotri_sprites *sprites) {
    return sprites->queue.count;
}

const twotri_sprite *twotri_sprites_get(const twotri_sprites *sprites, size_t index) {
    return index < sprites->queue.count ? &sprites->queue.items[index] : NULL;
}
