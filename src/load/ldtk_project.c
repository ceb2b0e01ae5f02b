// twotri_project: an LDtk project that stays parsed, and the tilesets that its maps share.
#include "load/ldtk.h"

struct twotri_project {
    struct heap heap;
    struct load load; ///< The one that parsed it, kept for its arena and its notes.
    struct ldtk *ldtk;
};

static void parse(twotri_project *project, const char *path) {
    struct load *load = &project->load;
    const char *root_option = load->options.root;
    load->options.root = root_option ? tti_load_copy(load, root_option, strlen(root_option)) : NULL;
    const struct node *root = tti_document_open(load, path);
    if (root && (tti_ldtk_is_project(root) || BROKEN(load, "this is not an LDtk project"))) {
        project->ldtk = tti_ldtk_index(load, root);
    }
}

twotri_project *twotri_project_open(const char *path, const twotri_load_options *options, twotri_error *error) {
    twotri_project *project =
        heap_new_owner(options ? options->allocator : (twotri_allocator){0}, sizeof *project, error);
    if (!project) {
        return NULL;
    }
    if (tti_load_begin(&project->load, path, options)) {
        parse(project, path);
    }
    if (project->load.failed) {
        tti_load_end(&project->load, error);
        heap_free(&project->heap, project);
        return NULL;
    }
    return project;
}

void twotri_project_destroy(twotri_project *project) {
    if (!project) {
        return;
    }
    for (size_t i = 0; i < project->ldtk->tileset_count; i++) {
        twotri_tileset_destroy(project->ldtk->tilesets[i].built);
        heap_free(&project->heap, project->ldtk->tilesets[i].path);
    }
    tti_load_end(&project->load, NULL);
    heap_free(&project->heap, project);
}

const twotri_level *twotri_project_level(const twotri_project *project, size_t index) {
    return index < project->ldtk->level_count ? &project->ldtk->levels[index].about : NULL;
}

static bool keep_tilesets(twotri_project *project, const struct ldtk_reader *reader) {
    for (const struct ldtk_sheet *sheet = reader->sheets; sheet; sheet = sheet->next) {
        if (!sheet->plan || sheet->plan->shared) {
            continue;
        }
        const char *path = sheet->plan->sheet->file.path;
        char *copy = heap_raw(&project->heap, strlen(path) + 1, 1);
        if (!copy) {
            return OUT_OF_MEMORY(reader->load);
        }
        sheet->source->path = memcpy(copy, path, strlen(path) + 1);
        sheet->source->built = sheet->plan->built;
        sheet->plan->shared = true;
    }
    return true;
}

static twotri_map *load_levels(twotri_project *project, size_t index, bool whole_world, twotri_error *error) {
    struct load load;
    struct map_plan plan = {.place.file = project->ldtk->path};
    struct ldtk_reader reader = {.load = &load, .project = project->ldtk, .plan = &plan};
    tti_load_begin(&load, project->ldtk->path, &project->load.options);
    if (index >= project->ldtk->level_count) {
        (void)REFUSE(&load, TWOTRI_ERROR_ARGUMENT, "there is no level %zu; the project has %zu", index,
                     project->ldtk->level_count);
    }
    for (size_t i = 0; i < project->load.notes.count; i++) {
        tti_load_note(&load, project->load.notes.items[i].kind, project->load.notes.items[i].text);
    }
    if (tti_load_promise(&load, project->load.heap.bytes, 0)) {
        tti_ldtk_read_levels(&reader, index, whole_world);
    }
    twotri_map *map = tti_plan_build(&load, &plan);
    if (map && !keep_tilesets(project, &reader)) {
        twotri_map_destroy(map);
        map = NULL;
    }
    tti_plan_free(&load, &plan);
    tti_load_end(&load, error);
    return map;
}

twotri_map *twotri_project_load_level(twotri_project *project, size_t index, twotri_error *error) {
    return load_levels(project, index, false, error);
}

twotri_map *twotri_project_load_world(twotri_project *project, size_t index, twotri_error *error) {
    return load_levels(project, index, true, error);
}
