#include "load/build/plan.h"

#include "base/numbers.h"
#include "load/state/memory.h"

/// What each part costs in the map. A test holds these sizes above the real ones.
enum {
    CHUNK_SIDE = 32,
    CHUNK_BYTES = 4 * CHUNK_SIDE * CHUNK_SIDE + 512,
    LAYER_BYTES = 2048,
    TILESET_BYTES = 1024,
    TILE_BYTES = 256,
    OBJECT_BYTES = 3 * sizeof(twotri_object) + 128, ///< While an array doubles, its old and its new block both exist.
    STRING_BYTES = 16,
};

static uint64_t string_bytes(const char *text) {
    return STRING_BYTES + (text ? strlen(text) : 0);
}

uint64_t tti_description_bytes(const char *name, const char *class_name, twotri_properties properties) {
    uint64_t bytes = string_bytes(name) + string_bytes(class_name);
    for (size_t i = 0; i < properties.count; i++) {
        const twotri_property *property = &properties.items[i];
        bytes += sizeof *property + string_bytes(property->string) + string_bytes(property->path) +
                 tti_description_bytes(property->name, property->class_name, property->members);
    }
    return bytes;
}

struct tileset_plan *tti_plan_new_tileset(struct load *load, struct map_plan *plan, struct asset *asset) {
    if (++plan->tileset_count > load->options.limits.layers) {
        (void)PAST_LIMIT(load, layers, "too many tilesets");
    }
    struct tileset_plan *tileset = asset ? NEW(load, 1, struct tileset_plan) : NULL;
    if (!tileset) {
        return NULL;
    }
    *tileset = (struct tileset_plan){.place = load->place, .asset = asset};
    asset->plan = tileset;
    if (asset->tileset) {
        tileset->desc = *twotri_tileset_describe(asset->tileset);
        tti_notes_repeat(load, &asset->notes, asset->key.kind == ASSET_EMBEDDED_TILESET);
    } else {
        load->notes->recording = &asset->notes;
    }
    return tileset;
}

static int by_id(const void *a, const void *b) {
    uint32_t first = ((const struct tile_plan *)a)->id;
    uint32_t second = ((const struct tile_plan *)b)->id;
    return (first > second) - (first < second);
}

void tti_plan_finish_tileset(struct load *load, struct tileset_plan *tileset) {
    load->notes->recording = NULL;
    if (load->failed) {
        return;
    }
    const twotri_tileset_desc *desc = &tileset->desc;
    double sheet_pixels = tileset->sheet
                              ? fmax((double)tileset->sheet->width * tileset->sheet->height,
                                     (double)desc->columns * desc->rows * desc->tile_width * desc->tile_height)
                              : 0;
    uint64_t bytes = TILESET_BYTES + 4 * (uint64_t)sheet_pixels;
    bytes += tti_description_bytes(desc->name, desc->class_name, desc->properties);
    tileset->asset->temporary |= tileset->deferred != NULL; // A later load may need the file, or find it.
    for (size_t i = 0; i < tileset->tile_count; i++) {
        const struct tile_plan *tile = &tileset->tiles[i];
        tileset->asset->temporary |= tile->deferred != NULL;
        bytes += TILE_BYTES + tti_description_bytes(NULL, tile->desc.class_name, tile->desc.properties) +
                 tile->desc.frame_count * sizeof(twotri_frame);
        // Tiles that share an image cost little here, but a renderer holds the pixels of each.
        bytes += 4 * (uint64_t)tile->desc.source.width * (uint64_t)tile->desc.source.height;
    }
    for (size_t i = 0; i < tileset->wang_set_count; i++) {
        const twotri_wang_set *set = &tileset->wang_sets[i];
        bytes += TILE_BYTES + strlen(set->name) + 2 * set->tile_count * sizeof *set->tiles;
        for (size_t color = 0; color < set->color_count; color++) {
            bytes += 2 * sizeof *set->colors + strlen(set->colors[color].name);
        }
    }
    tileset->asset->bytes = bytes;
    if (tti_memory_reserve(load, bytes, 0) && tileset->tile_count > 0) {
        qsort(tileset->tiles, tileset->tile_count, sizeof *tileset->tiles, by_id);
    }
}

