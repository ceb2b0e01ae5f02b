#include "map/layers/layer_list.h"
#include "base/search.h"
#include "map/deep_copy.h"
#include "map/layers/groups.h"

#include <limits.h>

#define MAX_IMAGE_SCALE 4096.0

static size_t id_position(const twotri_map *map, int id) {
    size_t position = 0;
    BINARY_SEARCH(position, map->layers_by_id.count, map->layers_by_id.items[position]->id < id);
    return position;
}

struct layer *tti_layer_find(const twotri_map *map, int id) {
    size_t position = id_position(map, id);
    bool found = position < map->layers_by_id.count && map->layers_by_id.items[position]->id == id;
    return found ? map->layers_by_id.items[position] : NULL;
}

struct layer *tti_layer_need_any(const twotri_map *map, int id, twotri_error *error) {
    struct layer *layer = tti_layer_find(map, id);
    if (id == TWOTRI_NO_LAYER) {
        set_error(error, TWOTRI_ERROR_ARGUMENT,
                  "the layer is TWOTRI_NO_LAYER, which twotri_map_find_layer() gives when no layer has the name");
    } else if (!layer) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "the map has no layer %d", id);
    }
    return layer;
}

struct layer *tti_layer_need(const twotri_map *map, int id, twotri_layer_kind kind, twotri_error *error) {
    if (!map) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "the map is NULL");
        return NULL;
    }
    struct layer *layer = tti_layer_need_any(map, id, error);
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

static bool check_layer_desc(const twotri_map *map, const twotri_layer_desc *desc, twotri_error *error) {
    if ((unsigned)desc->kind > TWOTRI_IMAGE_LAYER || (unsigned)desc->blend > TWOTRI_BLEND_EXCLUSION) {
        return FAIL_ARGUMENT(error, "the layer's kind or blend mode does not exist");
    }
    if (desc->cell_width < 0 || desc->cell_height < 0 || desc->cell_width > TWOTRI_MAX_SIDE ||
        desc->cell_height > TWOTRI_MAX_SIDE) {
        return FAIL_ARGUMENT(error, "the layer's cell size is %dx%d, but each side must be from 1 to %d",
                             desc->cell_width, desc->cell_height, TWOTRI_MAX_SIDE);
    }
    if (desc->clip.width < 0 || desc->clip.height < 0) {
        return FAIL_ARGUMENT(error, "the layer's clip is %dx%d pixels, but neither side can be negative",
                             desc->clip.width, desc->clip.height);
    }
    if (!point_within(desc->parallax_origin, FARTHEST_PIXEL)) {
        return FAIL_ARGUMENT(error, "the layer's parallax origin must be within 2^48 pixels");
    }
    if (desc->kind == TWOTRI_IMAGE_LAYER) {
        return check_image_layer(desc, error);
    }
    if (desc->image) {
        return FAIL_ARGUMENT(error, "only an image layer can have an image");
    }
    return desc->kind != TWOTRI_TILE_LAYER || check_tile_layer(map, desc, error);
}

static struct link **name_bucket(const twotri_map *map, const char *name) {
    uint32_t hash = 2166136261U; // FNV-1a
    for (; *name; name++) {
        hash = (hash ^ (uint8_t)*name) * 16777619U;
    }
    return &map->layers_by_name[hash % map->layers.capacity];
}

/// Makes room for one more layer. False if out of memory.
static bool reserve_layer(twotri_map *map) {
    if (map->layers.count < map->layers.capacity) {
        return true;
    }
    size_t capacity = map->layers.capacity ? 2 * map->layers.capacity : 4;
    struct link **by_name = heap_zeroed(&map->heap, capacity, sizeof *by_name);
    if (!by_name || !ARRAY_RESERVE(&map->heap, map->layers_by_id, capacity) ||
        !ARRAY_RESERVE(&map->heap, map->layers, capacity)) {
        heap_free(&map->heap, by_name);
        return false;
    }
    heap_free(&map->heap, map->layers_by_name);
    map->layers_by_name = by_name;
    for (size_t i = 0; i < map->layers.count; i++) {
        list_push(name_bucket(map, map->layers.items[i]->desc.name), &map->layers.items[i]->name_link);
    }
    return true;
}

