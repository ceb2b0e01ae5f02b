// twotri_assets: the files that loads have read. Every load has one, which is its own unless the host gave it.
//
// A load adds an empty asset for each file that it meets first, and fills it in. When the load ends, those that it
// filled in stay, unless it failed.
#ifndef TWOTRI_LOAD_STATE_CACHE_H
#define TWOTRI_LOAD_STATE_CACHE_H

#include "load/state/notes.h"

enum asset_kind {
    ASSET_DOCUMENT, ///< A parsed template, project or world.
    ASSET_IMAGE,    ///< With its colour key applied.
    ASSET_TILESET_FILE,
    ASSET_EMBEDDED_TILESET,
};

struct asset_key {
    enum asset_kind kind;
    const char *name; ///< A resolved path; for an embedded tileset, its whole description.
    uint32_t color_key;
};

struct asset {
    struct arena arena; ///< Holds this struct, its strings, its notes and `root`.
    struct asset_key key;
    twotri_load_options options; ///< Only a load that reads files in the same way may use it.
    struct asset *next_in_bucket;
    size_t holders; ///< The cache, and each open project.

    // One of these, by kind, once it is filled in.
    const struct node *root;
    twotri_image *image;
    twotri_tileset *tileset;
    struct note_list notes; ///< The files that it was made from, and their warnings.
    uint64_t bytes;         ///< What it counts against the memory limit of a later load.
    uint64_t last_load;

    // The rest is about the load in progress.
    struct asset *next_used;
    bool is_used, is_new;
    bool temporary; ///< It goes when the load ends.
    bool being_read;
    void *plan; ///< What the load has made of it.
};

/// How long a cache lives, which decides what is worth keeping in it.
enum cache_owner { CACHE_OF_LOAD, CACHE_OF_PROJECT, CACHE_OF_HOST };

struct twotri_assets {
    struct heap heap;
    twotri_load_options options; ///< The defaults of its loads.
    enum cache_owner owner;
    size_t holders;
    uint64_t load_count; ///< Of those that succeeded.
    struct asset **buckets;
    size_t bucket_count, count;
};

twotri_assets *tti_assets_create(twotri_allocator allocator, enum cache_owner owner, twotri_error *error);
void tti_assets_release(twotri_assets *cache);
/// Takes out the assets that `test` is true of; all if it is NULL.
void tti_assets_remove_if(twotri_assets *cache, bool (*test)(struct asset *asset, void *user), void *user);
void tti_asset_release(struct asset *asset);

/// The load's asset with this key, added empty if there is none. Without a name it is a new, temporary one.
struct asset *tti_assets_get(struct load *load, struct asset_key key);
/// The asset of an image or document, which is made from that one file. It notes the file.
struct asset *tti_assets_get_file(struct load *load, enum asset_kind kind, struct file_name file, uint32_t color_key);
/// Keeps or takes out what the load has added.
void tti_assets_end_load(struct load *load);

#endif
