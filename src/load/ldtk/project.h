// An LDtk project's worlds, levels and definitions.
#ifndef TWOTRI_LOAD_LDTK_PROJECT_H
#define TWOTRI_LOAD_LDTK_PROJECT_H

#include "load/parse/node.h"
#include "load/state/hash_map.h"

struct ldtk_level {
    twotri_level about;
    const struct node *node;
    size_t world;
};

/// It lives in the arena of the load that made it, and points into the project's tree.
struct ldtk {
    const char *path;
    int32_t grid;
    struct ldtk_level *levels;
    size_t level_count;
    struct hash_map tilesets_by_uid, layers_by_uid, entities_by_uid; ///< The nodes of their definitions.
};

bool tti_ldtk_is_project(const struct node *root);
struct ldtk *tti_ldtk_index(struct load *load, const struct node *root);
/// The index of the level with this name or iid; 0 if `name` is NULL or empty.
size_t tti_ldtk_find_level(struct load *load, const struct ldtk *project, const char *name);

static inline int64_t ldtk_uid(struct load *load, const struct node *node, const char *name) {
    return tti_node_integer(load, node, name, -1, INT64_MIN, INT64_MAX);
}

#endif
