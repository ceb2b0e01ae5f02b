#include "load/state/cache.h"

#include "load/state/memory.h"

twotri_assets *tti_assets_create(twotri_allocator allocator, enum cache_owner owner, twotri_error *error) {
    twotri_assets *cache = heap_new_owner(allocator, sizeof *cache, error);
    if (cache) {
        cache->options.allocator = allocator;
        cache->owner = owner;
        cache->holders = 1;
    }
    return cache;
}

void tti_asset_release(struct asset *asset) {
    if (asset && --asset->holders == 0) {
        twotri_tileset_destroy(asset->tileset);
        twotri_image_destroy(asset->image);
        tti_arena_free(&asset->arena);
    }
}

static void remove_at(twotri_assets *cache, struct asset **link) {
    struct asset *asset = *link;
    *link = asset->next_in_bucket;
    cache->count--;
    tti_asset_release(asset);
}

void tti_assets_remove_if(twotri_assets *cache, bool (*test)(struct asset *asset, void *user), void *user) {
    for (size_t i = 0; i < cache->bucket_count; i++) {
        for (struct asset **link = &cache->buckets[i]; *link;) {
            if (!test || test(*link, user)) {
                remove_at(cache, link);
            } else {
                link = &(*link)->next_in_bucket;
            }
        }
    }
}

void tti_assets_release(twotri_assets *cache) {
    if (cache && --cache->holders == 0) {
        tti_assets_remove_if(cache, NULL, NULL);
        heap_free(&cache->heap, cache->buckets);
        heap_free(&cache->heap, cache->options.root);
        heap_free(&cache->heap, cache);
    }
}

static struct asset **bucket_of(const twotri_assets *cache, const char *name) {
    return &cache->buckets[tti_hash(cache, name, strlen(name)) % cache->bucket_count];
}

static void put_in_bucket(twotri_assets *cache, struct asset *asset) {
    struct asset **bucket = bucket_of(cache, asset->key.name);
    asset->next_in_bucket = *bucket;
    *bucket = asset;
}

static bool make_room(struct load *load, twotri_assets *cache) {
    struct asset **old = cache->buckets;
    size_t old_count = cache->bucket_count;
    if (cache->count < old_count) {
        return true;
    }
    size_t count = 2 * old_count + 15;
    struct asset **buckets = heap_zeroed(&cache->heap, count, sizeof *buckets);
    if (!buckets) {
        return OUT_OF_MEMORY(load);
    }
    cache->buckets = buckets;
    cache->bucket_count = count;
    for (size_t i = 0; i < old_count; i++) {
        for (struct asset *asset = old[i], *next = NULL; asset; asset = next) {
            next = asset->next_in_bucket;
            put_in_bucket(cache, asset);
        }
    }
    heap_free(&cache->heap, old);
    return true;
}

static bool same_path(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

/// Whether both would find the same files, read them alike and refuse the same ones.
static bool read_alike(const twotri_load_options *a, const twotri_load_options *b) {
    return a->reader.read == b->reader.read && a->reader.user == b->reader.user &&
           a->decoder.decode == b->decoder.decode && a->decoder.user == b->decoder.user &&
           same_path(a->root, b->root) && same_path(a->tiled_project, b->tiled_project) &&
           a->limits.file_bytes == b->limits.file_bytes && a->limits.image_pixels == b->limits.image_pixels &&
           a->limits.nesting == b->limits.nesting;
}

static struct asset *find(const struct load *load, const twotri_assets *cache, struct asset_key key) {
    struct asset *asset = key.name && cache->count ? *bucket_of(cache, key.name) : NULL;
    while (asset && !(asset->key.kind == key.kind && asset->key.color_key == key.color_key &&
                      strcmp(asset->key.name, key.name) == 0 && read_alike(&asset->options, &load->options))) {
        asset = asset->next_in_bucket;
    }
    return asset;
}

static struct asset *add_asset(struct load *load, twotri_assets *cache, struct asset_key key) {
    struct arena arena = {.heap = &cache->heap};
    twotri_load_options options = load->options;
    bool named = key.name != NULL;
    key.name = named ? tti_arena_copy(load, &arena, key.name, strlen(key.name)) : NULL;
    tti_options_keep(load, &arena, &options);
    struct asset *asset = tti_arena_new(load, &arena, 1, sizeof *asset);
    if (!asset || (named && !make_room(load, cache))) {
        tti_arena_free(&arena);
        return NULL;
    }
    *asset = (struct asset){.arena = arena, .key = key, .holders = 1, .is_new = true, .temporary = !named};
    asset->options = options;
    asset->notes.arena = cache->owner == CACHE_OF_LOAD ? NULL : &asset->arena; // Only later loads read them.
    if (named) {
        put_in_bucket(cache, asset);
        cache->count++;
    }
    return asset;
}

struct asset *tti_assets_get(struct load *load, struct asset_key key) {
    if (load->failed) {
        return NULL;
    }
    struct asset *asset = find(load, load->options.assets, key);
    asset = asset ? asset : add_asset(load, load->options.assets, key);
    if (asset && !asset->is_used) {
        asset->is_used = true;
        asset->next_used = load->assets_used;
        load->assets_used = asset;
        tti_memory_reserve(load, asset->bytes, 0);
    }
    return load->failed ? NULL : asset;
}

struct asset *tti_assets_get_file(struct load *load, enum asset_kind kind, struct file_name file, uint32_t color_key) {
    struct asset *asset = tti_assets_get(load, (struct asset_key){kind, file.resolved, color_key});
    if (!asset) {
        return NULL;
    }
    tti_note_file(load, file);
    if (!asset->notes.first) {
        tti_notes_add(load, &asset->notes, (struct note){.file = file});
    }
    return load->failed ? NULL : asset;
}

static void take_out(twotri_assets *cache, struct asset *asset) {
    if (!asset->key.name) {
        tti_asset_release(asset);
        return;
    }
    struct asset **link = bucket_of(cache, asset->key.name);
    while (*link != asset) {
        link = &(*link)->next_in_bucket;
    }
    remove_at(cache, link);
}

void tti_assets_end_load(struct load *load) {
    twotri_assets *cache = load->options.assets;
    if (load->assets_used && !load->failed) {
        cache->load_count++;
    }
    for (struct asset *asset = load->assets_used, *next = NULL; asset; asset = next) {
        next = asset->next_used;
        bool filled = asset->root || asset->image || asset->tileset;
        if (asset->is_new && (load->failed || asset->temporary || !filled)) {
            take_out(cache, asset);
        } else {
            asset->last_load = load->failed ? asset->last_load : cache->load_count;
            asset->plan = NULL;
            asset->is_used = asset->is_new = asset->temporary = asset->being_read = false;
        }
    }
    load->assets_used = NULL;
}
