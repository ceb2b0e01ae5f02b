// The public functions of object layers.
#include "map/deep_copy.h"
#include "map/geometry/placement.h"
#include "map/layers/layer_list.h"
#include "map/tile_ids.h"

static struct layer *need_object(const twotri_map *map, int layer, size_t index, twotri_error *error) {
    struct layer *found = tti_layer_need(map, layer, TWOTRI_OBJECT_LAYER, error);
    if (found && index >= found->objects.count) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "layer %d (\"%s\") has no object %zu", layer, found->desc.name, index);
        return NULL;
    }
    return found;
}

static bool set_object(twotri_map *map, struct layer *layer, size_t index, const twotri_object *given,
                       twotri_error *error) {
    twotri_object object = given ? *given : (twotri_object){0};
    void *copies = NULL;
    if (!tti_tile_check(map, object.tile, error) ||
        !tti_deep_copy(&map->heap, (struct pointer_fields){.object = &object}, &copies, error)) {
        return false;
    }
    if ((!tile_is_empty(object.tile) && !tti_usage_add_tile(&map->heap, &layer->usage, object.tile)) ||
        (index == layer->objects.count && !tti_object_list_reserve(&map->heap, &layer->objects))) {
        heap_free(&map->heap, copies);
        return fail_memory(error);
    }
    twotri_point anchor = tti_object_anchor(map, (twotri_point){object.x, object.y});
    tti_object_list_put(&map->heap, &layer->objects, index, &object, copies, anchor);
    layer->content_revision = ++map->revision;
    return true;
}

bool twotri_map_add_object(twotri_map *map, int layer, const twotri_object *object, twotri_error *error) {
    struct layer *target = tti_layer_need(map, layer, TWOTRI_OBJECT_LAYER, error);
    return target && set_object(map, target, target->objects.count, object, error);
}

bool twotri_map_set_object(twotri_map *map, int layer, size_t index, const twotri_object *object, twotri_error *error) {
    struct layer *target = need_object(map, layer, index, error);
    return target && set_object(map, target, index, object, error);
}

bool twotri_map_remove_object(twotri_map *map, int layer, size_t index, twotri_error *error) {
    struct layer *target = need_object(map, layer, index, error);
    if (target) {
        tti_object_list_remove(&map->heap, &target->objects, index);
        target->content_revision = ++map->revision;
    }
    return target != NULL;
}

size_t twotri_map_object_count(const twotri_map *map, int layer) {
    const struct layer *found = tti_layer_find(map, layer);
    return found ? found->objects.count : 0;
}

const twotri_object *twotri_map_object(const twotri_map *map, int layer, size_t index) {
    const struct layer *found = need_object(map, layer, index, NULL);
    return found ? layer_object(found, tti_object_slot(&found->objects, index)) : NULL;
}

/// By name if there is one, and else by id.
static const twotri_object *find_object(const twotri_map *map, const char *name, int64_t id, int *layer,
                                        size_t *index) {
    for (size_t position = 0; position < map->layers.count; position++) {
        const struct layer *holder = map->layers.items[position];
        for (size_t slot = 0; slot < holder->objects.slots.count; slot++) {
            const twotri_object *object = layer_object(holder, slot);
            if (holder->objects.slots.items[slot].removed ||
                (name ? strcmp(object->name, name) != 0 : object->id != id)) {
                continue;
            }
            if (layer) {
                *layer = holder->id;
            }
            if (index) {
                *index = tti_object_index(&holder->objects, slot);
            }
            return object;
        }
    }
    return NULL;
}

const twotri_object *twotri_map_find_object(const twotri_map *map, const char *name, int *layer, size_t *index) {
    return name ? find_object(map, name, 0, layer, index) : NULL;
}

const twotri_object *twotri_map_find_object_by_id(const twotri_map *map, int64_t id, int *layer, size_t *index) {
    return id ? find_object(map, NULL, id, layer, index) : NULL;
}
