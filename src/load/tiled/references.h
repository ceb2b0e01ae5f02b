// The other files that a Tiled file names: tilesets, templates and images.
#ifndef TWOTRI_LOAD_TILED_REFERENCES_H
#define TWOTRI_LOAD_TILED_REFERENCES_H

#include "load/build/plan.h"
#include "load/parse/node.h"

/// The reading of one map or tileset, with the files that it names.
struct tiled {
    struct load *load;
    struct map_plan *plan;
    size_t include_depth;
    bool needs_all;    ///< An unreadable file is an error, since nothing will tell whether it is used.
    size_t text_count; ///< Of the text objects that the editor shows.
    struct place first_text;
};

/// Makes the plan of an asset that the load has no plan for yet, from its file.
typedef void *tiled_include_reader(struct tiled *tiled, struct asset *asset, const struct file_name *name);

/// The plan of the tileset or template (an ASSET_DOCUMENT) at `path`, which may be NULL after a failure.
/// If the file is missing or damaged and `deferred` is not NULL, that is set, and the load goes on with a warning.
void *tti_tiled_include(struct tiled *tiled, enum asset_kind kind, const char *path, tiled_include_reader *read,
                        const struct deferred_error **deferred);
/// Fails the load unless `root` is a "tileset" or "template" as `kind` says. `root` may be NULL after a failure.
bool tti_tiled_expect(struct load *load, const struct node *root, const char *kind);
/// The image of a tileset, tile or image layer; NULL if it has none. `deferred` is as above.
struct image_plan *tti_tiled_read_image(struct tiled *tiled, const struct node *owner, bool keyed,
                                        const struct deferred_error **deferred);

#endif
