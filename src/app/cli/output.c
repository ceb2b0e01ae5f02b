#include "output.h"
#include "common/error.h"
#include "common/text.h"
#include "platform/letter_case.h"
#include "platform/system.h"

#include <string.h>

static bool is_named_like_a_map(const char *path) {
    static const char *const endings[] = {".tmx",  ".tsx",  ".tx",    ".tmj",   ".tsj",          ".tj",
                                          ".json", ".ldtk", ".ldtkl", ".world", ".tiled-project"};
    const char *ending = text_file_ending(path);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        if (equal_ignoring_case(ending, endings[i])) {
            return true;
        }
    }
    return false;
}

bool output_check(const twotri_map *map, const char *path, twotri_error *error) {
    struct file_stamp output = system_file_stamp(path);
    if (!output.exists) {
        return true;
    }
    for (size_t i = 0; map && twotri_map_note(map, TWOTRI_NOTE_FILE, i); i++) {
        const char *input_path = twotri_map_note(map, TWOTRI_NOTE_FILE, i);
        struct file_stamp input = system_file_stamp(input_path);
        if (input.exists && input.device == output.device && input.id == output.id) {
            return error_set(error, TWOTRI_ERROR_FILE, "%s: will not write over the map's own input %s", path,
                             input_path);
        }
    }
    // `twotri render *.tmx` in a folder of two maps must not destroy the second.
    return !is_named_like_a_map(path) ||
           error_set(error, TWOTRI_ERROR_FILE, "%s: will not write a picture over a map or tileset", path);
}
