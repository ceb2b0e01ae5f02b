#include "load/state/load.h"

enum {
    MAX_NESTING = 2048, ///< The readers recurse, so this one cannot be raised further.
    MAX_SHOWN_PATH = 300,
};

static const twotri_limits default_limits = {
    .file_bytes = 128 << 20,
    .memory_bytes = 1 << 30,
    .image_pixels = 8192 * 8192,
    .nesting = 256,
    .layers = 8192,
    .overlap = 1024,
};

static size_t or_default(size_t value, size_t fallback) {
    return value ? value : fallback;
}

twotri_limits tti_limits_or(twotri_limits limits, twotri_limits defaults) {
    return (twotri_limits){
        .file_bytes = or_default(limits.file_bytes, defaults.file_bytes),
        .memory_bytes = or_default(limits.memory_bytes, defaults.memory_bytes),
        .image_pixels = or_default(limits.image_pixels, defaults.image_pixels),
        .nesting = limits.nesting > MAX_NESTING ? MAX_NESTING : or_default(limits.nesting, defaults.nesting),
        .layers = or_default(limits.layers, defaults.layers),
        .overlap = or_default(limits.overlap, defaults.overlap),
    };
}

bool tti_load_init(struct load *load, const char *path, const twotri_load_options *options) {
    *load = (struct load){.options = *options, .arena.heap = &load->heap};
    load->options.limits = tti_limits_or(load->options.limits, default_limits);
    load->failed = !heap_init(&load->heap, load->options.allocator, &load->error);
    if (!path || !*path) {
        return REFUSE(load, TWOTRI_ERROR_ARGUMENT, "no path was given");
    }
    load->place.file = path;
    return !load->failed;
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

size_t tti_compose_message(twotri_error *message, const struct place *place, const char *format, va_list arguments) {
    char cause[sizeof message->message];
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    message->message[0] = '\0';
    append_place(message, place);
    size_t start = strlen(message->message);
    append(message, cause, sizeof cause);
    return start;
}

void tti_load_report(struct load *load, twotri_error_code code, const char *format, ...) {
    if (load->failed) {
        return;
    }
    load->failed = true;
    load->error.code = code;
    va_list arguments;
    va_start(arguments, format);
    load->cause_at = tti_compose_message(&load->error, &load->place, format, arguments);
    va_end(arguments);
}

bool tti_load_adopt_error(struct load *load, const twotri_error *error) {
    return REFUSE(load, error->code == TWOTRI_ERROR_ARGUMENT ? TWOTRI_ERROR_FORMAT : error->code, "%s", error->message);
}
