// What the program writes for people. Names from files pass through here, so that none can steer the terminal.
#ifndef TWOTRI_APP_TERMINAL_H
#define TWOTRI_APP_TERMINAL_H

#include "common/error.h"

enum exit_code { EXIT_DONE, EXIT_FAILED, EXIT_USAGE };

/// Copies `text` with control characters, direction overrides and broken UTF-8 spelled out, as \x1b or \u202e.
/// What does not fit in `size` bytes, which is at least 16, becomes "...".
void terminal_escape(char *out, size_t size, const char *text);
/// Prints escaped, so even a line break in `format` is spelled out.
PRINTF_LIKE(2, 3) void terminal_print(FILE *stream, const char *format, ...);
/// The same, and ends the line.
PRINTF_LIKE(2, 3) void terminal_line(FILE *stream, const char *format, ...);
/// Prints the error as the program's one line on stderr.
enum exit_code terminal_fail(const twotri_error *error);
/// If stderr is a terminal, shows a bar there that is filled from 0 to 1.
void terminal_progress(const char *activity, double share);
void terminal_end_progress(void);

/// The "s" of "2 layers".
static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

#endif
