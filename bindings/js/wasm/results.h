// How the functions that JavaScript calls give their results. They take only numbers, and build anything larger as a
// JavaScript value, so that src/ needs to know no struct's layout.
#ifndef TWOTRI_JS_RESULTS_H
#define TWOTRI_JS_RESULTS_H

#include <twotri.h>

#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(module, name) __attribute__((import_module(module), import_name(name)))

/// Why the last call that failed did.
extern twotri_error js_error;

// Each of these puts a value under `key` in the object that is open, or with NULL at the end of the list that is.
IMPORT("results", "number") void put_number(const char *key, double value);
IMPORT("results", "boolean") void put_boolean(const char *key, bool value);
/// NULL becomes null.
IMPORT("results", "string") void put_string(const char *key, const char *value);
IMPORT("results", "point") void put_xy(const char *key, double x, double y);
IMPORT("results", "file") void put_file(const char *key, const char *path);
IMPORT("results", "object") void open_object(const char *key);
/// An object whose keys are the user's.
IMPORT("results", "record") void open_record(const char *key);
IMPORT("results", "list") void open_list(const char *key);
IMPORT("results", "close") void close_value(void);

void put_color(const char *key, twotri_color color);
void put_point(const char *key, twotri_point point);
void put_rect(const char *key, twotri_rect rect);
/// Puts `name`, `className` and `properties`.
void put_labels(const char *name, const char *class_name, twotri_properties properties);
void put_properties(const char *key, twotri_properties properties);

/// Memory for `count` items, or NULL with js_error set.
void *js_allocate(size_t count, size_t size);

/// From 0xRRGGBBAA.
static inline twotri_color color_of(uint32_t rgba) {
    return (twotri_color){(uint8_t)(rgba >> 24), (uint8_t)(rgba >> 16), (uint8_t)(rgba >> 8), (uint8_t)rgba};
}

#endif
