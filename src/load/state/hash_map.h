// A hash table from bytes to pointers, which keeps look-ups by name or id from growing with the file.
#ifndef TWOTRI_LOAD_STATE_HASH_MAP_H
#define TWOTRI_LOAD_STATE_HASH_MAP_H

#include "load/state/load.h"

/// It lasts as long as the load; all zero is empty.
struct hash_map {
    struct entry *entries;
    size_t count, capacity;
};

/// Where the key's value is kept, which is NULL at first. The address holds until the next key is added.
void **tti_hash_map_slot(struct load *load, struct hash_map *table, const void *key, size_t size);
/// Returns the value that the key had before.
void *tti_hash_map_put(struct load *load, struct hash_map *table, const void *key, size_t size, const void *value);
void *tti_hash_map_find(const struct hash_map *table, const void *key, size_t size);

/// With an address as the `salt`, a file cannot be written to make its keys collide.
size_t tti_hash(const void *salt, const void *key, size_t size);

#endif
