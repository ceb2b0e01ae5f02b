#include "results.h"

#include <stdio.h>
#include <stdlib.h>

twotri_error js_error;

EXPORT("errorCode") twotri_error_code js_error_code(void) {
    return js_error.code;
}

EXPORT("errorMessage") const char *js_error_message(void) {
    return js_error.message;
}

EXPORT("allocate") void *js_allocate(size_t count, size_t size) {
    void *block = calloc(count ? count : 1, size);
    if (!block) {
        js_error.code = TWOTRI_ERROR_MEMORY;
        (void)snprintf(js_error.message, sizeof js_error.message, "out of memory");
    }
    return block;
}

EXPORT("release") void js_release(void *block) {
    free(block);
}

void put_color(const char *key, twotri_color color) {
    char text[sizeof "#rrggbbaa"];
    (void)snprintf(text, sizeof text, color.a == UINT8_MAX ? "#%02x%02x%02x" : "#%02x%02x%02x%02x", color.r, color.g,
                   color.b, color.a);
    put_string(key, text);
}

void put_point(const char *key, twotri_point point) {
    put_xy(key, point.x, point.y);
}

void put_rect(const char *key, twotri_rect rect) {
    open_object(key);
    put_number("x", rect.x);
    put_number("y", rect.y);
    put_number("width", rect.width);
    put_number("height", rect.height);
    close_value();
}

static void put_property(const char *key, const twotri_property *property) {
    switch (property->type) {
    case TWOTRI_PROPERTY_STRING:
        put_string(key, property->string);
        break;
    case TWOTRI_PROPERTY_INT:
    case TWOTRI_PROPERTY_FLOAT:
        put_number(key, property->number);
        break;
    case TWOTRI_PROPERTY_BOOL:
        put_boolean(key, property->boolean);
        break;
    case TWOTRI_PROPERTY_COLOR:
        put_color(key, property->color);
        break;
    case TWOTRI_PROPERTY_FILE:
        put_file(key, property->path);
        break;
    case TWOTRI_PROPERTY_OBJECT:
        *property->string ? put_string(key, property->string) : put_number(key, (double)property->integer);
        break;
    case TWOTRI_PROPERTY_CLASS:
        put_properties(key, property->members);
        break;
    case TWOTRI_PROPERTY_LIST:
        open_list(key);
        for (size_t i = 0; i < property->members.count; i++) {
            put_property(NULL, &property->members.items[i]);
        }
        close_value();
        break;
    case TWOTRI_PROPERTY_NULL:
        put_string(key, NULL);
        break;
    }
}

void put_properties(const char *key, twotri_properties properties) {
    open_record(key);
    for (size_t i = 0; i < properties.count; i++) {
        put_property(properties.items[i].name, &properties.items[i]);
    }
    close_value();
}

void put_labels(const char *name, const char *class_name, twotri_properties properties) {
    put_string("name", name);
    put_string("className", class_name);
    put_properties("properties", properties);
}
