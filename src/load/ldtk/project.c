#include "load/ldtk/project.h"

#include "load/state/memory.h"

bool tti_ldtk_is_project(const struct node *root) {
    return root->kind == NODE_OBJECT && tti_node_find(root, "defs") &&
           (tti_node_find(root, "levels") || tti_node_find(root, "worlds"));
}

static void index_definitions(struct load *load, const struct node *root, const char *kind, struct hash_map *by_uid) {
    FOR_EACH(node, load, tti_node_first(load, tti_node_find(root, "defs"), "", kind)) {
        int64_t uid = ldtk_uid(load, node, "uid");
        tti_hash_map_put(load, by_uid, &uid, sizeof uid, node);
    }
}

/// `world` is the project itself where it has only one.
static void index_world(struct load *load, const struct node *world, size_t number, struct ldtk *project) {
    const char *name = number ? tti_node_text(load, world, "identifier") : "World";
    const char *layout = tti_node_text(load, world, "worldLayout");
    bool across = same(layout, "LinearHorizontal");
    bool down = same(layout, "LinearVertical");
    twotri_point next = {0, 0};
    FOR_EACH(node, load, tti_node_first(load, world, "", "levels")) {
        twotri_level level = {.name = tti_node_text(load, node, "identifier"), .world = name, .path = ""};
        load->place = (struct place){.file = project->path, .kind = "level", .name = level.name};
        level.iid = tti_node_text(load, node, "iid");
        level.depth = tti_node_int32(load, node, "worldDepth", INT32_MIN, INT32_MAX);
        level.rect.x = tti_node_int32(load, node, "worldX", INT32_MIN, INT32_MAX);
        level.rect.y = tti_node_int32(load, node, "worldY", INT32_MIN, INT32_MAX);
        level.rect.width = tti_node_int32(load, node, "pxWid", 1, TWOTRI_MAX_CELL);
        level.rect.height = tti_node_int32(load, node, "pxHei", 1, TWOTRI_MAX_CELL);
        if ((across || down) && level.rect.x == -1 && level.rect.y == -1) {
            level.rect.x = across ? next.x : 0;
            level.rect.y = down ? next.y : 0;
        }
        next = (twotri_point){level.rect.x + level.rect.width, level.rect.y + level.rect.height};
        project->levels[project->level_count++] = (struct ldtk_level){level, node, number};
    }
    load->place = (struct place){.file = project->path};
}

/// Neighbours are named by iid since LDtk 1.0, and by uid before.
static void link_neighbors(struct load *load, struct ldtk *project) {
    struct hash_map by_iid = {0};
    struct hash_map by_uid = {0};
    for (struct ldtk_level *level = project->levels; level < project->levels + project->level_count; level++) {
        int64_t uid = ldtk_uid(load, level->node, "uid");
        tti_hash_map_put(load, &by_iid, level->about.iid, strlen(level->about.iid), level);
        tti_hash_map_put(load, &by_uid, &uid, sizeof uid, level);
    }
    for (struct ldtk_level *level = project->levels; level < project->levels + project->level_count; level++) {
        const struct node *first = tti_node_first(load, level->node, "", "__neighbours");
        twotri_neighbor *neighbors = NEW(load, tti_node_length(first), twotri_neighbor);
        level->about.neighbors = neighbors;
        FOR_EACH(node, load, neighbors ? first : NULL) {
            const char *iid = tti_node_text(load, node, "levelIid");
            int64_t uid = ldtk_uid(load, node, "levelUid");
            const struct ldtk_level *other =
                *iid ? tti_hash_map_find(&by_iid, iid, strlen(iid)) : tti_hash_map_find(&by_uid, &uid, sizeof uid);
            if (other) {
                neighbors[level->about.neighbor_count++] =
                    (twotri_neighbor){(size_t)(other - project->levels), tti_node_text(load, node, "dir")};
            }
        }
    }
}

struct ldtk *tti_ldtk_index(struct load *load, const struct node *root) {
    const struct node *worlds = tti_node_first(load, root, "", "worlds");
    size_t count = tti_node_child_count(tti_node_find(root, "levels"));
    FOR_EACH(world, load, worlds) {
        count += tti_node_child_count(tti_node_find(world, "levels"));
    }
    struct ldtk_level *levels =
        count || BROKEN(load, "the project has no levels") ? NEW(load, count, struct ldtk_level) : NULL;
    struct ldtk *project = NEW(load, 1, struct ldtk);
    if (!project || !levels) {
        return NULL;
    }
    *project = (struct ldtk){.path = load->place.file, .levels = levels};
    project->grid = (int32_t)tti_node_integer(load, root, "defaultGridSize", 16, 1, TWOTRI_MAX_SIDE);
    index_definitions(load, root, "layers", &project->layers_by_uid);
    index_definitions(load, root, "tilesets", &project->tilesets_by_uid);
    index_definitions(load, root, "entities", &project->entities_by_uid);
    index_world(load, root, 0, project);
    size_t number = 0;
    FOR_EACH(world, load, worlds) {
        index_world(load, world, ++number, project);
    }
    link_neighbors(load, project);
    return load->failed ? NULL : project;
}

size_t tti_ldtk_find_level(struct load *load, const struct ldtk *project, const char *name) {
    char names[400] = "";
    for (size_t i = 0; i < project->level_count; i++) {
        const twotri_level *level = &project->levels[i].about;
        if (!name || !*name || same(level->name, name) || same(level->iid, name)) {
            return i;
        }
        size_t length = strlen(names);
        if (length + 100 < sizeof names) {
            const char *more =
                length + 100 + strlen(level->name) + 2 >= sizeof names && i + 1 < project->level_count ? ", ..." : "";
            (void)snprintf(names + length, sizeof names - length, "%s%.80s%s", i ? ", " : "", level->name, more);
        }
    }
    (void)REFUSE(load, TWOTRI_ERROR_ARGUMENT, "there is no level \"%.80s\"; the levels are %s", name, names);
    return 0;
}