const struct deferred_error *tti_plan_error_of_tile(const struct tileset_plan *tileset, uint32_t id) {
    const struct tile_plan *tile = tileset->tile_count ? bsearch(&(struct tile_plan){.id = id}, tileset->tiles,
                                                                 tileset->tile_count, sizeof *tile, by_id)
                                                       : NULL;
    return tile && tile->deferred ? tile->deferred : tileset->deferred;
}

static bool room_for_layer(struct load *load, const struct map_plan *plan, uint64_t bytes) {
    if (plan->layers.count + plan->groups.count >= load->options.limits.layers) {
        return PAST_LIMIT(load, layers, "too many layers");
    }
    return tti_memory_reserve(load, LAYER_BYTES + bytes, 0);
}

struct layer_plan *tti_plan_add_layer(struct load *load, struct map_plan *plan, const twotri_layer_desc *desc) {
    uint64_t bytes = tti_description_bytes(desc->name, desc->class_name, desc->properties);
    struct layer_plan *layer = room_for_layer(load, plan, bytes) ? NEW(load, 1, struct layer_plan) : NULL;
    if (!layer || !PUSH(load, plan->layers, layer)) {
        return NULL;
    }
    *layer = (struct layer_plan){.place = load->place, .desc = *desc, .shown = !desc->style.hidden};
    return layer;
}

int tti_plan_add_group(struct load *load, struct map_plan *plan, const twotri_group_desc *desc) {
    if (room_for_layer(load, plan, tti_description_bytes(desc->name, desc->class_name, desc->properties))) {
        (void)PUSH(load, plan->groups, (struct group_plan){load->place, *desc});
    }
    return (int)plan->groups.count;
}

void tti_plan_reserve_cells(struct load *load, struct layer_plan *layer, twotri_area area) {
    struct box chunks = box_divided(box_of_area(area), CHUNK_SIDE, CHUNK_SIDE);
    uint64_t count = (uint64_t)box_width(chunks) * (uint64_t)box_height(chunks);
    if (count == 1) { // Small areas share chunks.
        const int64_t key[] = {chunks.x0, chunks.y0};
        if (tti_hash_map_put(load, &layer->chunks, key, sizeof key, layer)) {
            return;
        }
    }
    uint64_t bytes = count > UINT64_MAX / CHUNK_BYTES ? UINT64_MAX : count * CHUNK_BYTES;
    tti_memory_reserve(load, bytes, 4 * (uint64_t)area.width * (uint64_t)area.height);
}

void tti_plan_reserve_object(struct load *load, struct object_plan *object, uint64_t inherited_bytes) {
    const twotri_object *own = &object->object;
    object->bytes = inherited_bytes + tti_description_bytes(own->name, own->class_name, own->properties) +
                    string_bytes(own->text) + own->point_count * sizeof(twotri_point);
    tti_memory_reserve(load, OBJECT_BYTES + object->bytes, 0);
    tti_memory_reserve(load, object->inherited.count * sizeof(twotri_property), 0); // For the merged list.
}

void tti_plan_free(struct load *load, struct map_plan *plan) {
    heap_free(&load->heap, plan->tilesets.items);
    heap_free(&load->heap, plan->groups.items);
    heap_free(&load->heap, plan->layers.items);
}

void tti_plan_use_tileset(struct load *load, struct map_plan *plan, struct tileset_use_plan use) {
    if (plan->tilesets.count < load->options.limits.layers || PAST_LIMIT(load, layers, "too many tilesets")) {
        (void)PUSH(load, plan->tilesets, use);
    }
}
