#include "map/layers/layer_list.h"
#include "map/deep_copy.h"

#include <limits.h>

#define MAX_IMAGE_SCALE 4096.0

static size_t id_position(const twotri_map *map, int id) {
    size_t low = 0;
    for (size_t high = map->layers_by_id.count; low < high;) {
        size_t middle = (low + high) / 2;
        if (map->layers_by_id.items[middle]->id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

struct layer *tti_layer_find(const twotri_map *map, int id) {
    size_t position = id_position(map, id);
    bool found = position < map->layers_by_id.count && map->layers_by_id.items[position]->id == id;
    return found ? map->layers_by_id.items[position] : NULL;
}

static struct layer *need_any_layer(const twotri_map *map, int id, twotri_error *error) {
    struct layer *layer = tti_layer_find(map, id);
    if (!layer) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "the map has no layer %d", id);
    }
    return layer;
}

struct layer *tti_layer_need(const twotri_map *map, int id, twotri_layer_kind kind, twotri_error *error) {
    if (!map) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "the map is NULL");
        return NULL;
    }
    struct layer *layer = need_any_layer(map, id, error);
    if (layer && layer->desc.kind != kind) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "layer %d (\"%s\") is not %s layer", id, layer->desc.name,
                  kind == TWOTRI_TILE_LAYER ? "a tile" : "an object");
        return NULL;
    }
    return layer;
}

static bool check_tile_layer(const twotri_map *map, const twotri_layer_desc *desc, twotri_error *error) {
    if ((desc->wrap_x && !map->desc.width) || (desc->wrap_y && !map->desc.height)) {
        return FAIL_ARGUMENT(error, "a tile layer can wrap only on a map with a width and height");
    }
    return map->desc.orientation == TWOTRI_ORTHOGONAL || (!desc->cell_width && !desc->cell_height) ||
           FAIL_ARGUMENT(error, "only a layer of an orthogonal map can have its own cell size");
}

static bool check_image_layer(const twotri_layer_desc *desc, twotri_error *error) {
    twotri_point scale = {or_one(desc->scale.x), or_one(desc->scale.y)};
    if (!(scale.x >= 1 / MAX_IMAGE_SCALE && scale.y >= 1 / MAX_IMAGE_SCALE) || !point_within(scale, MAX_IMAGE_SCALE)) {
        return FAIL_ARGUMENT(error, "an image's scale must be from 1/%.0f to %.0f", MAX_IMAGE_SCALE, MAX_IMAGE_SCALE);
    }
    if ((scale.x != 1 || scale.y != 1) && (desc->wrap_x || desc->wrap_y)) {
        return FAIL_ARGUMENT(error, "a scaled image cannot wrap");
    }
    twotri_area source = desc->source;
    return !desc->image || tti_image_check_source(desc->image, &source, error);
}

static bool check_desc(const twotri_map *map, const twotri_layer_desc *desc, twotri_error *error) {
    if ((unsigned)desc->kind > TWOTRI_IMAGE_LAYER || (unsigned)desc->blend > TWOTRI_BLEND_SCREEN) {
        return FAIL_ARGUMENT(error, "the layer's kind or blend mode does not exist");
    }
    if (desc->cell_width < 0 || desc->cell_height < 0 || desc->cell_width > TWOTRI_MAX_SIDE ||
        desc->cell_height > TWOTRI_MAX_SIDE) {
        return FAIL_ARGUMENT(error, "the layer's cell size is %dx%d, but each side must be from 1 to %d",
                             desc->cell_width, desc->cell_height, TWOTRI_MAX_SIDE);
    }
    if (desc->kind == TWOTRI_IMAGE_LAYER) {
        return check_image_layer(desc, error);
    }
    if (desc->image) {
        return FAIL_ARGUMENT(error, "only an image layer can have an image");
    }
    return desc->kind != TWOTRI_TILE_LAYER || check_tile_layer(map, desc, error);
}

static bool describe(twotri_map *map, struct layer *layer, twotri_layer_desc desc, twotri_error *error) {
    struct look look;
    void *copies = NULL;
    if (!check_desc(map, &desc, error) || !tti_style_inherit(map, desc.group, &desc.style, &look, error) ||
        !tti_deep_copy(&map->heap, NAMED_FIELDS(desc), &copies, error)) {
        return false;
    }
    image_retain(desc.image);
    image_release(layer->desc.image);
    heap_free(&map->heap, layer->copies);
    layer->desc = desc;
    layer->copies = copies;
    layer->style = look;
    bool own_grid = map->desc.orientation == TWOTRI_ORTHOGONAL;
    layer->grid = own_grid ? tti_grid(&map->desc, desc.cell_width, desc.cell_height) : map->grid;
    map->revision++;
    return true;
}

