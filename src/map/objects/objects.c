#include "map/deep_copy.h"
#include "map/layers/layer_list.h"
#include "map/tile_ids.h"

static bool copy_object(twotri_map *map, const twotri_object *object, struct object_record *record,
                        twotri_error *error) {
    *record = (struct object_record){.object = object ? *object : (twotri_object){0}};
    return tti_tile_check(map, record->object.tile, error) &&
           tti_deep_copy(&map->heap, (struct pointer_fields){.object = &record->object}, &record->copies, error);
}

static struct layer *need_object(const twotri_map *map, int layer, size_t index, twotri_error *error) {
    struct layer *found = tti_layer_need(map, layer, TWOTRI_OBJECT_LAYER, error);
    if (found && index >= found->objects.count) {
        set_error(error, TWOTRI_ERROR_ARGUMENT, "layer %d (\"%s\") has no object %zu", layer, found->desc.name, index);
        return NULL;
    }
    return found;
}

static void take_in(twotri_map *map, struct layer *layer, const struct object_record *record) {
    layer->tile_object_count += !tile_is_empty(record->object.tile);
    map->revision++;
}

static void let_go(twotri_map *map, struct layer *layer, const struct object_record *record) {
    layer->tile_object_count -= !tile_is_empty(record->object.tile);
    heap_free(&map->heap, record->copies);
    map->revision++;
}

bool twotri_map_add_object(twotri_map *map, int layer, const twotri_object *object, twotri_error *error) {
    struct layer *target = tti_layer_need(map, layer, TWOTRI_OBJECT_LAYER, error);
    struct object_record record;
    if (!target || !copy_object(map, object, &record, error)) {
        return false;
    }
    if (!ARRAY_PUSH(&map->heap, target->objects, record)) {
        heap_free(&map->heap, record.copies);
        return fail_memory(error);
    }
    take_in(map, target, &record);
    return true;
}

bool twotri_map_set_object(twotri_map *map, int layer, size_t index, const twotri_object *object, twotri_error *error) {
    struct layer *target = need_object(map, layer, index, error);
    struct object_record record;
    if (!target || !copy_object(map, object, &record, error)) {
        return false;
    }
    let_go(map, target, &target->objects.items[index]);
    target->objects.items[index] = record;
    take_in(map, target, &record);
    return true;
}

bool twotri_map_remove_object(twotri_map *map, int layer, size_t index, twotri_error *error) {
    struct layer *target = need_object(map, layer, index, error);
    if (!target) {
        return false;
    }
    struct object_record *record = &target->objects.items[index];
    let_go(map, target, record);
    memmove(record, record + 1, (--target->objects.count - index) * sizeof *record);
    return true;
}

size_t twotri_map_object_count(const twotri_map *map, int layer) {
    const struct layer *found = tti_layer_find(map, layer);
    return found ? found->objects.count : 0;
}

const twotri_object *twotri_map_object(const twotri_map *map, int layer, size_t index) {
    const struct layer *found = need_object(map, layer, index, NULL);
    return found ? &found->objects.items[index].object : NULL;
}
