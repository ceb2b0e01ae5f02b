// The public functions of twotri_assets.
#include "base/shared.h"
#include "load/io/disk.h"
#include "load/io/path.h"
#include "load/state/cache.h"

twotri_assets *twotri_assets_create(const twotri_load_options *options, twotri_error *error) {
    twotri_load_options given = options ? *options : (twotri_load_options){0};
    twotri_assets *assets = tti_assets_create(given.allocator, CACHE_OF_HOST, error);
    if (!assets) {
        return NULL;
    }
    assets->options.reader = given.reader;
    assets->options.decoder = given.decoder;
    assets->options.limits = tti_limits_or(given.limits, given.limits);
    char *root = given.root ? heap_raw(&assets->heap, strlen(given.root) + 1, 1) : NULL;
    if (given.root && !root) {
        tti_assets_release(assets);
        fail_memory(error);
        return NULL;
    }
    assets->options.root = root ? memcpy(root, given.root, strlen(given.root) + 1) : NULL;
    return assets;
}

void twotri_assets_destroy(twotri_assets *assets) {
    tti_assets_release(assets);
}

/// A path as a reader gets it, and as tti_file_resolve() has it on the disk.
struct spellings {
    char normal[DISK_PATH_SIZE];
    char on_disk[2 * DISK_PATH_SIZE];
};

static bool is_made_from(struct asset *asset, void *user) {
    const struct spellings *path = user;
    const char *resolved = asset->options.reader.read ? path->normal : path->on_disk;
    for (const struct note *note = asset->notes.first; note; note = note->next) {
        if (!note->warning &&
            (strcmp(note->file.resolved, resolved) == 0 || strcmp(note->file.path, path->normal) == 0)) {
            return true;
        }
    }
    return false;
}

void twotri_assets_drop_file(twotri_assets *assets, const char *path) {
    struct spellings spellings = {.on_disk = ""};
    size_t length = tti_path_folder_length(path);
    char real_folder[DISK_PATH_SIZE];
    (void)snprintf(spellings.normal, sizeof spellings.normal, "%.*s.", (int)length, path);
    if (tti_disk_resolve(spellings.normal, real_folder)) {
        (void)snprintf(spellings.on_disk, sizeof spellings.on_disk, "%s/%s", real_folder, path + length);
    }
    (void)snprintf(spellings.normal, sizeof spellings.normal, "%s", path);
    tti_path_normalize(spellings.normal);
    tti_assets_remove_if(assets, is_made_from, &spellings);
}

static bool is_unused_tileset(struct asset *asset, void *user) {
    (void)user;
    return asset->tileset && !shared_has_other_holders(asset->tileset);
}

/// Also finds the latest load of which something is still in use.
static bool is_unused_image(struct asset *asset, void *latest_in_use) {
    uint64_t *latest = latest_in_use;
    bool in_use = asset->tileset || shared_has_other_holders(asset->image);
    *latest = in_use && asset->last_load > *latest ? asset->last_load : *latest;
    return asset->image && !in_use;
}

/// A map holds on to no template or project, but the next map is likely to want those of the latest one.
static bool is_unused_document(struct asset *asset, void *latest_in_use) {
    return asset->root && asset->holders == 1 && asset->last_load != *(uint64_t *)latest_in_use;
}

void twotri_assets_drop_unused(twotri_assets *assets) {
    uint64_t latest_in_use = 0;
    tti_assets_remove_if(assets, is_unused_tileset, NULL); // First, since collections hold images.
    tti_assets_remove_if(assets, is_unused_image, &latest_in_use);
    tti_assets_remove_if(assets, is_unused_document, &latest_in_use);
}
