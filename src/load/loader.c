#include "load/loader.h"

#include "load/state/memory.h"

twotri_load_options tti_loader_options(const twotri_load_options *given) {
    twotri_load_options options = given ? *given : (twotri_load_options){0};
    const twotri_load_options *cache = options.assets ? &options.assets->options : &options;
    options.allocator = options.allocator.allocate || options.allocator.release ? options.allocator : cache->allocator;
    options.reader = options.reader.read ? options.reader : cache->reader;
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
    if (merged.assets) {
        merged.assets->holders++;
    } else if (!load->failed) {
        load->options.assets = tti_cache_create(merged.allocator, owner, NULL);
    }
    return (load->options.assets || OUT_OF_MEMORY(load)) && !load->failed && tti_files_begin(load);
}

void tti_loader_finish(struct loader *loader) {
    tti_files_end(&loader->load);
    tti_cache_end_load(&loader->load);
}

void tti_loader_end(struct loader *loader, twotri_error *error) {
    struct load *load = &loader->load;
    if (load->failed && error) {
        *error = load->error;
    }
    tti_loader_finish(loader);
    tti_cache_release(load->options.assets);
    tti_plan_free(load, &loader->plan);
    tti_arena_free(&load->arena);
}
