// Tiled's maps, tilesets and templates, in XML or JSON, to a plan.
#ifndef TWOTRI_LOAD_TILED_H
#define TWOTRI_LOAD_TILED_H

#include "load/node.h"
#include "load/plan.h"

struct tiled {
    struct load *load;
    struct map_plan *plan;
    struct table tilesets, templates; ///< By path.
    size_t include_depth;
    size_t text_count; ///< Of the text objects that the editor shows.
    struct place first_text;
};

void tti_tiled_read_map(struct load *load, const struct node *root, struct map_plan *plan);
/// `node` holds the tileset, or names its file.
struct tileset_plan *tti_tiled_read_tileset(struct tiled *tiled, const struct node *node);
/// The objects of an object layer, or a tile's collision shapes.
struct object_plan *tti_tiled_read_objects(struct tiled *tiled, const struct node *group, size_t *count);
/// The image of a tileset, tile or image layer; NULL if it has none.
struct picture *tti_tiled_read_image(struct load *load, const struct node *owner, bool keyed);
twotri_properties tti_tiled_read_properties(struct load *load, const struct node *owner);
/// Before Tiled 1.2, JSON had an object of values and an object of their types.
twotri_properties tti_tiled_read_old_properties(struct load *load, const struct node *values, const struct node *types);
/// Tiles and objects call their class a type in most versions.
const char *tti_tiled_read_class(struct load *load, const struct node *node);

/// Reads the file that `reference` names, once, with `read`. Its root must be a `kind`.
void *tti_tiled_include(struct tiled *tiled, struct table *cache, const char *reference, const char *kind,
                        void *(*read)(struct tiled *tiled, const struct node *root));

#endif
