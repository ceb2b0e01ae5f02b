#include "check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void check_fail(const char *file, int line, const char *format, ...) {
    char message[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    print_error("%s:%d: %s\n", file, line, message);
    _fail(file, line);
    abort();
}

void check_failure(bool failed, const twotri_error *error, twotri_error_code code, const char *words, const char *file,
                   int line) {
    if (words[0] == 0) {
        check_fail(file, line, "name some words of the message: every message holds the empty text");
    }
    if (!failed) {
        check_fail(file, line, "the call succeeded, and should have failed with \"%s\"", words);
    }
    if (error->code != code || !strstr(error->message, words)) {
        check_fail(file, line, "got error %d, \"%s\"; wanted error %d with \"%s\"", (int)error->code, error->message,
                   (int)code, words);
    }
}

void *check_calloc(size_t count, size_t size) {
    void *block = calloc(count ? count : 1, size);
    if (!block) {
        fail_test("the test ran out of memory");
    }
    return block;
}
