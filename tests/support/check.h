// cmocka, with assertions that know twotri's errors.
#ifndef TWOTRI_SUPPORT_CHECK_H
#define TWOTRI_SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <twotri.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/// Fails the test with a message, as for printf. Unlike cmocka's own failures, analysers know that it does not return.
#define fail_test(...) check_fail(__FILE__, __LINE__, __VA_ARGS__)

/// `call` must return true or a pointer. Give it `&error`, which this declares, and a failure prints the message.
#define assert_succeeds(call)                                                                                          \
    do {                                                                                                               \
        twotri_error error = {0};                                                                                      \
        if (!(call)) {                                                                                                 \
            fail_test("%s failed: %s", #call, error.message);                                                          \
        }                                                                                                              \
    } while (0)

/// `call`, given `&error`, must fail with that code and a message that holds `words`, which may not be empty.
#define assert_fails(call, error_code, words)                                                                          \
    do {                                                                                                               \
        twotri_error error = {0};                                                                                      \
        check_failure(!(call), &error, error_code, words, __FILE__, __LINE__);                                         \
    } while (0)

_Noreturn void check_fail(const char *file, int line, const char *format, ...);
void check_failure(bool failed, const twotri_error *error, twotri_error_code code, const char *words, const char *file,
                   int line);
/// Zeroed memory to free(), or the test fails.
void *check_calloc(size_t count, size_t size);

#endif
