#include "watch.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

static const double LOOK_INTERVAL = 0.25; // seconds
static const double SETTLE_TIME = 0.08;

bool watch_follow(struct watch *watch, const struct document *document, twotri_error *error) {
    size_t count = document_count_notes(document, TWOTRI_NOTE_FILE);
    struct watch fresh = {.files = calloc(count + 1, sizeof *fresh.files), .next_look = watch->next_look};
    for (size_t i = 0; fresh.files && i < count; i++) {
        char *path = text_copy(twotri_map_note(document->map, TWOTRI_NOTE_FILE, i));
        if (!path) {
            break;
        }
        bool known = i < watch->count && strcmp(watch->files[i].path, path) == 0;
        fresh.files[fresh.count++] =
            (struct watched_file){path, known ? watch->files[i].stamp : system_file_stamp(path)};
    }
    if (fresh.count < count) {
        watch_release(&fresh);
        return error_out_of_memory(error);
    }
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
    if (now < watch->next_look) {
        return false;
    }
    bool changed = false;
    for (size_t i = 0; i < watch->count; i++) {
        struct file_stamp stamp = system_file_stamp(watch->files[i].path);
        changed = changed || memcmp(&stamp, &watch->files[i].stamp, sizeof stamp) != 0;
        watch->files[i].stamp = stamp;
    }
    bool settled = watch->unsettled && !changed;
    watch->unsettled = changed;
    watch->next_look = now + (changed ? SETTLE_TIME : LOOK_INTERVAL);
    return settled;
}
