// Filling in the caller's error. Header-only, so that the load library needs no private symbol of the core.
#ifndef TWOTRI_BASE_FAIL_H
#define TWOTRI_BASE_FAIL_H

#include <stdarg.h>
#include <stdio.h>
#include <twotri.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

PRINTF_LIKE(3, 4) static inline void set_error(twotri_error *error, twotri_error_code code, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        error->code = code;
        (void)vsnprintf(error->message, sizeof error->message, format, arguments);
        va_end(arguments);
    }
}

/// Sets the error and is false. A macro, because static analysis does not look inside variadic functions.
#define FAIL(error, ...) (set_error(error, __VA_ARGS__), false)
#define FAIL_ARGUMENT(error, ...) FAIL(error, TWOTRI_ERROR_ARGUMENT, __VA_ARGS__)

static inline bool fail_memory(twotri_error *error) {
    return FAIL(error, TWOTRI_ERROR_MEMORY, "out of memory");
}

#endif