static bool describe_layer(twotri_map *map, struct layer *layer, twotri_layer_desc desc, twotri_error *error) {
    void *copies = NULL;
    if (!check_layer_desc(map, &desc, error) || !tti_deep_copy(&map->heap, NAMED_FIELDS(desc), &copies, error) ||
        !tti_group_join(map, desc.group, &layer->style, &desc.style, error)) {
        heap_free(&map->heap, copies);
        return false;
    }
    image_retain(desc.image);
    image_release(layer->desc.image);
    heap_free(&map->heap, layer->copies);
    layer->desc = desc;
    layer->copies = copies;
    list_remove(&layer->name_link);
    list_push(name_bucket(map, desc.name), &layer->name_link);
    bool own_grid = map->desc.orientation == TWOTRI_ORTHOGONAL;
    layer->grid = own_grid ? tti_grid(&map->desc, desc.cell_width, desc.cell_height) : map->grid;
    return true;
}

bool twotri_map_add_layer(twotri_map *map, const twotri_layer_desc *desc, int *layer, twotri_error *error) {
    if (map->next_layer_id == INT_MAX) {
        return FAIL(error, TWOTRI_ERROR_LIMIT, "the map has used all %d layer numbers", INT_MAX);
    }
    struct layer *added = reserve_layer(map) ? heap_zeroed(&map->heap, 1, sizeof *added) : NULL;
    if (!added) {
        return fail_memory(error);
    }
    if (!describe_layer(map, added, desc ? *desc : (twotri_layer_desc){0}, error)) {
        heap_free(&map->heap, added);
        return false;
    }
    added->id = map->next_layer_id++;
    added->position = map->layers.count;
    map->layer_list_revision = map->revision;
    map->layers.items[map->layers.count++] = added;
    map->layers_by_id.items[map->layers_by_id.count++] = added;
    if (layer) {
        *layer = added->id;
    }
    return true;
}

bool twotri_map_set_layer(twotri_map *map, int layer, const twotri_layer_desc *desc, twotri_error *error) {
    twotri_layer_desc copy = desc ? *desc : (twotri_layer_desc){0};
    struct layer *target = tti_layer_need_any(map, layer, error);
    if (!target) {
        return false;
    }
    if (copy.kind != target->desc.kind || copy.cell_width != target->desc.cell_width ||
        copy.cell_height != target->desc.cell_height) {
        return FAIL_ARGUMENT(error, "the kind and cell size of layer %d (\"%s\") cannot change", layer,
                             target->desc.name);
    }
    return describe_layer(map, target, copy, error);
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
    map->layer_list_revision = ++map->revision;
}

bool twotri_map_move_layer(twotri_map *map, int layer, size_t position, twotri_error *error) {
    struct layer *target = tti_layer_need_any(map, layer, error);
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
    struct layer *target = tti_layer_need_any(map, layer, error);
    if (!target) {
        return false;
    }
    move_to(map, target, map->layers.count - 1);
    map->layers.count--;
    size_t position = id_position(map, layer);
    ARRAY_REMOVE(map->layers_by_id, position);
    list_remove(&target->name_link);
    list_remove(&target->style.sibling);
    tti_layer_free(&map->heap, target);
    return true;
}

size_t twotri_map_layer_count(const twotri_map *map) {
    return map->layers.count;
}

int twotri_map_layer_at(const twotri_map *map, size_t position) {
    return position < map->layers.count ? map->layers.items[position]->id : TWOTRI_NO_LAYER;
}

int twotri_map_find_layer(const twotri_map *map, const char *name) {
    const struct layer *rearmost = NULL;
    for (struct link *link = name && map->layers.count ? *name_bucket(map, name) : NULL; link; link = link->next) {
        const struct layer *layer = LINKED_ITEM(link, struct layer, name_link);
        if ((!rearmost || layer->position < rearmost->position) && strcmp(layer->desc.name, name) == 0) {
            rearmost = layer;
        }
    }
    return rearmost ? rearmost->id : TWOTRI_NO_LAYER;
}

const twotri_layer_desc *twotri_map_layer(const twotri_map *map, int layer) {
    const struct layer *found = tti_layer_find(map, layer);
    return found ? &found->desc : NULL;
}
