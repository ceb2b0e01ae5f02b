#include "pack/textures/table.h"

#include "pack/textures/folded.h"

bool tti_table_extend(struct heap *heap, struct table *table, size_t count) {
    size_t had = table->count, words = texel_words(table->texture.format);
    size_t masks = (count + 64 * TABLE_GROUP - 1) / (64 * TABLE_GROUP);
    if (count <= had) {
        return true;
    }
    if (!ARRAY_RESERVE(heap, table->words, count * words) || !ARRAY_RESERVE(heap, table->changed, masks)) {
        return false;
    }
    memset(table->words.items + had * words, 0, (count - had) * words * sizeof(uint32_t));
    while (table->changed.count < masks) {
        table->changed.items[table->changed.count++] = 0;
    }
    table->count = count;
    for (size_t index = had - had % TABLE_GROUP; index < count; index += TABLE_GROUP) {
        table_mark_changed(table, index);
    }
    return true;
}

void tti_table_set(struct table *table, size_t index, struct words texel) {
    uint32_t *words = table->words.items + 4 * index;
    if (memcmp(words, &texel, sizeof texel) != 0) {
        memcpy(words, &texel, sizeof texel);
        table_mark_changed(table, index);
    }
}

static bool has_changed(const struct table *table, size_t index) {
    return index < table->count && table->changed.items[index / TABLE_GROUP / 64] >> (index / TABLE_GROUP % 64) & 1;
}

bool tti_table_upload(struct device *device, struct table *table, twotri_error *error) {
    if (!table->any_changed) {
        return true;
    }
    if (!tti_folded_reserve(device, &table->texture, table->count, error)) {
        return false;
    }
    for (size_t first = 0; first < table->count;) {
        size_t end = first;
        while (has_changed(table, end)) {
            end += TABLE_GROUP;
        }
        const uint32_t *words = table->words.items + first * texel_words(table->texture.format);
        if (!tti_folded_write(device, &table->texture, first, words, (end < table->count ? end : table->count) - first,
                              error)) {
            return false;
        }
        first = end + TABLE_GROUP;
    }
    memset(table->changed.items, 0, table->changed.count * sizeof *table->changed.items);
    table->any_changed = false;
    return true;
}

void tti_table_free(struct heap *heap, struct device *device, struct table *table) {
    device_release(device, &table->texture);
    heap_free(heap, table->words.items);
    heap_free(heap, table->changed.items);
    *table = (struct table){.texture = table->texture};
}
