#include "watch.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

static const double CHECK_INTERVAL = 0.25; // seconds
static const double SETTLE_TIME = 0.08;

static bool drop_changed_files(struct watch *watch) {
    bool changed = false;
    for (size_t i = 0; i < watch->count; i++) {
        struct file_stamp stamp = system_file_stamp(watch->files[i].path);
        if (memcmp(&stamp, &watch->files[i].stamp, sizeof stamp) != 0) {
            twotri_assets_drop_file(watch->assets, watch->files[i].path);
            watch->files[i].stamp = stamp;
            changed = true;
        }
    }
    return changed;
}

bool watch_follow(struct watch *watch, const struct document *document, twotri_error *error) {
    size_t count = document_count_notes(document, TWOTRI_NOTE_FILE);
    struct watch fresh = {
        .assets = watch->assets, .files = calloc(count + 1, sizeof *fresh.files), .next_check = watch->next_check};
    for (size_t i = 0; fresh.files && i < count; i++) {
        char *path = text_copy(twotri_map_note(document->map, TWOTRI_NOTE_FILE, i));
        if (!path) {
            break;
        }
        fresh.files[fresh.count++] = (struct watched_file){path, system_file_stamp(path)};
    }
    if (fresh.count < count) {
        watch_release(&fresh);
        return error_out_of_memory(error);
    }
    fresh.unsettled = drop_changed_files(watch) || watch->unsettled;
    watch_release(watch);
    *watch = fresh;
    return true;
}

void watch_release(struct watch *watch) {
    for (size_t i = 0; i < watch->count; i++) {
        free(watch->files[i].path);
    }
    free(watch->files);
}

bool watch_saw_save(struct watch *watch, double now) {
    if (now < watch->next_check) {
        return false;
    }
    bool changed = drop_changed_files(watch);
    bool settled = watch->unsettled && !changed;
    watch->unsettled = changed;
    watch->next_check = now + (changed ? SETTLE_TIME : CHECK_INTERVAL);
    return settled;
}
