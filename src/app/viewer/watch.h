// Notices when the files of a map are saved, by looking at them a few times a second.
#ifndef TWOTRI_APP_VIEWER_WATCH_H
#define TWOTRI_APP_VIEWER_WATCH_H

#include "cli/document.h"
#include "platform/system.h"

struct watched_file {
    char *path;
    struct file_stamp stamp;
};

struct watch {
    twotri_assets *assets; ///< Forgets each file that changes.
    struct watched_file *files;
    size_t count;
    double next_check; ///< By system_seconds().
    bool unsettled;    ///< The last check found a change.
};

/// Watches the document's files from now on. The files watched so far get a last check, so that a save during the load
/// is not missed.
bool watch_follow(struct watch *watch, const struct document *document, twotri_error *error);
void watch_release(struct watch *watch);
/// True once files have changed and then stayed the same for a moment, as editors write in several steps.
bool watch_saw_save(struct watch *watch, double now);

#endif
