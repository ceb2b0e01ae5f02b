#include "load/build/object.h"

#include "load/state/memory.h"

static int by_name(const void *a, const void *b) {
    return strcmp(((const twotri_property *)a)->name, ((const twotri_property *)b)->name);
}

twotri_object tti_build_object(struct load *load, const struct object_plan *object) {
    twotri_object built = object->object;
    twotri_properties own = built.properties;
    if (!own.count || !object->inherited.count) {
        built.properties = own.count ? own : object->inherited;
        return built;
    }
    twotri_property *merged = NEW(load, own.count + object->inherited.count, twotri_property);
    if (!merged) {
        return built;
    }
    qsort(memcpy(merged, own.items, own.count * sizeof *merged), own.count, sizeof *merged, by_name);
    size_t count = own.count;
    for (size_t i = 0; i < object->inherited.count; i++) {
        if (!bsearch(&object->inherited.items[i], merged, own.count, sizeof *merged, by_name)) {
            merged[count++] = object->inherited.items[i];
        }
    }
    built.properties = (twotri_properties){merged, count};
    return built;
}
