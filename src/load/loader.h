// Starting and ending a load, with all the state that it has.
#ifndef TWOTRI_LOAD_LOADER_H
#define TWOTRI_LOAD_LOADER_H

#include "load/build/plan.h"

struct loader {
    struct load load;
    struct notes notes;
    struct files files;
    struct map_plan plan;
};

/// What a load leaves at zero, it takes from its cache.
twotri_load_options tti_loader_options(const twotri_load_options *given);
/// `loader` must not move afterwards. If the options name no cache, it makes one for an `owner`.
/// Call tti_loader_end() even if this fails.
bool tti_loader_begin(struct loader *loader, const char *path, const twotri_load_options *options,
                      enum cache_owner owner);
/// Settles the load's assets and closes its files. Its arena and notes stay.
void tti_loader_finish(struct loader *loader);
/// Finishes the load, frees everything, and hands the error over if there was one.
void tti_loader_end(struct loader *loader, twotri_error *error);

#endif
