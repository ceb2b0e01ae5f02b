#include "load/state/hash_map.h"

#include "load/state/memory.h"

struct entry {
    const char *key;
    size_t size;
    void *value;
};

static uint64_t mix(uint64_t value) {
    value *= 0x9E3779B97F4A7C15u;
    return value ^ value >> 32;
}

size_t tti_hash(const void *salt, const void *key, size_t size) {
    uint64_t value = (uintptr_t)salt;
    const uint8_t *bytes = key;
    for (uint32_t word = 0; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        value = mix(value ^ word);
    }
    while (size-- > 0) {
        value = mix(value ^ *bytes++);
    }
    return (size_t)value;
}

static struct entry *probe(const struct hash_map *table, const void *key, size_t size) {
    for (size_t i = tti_hash(table->entries, key, size);; i++) {
        struct entry *entry = &table->entries[i & (table->capacity - 1)];
        if (!entry->key || (entry->size == size && memcmp(entry->key, key, size) == 0)) {
            return entry;
        }
    }
}

static bool grow(struct load *load, struct hash_map *table) {
    struct hash_map grown = {.count = table->count, .capacity = table->capacity ? table->capacity * 2 : 8};
    grown.entries = NEW(load, grown.capacity, struct entry);
    if (!grown.entries) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        const struct entry *entry = &table->entries[i];
        if (entry->key) {
            *probe(&grown, entry->key, entry->size) = *entry;
        }
    }
    *table = grown;
    return true;
}

void **tti_hash_map_slot(struct load *load, struct hash_map *table, const void *key, size_t size) {
    if (table->count >= table->capacity / 4 * 3 && !grow(load, table)) {
        return NULL;
    }
    struct entry *entry = probe(table, key, size);
    if (!entry->key) {
        *entry = (struct entry){.key = copy_text(load, key, size), .size = size};
        table->count++;
    }
    return entry->key ? &entry->value : NULL;
}

void *tti_hash_map_put(struct load *load, struct hash_map *table, const void *key, size_t size, const void *value) {
    void **slot = tti_hash_map_slot(load, table, key, size);
    void *before = slot ? *slot : NULL;
    if (slot) {
        *slot = (void *)value;
    }
    return before;
}

void *tti_hash_map_find(const struct hash_map *table, const void *key, size_t size) {
    return table->capacity ? probe(table, key, size)->value : NULL;
}