bool twotri_map_add_layer(twotri_map *map, const twotri_layer_desc *desc, int *layer, twotri_error *error) {
    if (map->next_layer_id == INT_MAX) {
        return FAIL(error, TWOTRI_ERROR_LIMIT, "the map has used all %d layer numbers", INT_MAX);
    }
    size_t count = map->layers.count;
    bool room =
        ARRAY_RESERVE(&map->heap, map->layers, count + 1) && ARRAY_RESERVE(&map->heap, map->layers_by_id, count + 1);
    struct layer *added = room ? heap_zeroed(&map->heap, 1, sizeof *added) : NULL;
    if (!added) {
        return fail_memory(error);
    }
    if (!describe(map, added, desc ? *desc : (twotri_layer_desc){0}, error)) {
        heap_free(&map->heap, added);
        return false;
    }
    added->id = map->next_layer_id++;
    added->position = count;
    map->layers.items[map->layers.count++] = added;
    map->layers_by_id.items[map->layers_by_id.count++] = added;
    if (layer) {
        *layer = added->id;
    }
    return true;
}

bool twotri_map_set_layer(twotri_map *map, int layer, const twotri_layer_desc *desc, twotri_error *error) {
    twotri_layer_desc copy = desc ? *desc : (twotri_layer_desc){0};
    struct layer *target = need_any_layer(map, layer, error);
    if (!target) {
        return false;
    }
    if (copy.kind != target->desc.kind || copy.cell_width != target->desc.cell_width ||
        copy.cell_height != target->desc.cell_height) {
        return FAIL_ARGUMENT(error, "the kind and cell size of layer %d (\"%s\") cannot change", layer,
                             target->desc.name);
    }
    return describe(map, target, copy, error);
}

void tti_layer_free(twotri_map *map, struct layer *layer) {
    for (size_t i = 0; i < layer->objects.count; i++) {
        heap_free(&map->heap, layer->objects.items[i].copies);
    }
    tti_chunks_free(&map->heap, &layer->chunks);
    image_release(layer->desc.image);
    heap_free(&map->heap, layer->objects.items);
    heap_free(&map->heap, layer->usage.ids.slots);
    heap_free(&map->heap, layer->copies);
    heap_free(&map->heap, layer);
}

static void move_to(twotri_map *map, struct layer *layer, size_t position) {
    while (layer->position != position) {
        size_t next = layer->position < position ? layer->position + 1 : layer->position - 1;
        struct layer *passed = map->layers.items[next];
        map->layers.items[layer->position] = passed;
        passed->position = layer->position;
        layer->position = next;
    }
    map->layers.items[position] = layer;
    map->revision++;
}

bool twotri_map_move_layer(twotri_map *map, int layer, size_t position, twotri_error *error) {
    struct layer *target = need_any_layer(map, layer, error);
    if (!target) {
        return false;
    }
    if (position >= map->layers.count) {
        return FAIL_ARGUMENT(error, "position %zu is past the map's %zu layers", position, map->layers.count);
    }
    move_to(map, target, position);
    return true;
}

bool twotri_map_remove_layer(twotri_map *map, int layer, twotri_error *error) {
    struct layer *target = need_any_layer(map, layer, error);
    if (!target) {
        return false;
    }
    move_to(map, target, map->layers.count - 1);
    map->layers.count--;
    size_t position = id_position(map, layer);
    struct layer **slot = map->layers_by_id.items + position;
    memmove(slot, slot + 1, (--map->layers_by_id.count - position) * sizeof *slot);
    tti_layer_free(map, target);
    return true;
}

size_t twotri_map_layer_count(const twotri_map *map) {
    return map->layers.count;
}

int twotri_map_layer_at(const twotri_map *map, size_t position) {
    return position < map->layers.count ? map->layers.items[position]->id : TWOTRI_NO_LAYER;
}

int twotri_map_find_layer(const twotri_map *map, const char *name) {
    for (size_t i = 0; name && i < map->layers.count; i++) {
        if (strcmp(map->layers.items[i]->desc.name, name) == 0) {
            return map->layers.items[i]->id;
        }
    }
    return TWOTRI_NO_LAYER;
}

const twotri_layer_desc *twotri_map_layer(const twotri_map *map, int layer) {
    const struct layer *found = tti_layer_find(map, layer);
    return found ? &found->desc : NULL;
}
