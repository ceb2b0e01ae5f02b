// The warnings and the files that become the notes of a map.
#ifndef TWOTRI_LOAD_STATE_NOTES_H
#define TWOTRI_LOAD_STATE_NOTES_H

#include "load/state/hash_map.h"

struct file_name {
    const char *path;     ///< As messages and notes give it.
    const char *resolved; ///< The same however the file was reached; see tti_file_resolve().
};

struct note {
    struct note *next, *earlier_warning;
    struct file_name file; ///< Empty in a warning.
    const char *warning;
    size_t cause_at;       ///< Where the warning goes on after its place.
    bool is_from_an_image; ///< Then it names the image wherever it is repeated, and a list takes it only once.
};

/// Start it at zero but for `arena`. Without one it keeps nothing.
struct note_list {
    struct arena *arena;
    struct note *first, *last, *last_warning;
    size_t warning_count;
};

struct notes {
    struct note_list list;
    struct hash_map files; ///< Those in the list, by resolved path.
    /// If set, it gets the notes too: those of a tileset or image, which later loads repeat.
    struct note_list *recording;
};

/// An error that was taken back, and is to be given again if what it cost turns out to be needed.
struct deferred_error {
    twotri_error_code code;
    const char *message;
};

/// Takes back the load's error. With an `outcome` it becomes a warning that ends with that.
const struct deferred_error *tti_defer_error(struct load *load, const char *outcome);
/// For just after parsing a file, which the load began unfailed: an error in its format may be deferred.
void tti_allow_deferring(struct load *load);
/// For just after opening a file, which the load began unfailed. If the error may be deferred and `deferred` is not
/// NULL, takes the error back into it.
void tti_defer_file_error(struct load *load, const struct deferred_error **deferred);
/// Fails the load with that error after all. `deferred` may be NULL.
void tti_raise_deferred_error(struct load *load, const struct deferred_error *deferred);

PRINTF_LIKE(2, 3) void tti_warn(struct load *load, const char *format, ...);
void tti_note_file(struct load *load, struct file_name file);
/// Copies a note into a list.
void tti_notes_add(struct load *load, struct note_list *list, struct note note);
/// Gives the load the notes of an earlier one. With `here`, the warnings name the load's place and not their old one.
void tti_notes_repeat(struct load *load, const struct note_list *list, bool here);
/// The same for the warnings of an image file, which several tilesets and layers may share.
void tti_notes_repeat_for_image(struct load *load, const struct note_list *list);

#endif
