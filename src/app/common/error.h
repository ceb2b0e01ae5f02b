// Errors of the program's own, in the library's form so that both travel the same way.
#ifndef TWOTRI_APP_ERROR_H
#define TWOTRI_APP_ERROR_H

#include <stdarg.h>
#include <stdio.h>
#include <twotri.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

/// Fills in `error`, which may be NULL, and returns false. The arguments may include the error's old message.
PRINTF_LIKE(3, 4) static inline bool error_set(twotri_error *error, twotri_error_code code, const char *format, ...) {
    if (error) {
        twotri_error fresh = {.code = code};
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
        va_end(arguments);
        *error = fresh;
    }
    return false;
}

static inline bool error_out_of_memory(twotri_error *error) {
    error_set(error, TWOTRI_ERROR_MEMORY, "out of memory");
    return false;
}

#endif
