#include "terminal.h"
#include "common/text.h"
#include "system.h"

#include <string.h>

enum { LONGEST_PRINT = 4096, LONGEST_ESCAPE = 8, BAR_WIDTH = 40, ACTIVITY_WIDTH = 8 };

static bool steers_layout(int32_t code) {
    return (code >= 0x80 && code < 0xA0) || code == 0x61C || code == 0x200E || code == 0x200F ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

// Writes the next character's safe form and returns its length.
static size_t escape_next(const char **text, char *out) {
    const char *start = *text;
    int32_t code = text_next(text);
    if (code < ' ' || code == 0x7F) {
        return (size_t)snprintf(out, LONGEST_ESCAPE, "\\x%02x", (unsigned char)*start);
    }
    if (steers_layout(code)) {
        return (size_t)snprintf(out, LONGEST_ESCAPE, "\\u%04x", (uint16_t)code);
    }
    memcpy(out, start, (size_t)(*text - start));
    return (size_t)(*text - start);
}

void terminal_escape(char *out, size_t size, const char *text) {
    size_t length = 0;
    while (*text && length + LONGEST_ESCAPE + sizeof "..." <= size) {
        length += escape_next(&text, out + length);
    }
    snprintf(out + length, size - length, "%s", *text ? "..." : "");
}

PRINTF_LIKE(2, 0) static void print_escaped(FILE *stream, const char *format, va_list arguments) {
    char raw[LONGEST_PRINT];
    char safe[LONGEST_PRINT];
    vsnprintf(raw, sizeof raw, format, arguments);
    terminal_escape(safe, sizeof safe, raw);
    fputs(safe, stream);
}

void terminal_print(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_escaped(stream, format, arguments);
    va_end(arguments);
}

void terminal_line(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_escaped(stream, format, arguments);
    va_end(arguments);
    fputc('\n', stream);
    fflush(stream);
}

enum exit_code terminal_fail(const twotri_error *error) {
    terminal_line(stderr, "twotri: %s", error->message);
    return EXIT_FAILED;
}

void terminal_progress(const char *activity, double share) {
    if (!system_stderr_is_terminal()) {
        return;
    }
    char bar[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = i < (int)(share * BAR_WIDTH) ? '#' : '.';
    }
    fprintf(stderr, "\r%-*s[%s] %3d%%", ACTIVITY_WIDTH, activity, bar, (int)(share * 100));
}

void terminal_end_progress(void) {
    if (system_stderr_is_terminal()) {
        fprintf(stderr, "\r%*s\r", ACTIVITY_WIDTH + BAR_WIDTH + (int)strlen("[] 100%"), "");
    }
}
