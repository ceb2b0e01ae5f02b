#include "load/loader.h"

#include "base/numbers.h"
#include "load/build/map.h"
#include "load/parse/document.h"
#include "load/state/memory.h"
#include "load/tiled/map.h"

/// A map that is an image is painted on the CPU. Its overlap is held low, and each pixel counts as that many bytes, so
/// that the memory limit bounds the time.
enum { MAX_OUTER_MAPS = 8, INNER_OVERLAP = 64 };

/// It is a load of its own, within what is left of the outer one's memory. All that it spends stays spent.
static twotri_map *load_inner_map(struct load *outer, const struct file *file) {
    twotri_load_options options = outer->options;
    options.assets = NULL;
    options.limits.overlap = options.limits.overlap < INNER_OVERLAP ? options.limits.overlap : INNER_OVERLAP;
    struct loader loader;
    struct load *load = &loader.load;
    tti_loader_begin(&loader, file->path, &options, CACHE_OF_LOAD);
    uint64_t spent_before = load->reserved = outer->reserved + outer->heap.bytes;
    load->outer_maps = outer->outer_maps + 1;
    if (load->outer_maps > MAX_OUTER_MAPS) {
        (void)BROKEN(load, "the map is an image in itself, or lies more than %d maps deep", MAX_OUTER_MAPS);
    }
    struct file *text = tti_file_adopt(load, (struct file){file->path, file->bytes, file->size, FILE_OF_CALLER, NULL});
    const struct node *root = tti_document_parse(load, &load->arena, text);
    twotri_map *map = NULL;
    if (root && tti_tiled_is_map(load, root)) {
        tti_tiled_read_map(load, root, &loader.plan);
        map = tti_build_map(load, &loader.plan);
    }
    if (load->failed) {
        tti_raise_deferred_error(outer, &(struct deferred_error){load->error.code, load->error.message});
    } else if (map) {
        twotri_rect canvas = twotri_map_canvas(map);
        double pixels = fmin(canvas.width * canvas.height, (double)options.limits.image_pixels);
        tti_notes_repeat(outer, &loader.notes.list, false);
        tti_memory_reserve(outer, (uint64_t)fmin(pixels * INNER_OVERLAP, 0x1p62), 0);
    }
    tti_memory_reserve(outer, load->reserved + load->heap.bytes - spent_before, 0);
    tti_loader_end(&loader, NULL);
    return map;
}

twotri_load_options tti_loader_options(const twotri_load_options *given) {
    twotri_load_options options = given ? *given : (twotri_load_options){0};
    const twotri_load_options *cache = options.assets ? &options.assets->options : &options;
    options.allocator = options.allocator.allocate || options.allocator.release ? options.allocator : cache->allocator;
    options.reader = options.reader.read ? options.reader : cache->reader;
    options.decoder = options.decoder.decode ? options.decoder : cache->decoder;
    options.root = options.root ? options.root : cache->root;
    options.limits = tti_limits_or(options.limits, cache->limits);
    return options;
}

bool tti_loader_begin(struct loader *loader, const char *path, const twotri_load_options *options,
                      enum cache_owner owner) {
    *loader = (struct loader){.plan.place.file = path};
    struct load *load = &loader->load;
    twotri_load_options merged = tti_loader_options(options);
    tti_load_init(load, path, &merged);
    load->notes = &loader->notes;
    load->notes->list.arena = &load->arena;
    load->files = &loader->files;
    load->load_inner_map = load_inner_map;
    if (merged.assets) {
        merged.assets->holders++;
    } else if (!load->failed) {
        load->options.assets = tti_assets_create(merged.allocator, owner, NULL);
    }
    return (load->options.assets || OUT_OF_MEMORY(load)) && !load->failed && tti_files_begin(load);
}

void tti_loader_finish(struct loader *loader) {
    tti_files_end(&loader->load);
    tti_assets_end_load(&loader->load);
}

void tti_loader_end(struct loader *loader, twotri_error *error) {
    struct load *load = &loader->load;
    if (load->failed && error) {
        *error = load->error;
    }
    tti_loader_finish(loader);
    tti_assets_release(load->options.assets);
    tti_plan_free(load, &loader->plan);
    tti_arena_free(&load->arena);
}
