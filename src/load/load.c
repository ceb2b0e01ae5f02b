// Starting and ending a load, and its errors and notes.
#include "load/plan.h"

enum {
    MAX_WARNINGS = 100,
    MAX_NESTING = 2048, ///< The readers recurse, so this one cannot be raised further.
    MAX_SHOWN_PATH = 300,
};

static size_t or_default(size_t value, size_t fallback) {
    return value ? value : fallback;
}

static twotri_limits with_defaults(twotri_limits limits) {
    return (twotri_limits){
        .file_bytes = or_default(limits.file_bytes, (size_t)128 << 20),
        .memory_bytes = or_default(limits.memory_bytes, (size_t)1 << 30),
        .image_pixels = or_default(limits.image_pixels, (size_t)8192 * 8192),
        .nesting = limits.nesting > MAX_NESTING ? MAX_NESTING : or_default(limits.nesting, 256),
        .layers = or_default(limits.layers, 8192),
        .overlap = or_default(limits.overlap, 1024),
    };
}

bool tti_load_begin(struct load *load, const char *path, const twotri_load_options *options) {
    *load = (struct load){0};
    if (options) {
        load->options = *options;
    }
    load->options.limits = with_defaults(load->options.limits);
    load->failed = !heap_init(&load->heap, load->options.allocator, &load->error);
    if (!path || !*path) {
        return REFUSE(load, TWOTRI_ERROR_ARGUMENT, "no path was given");
    }
    load->place.file = path;
    return !load->failed && (!load->options.root || tti_file_set_root(load));
}

void tti_load_end(struct load *load, twotri_error *error) {
    if (load->failed && error) {
        *error = load->error;
    }
    for (struct tileset_plan *tileset = load->tilesets; tileset; tileset = tileset->next) {
        twotri_tileset_destroy(tileset->shared ? NULL : tileset->built);
    }
    for (struct picture *picture = load->pictures; picture; picture = picture->next) {
        tti_file_close(load, &picture->file);
        twotri_image_destroy(picture->image);
    }
    heap_free(&load->heap, load->notes.items);
    tti_arena_free(load);
}

/// Appends to a message. Control characters are spelled out, so that it stays one line whatever a file holds.
static void append(twotri_error *message, const char *text, size_t most) {
    size_t length = strlen(message->message);
    size_t end = length + most;
    for (; *text && length + 5 < sizeof message->message; text++) {
        unsigned char byte = (unsigned char)*text;
        if (length >= end && (byte & 0xC0) != 0x80) {
            break;
        }
        if (byte < ' ' || byte == 0x7F) {
            length += (size_t)snprintf(message->message + length, 5, "\\x%02x", byte);
        } else {
            message->message[length++] = *text;
        }
    }
    message->message[length] = '\0';
}

static void append_named(twotri_error *message, const char *kind, const char *name) {
    append(message, kind, 20);
    append(message, " \"", 2);
    append(message, name, 80);
    append(message, "\": ", 3);
}

static void append_place(twotri_error *message, const struct place *place) {
    if (place->file) {
        size_t length = strlen(place->file);
        bool cut = length > MAX_SHOWN_PATH;
        append(message, cut ? "..." : "", 3);
        append(message, place->file + (cut ? length - MAX_SHOWN_PATH : 0), MAX_SHOWN_PATH + 100);
        char line[16];
        (void)snprintf(line, sizeof line, place->line ? ":%lu: " : ": ", (unsigned long)place->line);
        append(message, line, sizeof line);
    }
    if (place->level && *place->level) {
        append_named(message, "level", place->level);
    }
    if (place->kind) {
        append_named(message, place->kind, place->name);
    }
}

PRINTF_LIKE(3, 0)
static void compose(twotri_error *message, const struct place *place, const char *format, va_list arguments) {
    char cause[sizeof message->message];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    message->message[0] = '\0';
    append_place(message, place);
    append(message, cause, sizeof cause);
}

void tti_load_report(struct load *load, twotri_error_code code, const char *format, ...) {
    if (load->failed) {
        return;
    }
    load->failed = true;
    load->error.code = code;
    va_list arguments;
    va_start(arguments, format);
    compose(&load->error, &load->place, format, arguments);
    va_end(arguments);
}

bool tti_load_adopt_error(struct load *load, const twotri_error *error) {
    return REFUSE(load, error->code == TWOTRI_ERROR_ARGUMENT ? TWOTRI_ERROR_FORMAT : error->code, "%s", error->message);
}

void tti_load_note(struct load *load, twotri_note_kind kind, const char *text) {
    if (!text) {
        return;
    }
    if (kind == TWOTRI_NOTE_FILE) {
        void **noted = tti_table_slot(load, &load->noted_files, text, strlen(text));
        if (!noted || *noted) {
            return;
        }
        *noted = load;
    }
    (void)PUSH(load, load->notes, (struct note){kind, text});
}

void tti_load_warn(struct load *load, const char *format, ...) {
    if (++load->warning_count > MAX_WARNINGS) {
        if (load->warning_count == MAX_WARNINGS + 1) {
            tti_load_note(load, TWOTRI_NOTE_WARNING, "there are more warnings, which are not listed");
        }
        return;
    }
    twotri_error warning;
    va_list arguments;
    va_start(arguments, format);
    compose(&warning, &load->place, format, arguments);
    va_end(arguments);
    tti_load_note(load, TWOTRI_NOTE_WARNING, tti_load_copy(load, warning.message, strlen(warning.message)));
}
