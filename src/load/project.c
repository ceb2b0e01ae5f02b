// twotri_project: an LDtk project or Tiled world that stays parsed, with a cache for the tilesets that its maps share.
#include "load/build/map.h"
#include "load/ldtk/level.h"
#include "load/loader.h"
#include "load/parse/document.h"
#include "load/state/memory.h"
#include "load/tiled/map.h"
#include "load/tiled/world.h"

struct twotri_project {
    struct heap heap;
    struct loader opening; ///< The load that opened it, kept for its options, its arena and its notes.
    struct asset *document;
    const char *path;
    size_t level_count;
    const struct ldtk *ldtk;  ///< Or else:
    const twotri_level *maps; ///< a Tiled world's.
};

static void read_project(twotri_project *project, const char *path) {
    struct load *load = &project->opening.load;
    tti_options_keep(load, &load->arena, &load->options);
    const struct file_name *name = tti_file_find(load, path);
    struct asset *document = name ? tti_assets_get_file(load, ASSET_DOCUMENT, *name, 0) : NULL;
    const struct node *root = document ? tti_document_of(load, document, name) : NULL;
    if (!root) {
        return;
    }
    project->path = name->path;
    project->document = document;
    document->holders++;
    if (tti_ldtk_is_project(root)) {
        project->ldtk = tti_ldtk_index(load, root);
        project->level_count = project->ldtk ? project->ldtk->level_count : 0;
    } else if (tti_tiled_is_world(load, root) || BROKEN(load, "this is not an LDtk project or a Tiled world")) {
        project->maps = tti_tiled_read_world(load, root, &project->level_count);
    }
}

static void destroy(twotri_project *project, twotri_error *error) {
    tti_asset_release(project->document);
    tti_loader_end(&project->opening, error);
    heap_free(&project->heap, project);
}

twotri_project *twotri_project_open(const char *path, const twotri_load_options *options, twotri_error *error) {
    twotri_project *project = heap_new_owner(tti_loader_options(options).allocator, sizeof *project, error);
    if (!project) {
        return NULL;
    }
    if (tti_loader_begin(&project->opening, path, options, CACHE_OF_PROJECT)) {
        read_project(project, path);
    }
    if (project->opening.load.failed) {
        destroy(project, error);
        return NULL;
    }
    tti_loader_finish(&project->opening);
    return project;
}

void twotri_project_destroy(twotri_project *project) {
    if (project) {
        destroy(project, NULL);
    }
}

const twotri_level *twotri_project_level(const twotri_project *project, size_t index) {
    if (index >= project->level_count) {
        return NULL;
    }
    return project->ldtk ? &project->ldtk->levels[index].about : &project->maps[index];
}

static void read_world_map(struct load *load, const char *path, struct map_plan *plan) {
    const struct node *root = tti_document_parse(load, &load->arena, tti_file_open(load, tti_file_find(load, path)));
    if (root && (tti_tiled_is_map(load, root) || BROKEN(load, "this is in a world, but is not a Tiled map"))) {
        tti_tiled_read_map(load, root, plan);
    }
}

static twotri_map *load_levels(twotri_project *project, size_t index, bool whole_world, twotri_error *error) {
    const struct load *opening = &project->opening.load;
    struct loader loader;
    struct load *load = &loader.load;
    tti_loader_begin(&loader, project->path, &opening->options, CACHE_OF_PROJECT);
    if (index >= project->level_count) {
        (void)REFUSE(load, TWOTRI_ERROR_ARGUMENT, "there is no level %zu; the project has %zu", index,
                     project->level_count);
    } else if (whole_world && !project->ldtk) {
        (void)REFUSE(load, TWOTRI_ERROR_UNSUPPORTED,
                     "the maps of a Tiled world keep their own grids; load each as a level");
    }
    tti_notes_repeat(load, &opening->notes->list, false);
    bool fits = tti_memory_reserve(load, opening->heap.bytes + project->document->bytes, 0);
    if (fits && project->ldtk) {
        tti_ldtk_read_map(load, project->ldtk, index, whole_world, &loader.plan);
    } else if (fits) {
        read_world_map(load, project->maps[index].path, &loader.plan);
    }
    twotri_map *map = tti_build_map(load, &loader.plan);
    tti_loader_end(&loader, error);
    return map;
}

twotri_map *twotri_project_load_level(twotri_project *project, size_t index, twotri_error *error) {
    return load_levels(project, index, false, error);
}

twotri_map *twotri_project_load_world(twotri_project *project, size_t index, twotri_error *error) {
    return load_levels(project, index, true, error);
}
