#include "pack/store.h"

/// The side and the layers that every driver of ours allows, and what an entry's address can reach.
enum { MAX_STORE_BITS = 11, MAX_LAYERS = 256, MAX_TEXELS = 1 << 28 };

unsigned tti_store_bits(const struct device *device) {
    unsigned bits = MAX_STORE_BITS;
    while (1 << bits > device->max_side) {
        bits--;
    }
    return bits;
}

size_t tti_store_limit(const struct device *device) {
    return (size_t)min64((int64_t)MAX_LAYERS << 2 * tti_store_bits(device), MAX_TEXELS);
}

bool tti_store_reserve(struct device *device, struct texture *store, size_t texels, twotri_error *error) {
    size_t held = texture_texels(store), limit = tti_store_limit(device);
    if (texels <= held) {
        return true;
    }
    if (texels > limit) {
        return FAIL(error, TWOTRI_ERROR_LIMIT, "the view needs a table of %zu texels, past the limit of %zu", texels,
                    limit);
    }
    int64_t side = (int64_t)1 << tti_store_bits(device);
    int64_t count = min64(max64((int64_t)texels, (int64_t)(held + held / 2)), (int64_t)limit);
    struct texture grown = {.format = store->format,
                            .width = (int32_t)min64(count, side),
                            .height = (int32_t)min64(ceil_div(count, side), side),
                            .layers = (int32_t)ceil_div(count, side * side)};
    if (!device->create(device, &grown, store->name ? store : NULL, error)) {
        return false;
    }
    device_release(device, store);
    *store = grown;
    return true;
}

bool tti_store_write(struct device *device, const struct texture *store, size_t first, const void *texels, size_t count,
                     twotri_error *error) {
    int64_t side = (int64_t)1 << tti_store_bits(device);
    const char *from = texels;
    for (int64_t at = (int64_t)first, end = at + (int64_t)count; at < end;) {
        int64_t x = at % side, y = at / side % side;
        int64_t width = min64(end - at, side - x);
        int64_t rows = width == side ? min64((end - at) / side, side - y) : 1;
        struct upload upload = {{x, y, x + width, y + rows}, (int32_t)(at / (side * side)), from, (size_t)width};
        if (!device_write(device, store, upload, error)) {
            return false;
        }
        at += width * rows;
        from += (size_t)(width * rows) * texel_bytes(store->format);
    }
    return true;
}

static void mark_changed(struct table *table, size_t first, size_t end) {
    table->first_changed = table->end_changed && table->first_changed < first ? table->first_changed : first;
    table->end_changed = table->end_changed > end ? table->end_changed : end;
}

bool tti_table_extend(struct heap *heap, struct table *table, size_t count) {
    size_t had = table->texels.count;
    if (count <= had) {
        return true;
    }
    if (!ARRAY_RESERVE(heap, table->texels, count)) {
        return false;
    }
    memset(table->texels.items + had, 0, (count - had) * sizeof *table->texels.items);
    table->texels.count = count;
    mark_changed(table, had, count);
    return true;
}

bool tti_table_set(struct table *table, size_t index, struct words texel) {
    bool changed = memcmp(&table->texels.items[index], &texel, sizeof texel) != 0;
    if (changed) {
        table->texels.items[index] = texel;
        mark_changed(table, index, index + 1);
    }
    return changed;
}

bool tti_table_flush(struct device *device, struct table *table, twotri_error *error) {
    if (!table->end_changed) {
        return true;
    }
    table->store.format = TEXEL_FOUR_WORDS;
    size_t first = table->first_changed;
    if (!tti_store_reserve(device, &table->store, table->texels.count, error) ||
        !tti_store_write(device, &table->store, first, table->texels.items + first, table->end_changed - first,
                         error)) {
        return false;
    }
    table->end_changed = 0;
    return true;
}

void tti_table_free(struct heap *heap, struct device *device, struct table *table) {
    device_release(device, &table->store);
    heap_free(heap, table->texels.items);
    *table = (struct table){0};
}
