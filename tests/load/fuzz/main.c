// libFuzzer's entry, built once for each FUZZ_FORMAT.
#include "target.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef FUZZ_FORMAT
#define FUZZ_FORMAT FUZZ_XML
#endif

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static bool is_in_number(uint8_t letter) {
    return (letter >= '0' && letter <= '9') || letter == '-' || letter == '.';
}

/// Most changes to bytes only break the syntax. A third of the time, put a number at some edge in place of another.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    static const char *const edges[] = {
        "0",          "1",           "2",          "3",         "7",         "33",         "-1",
        "-33",        "0.5",         "1e-9",       "1e-300",    "255",       "1024",       "-1023",
        "32767",      "-32767",      "1000000",    "268435455", "536870913", "1073741823", "-1073741824",
        "2147483647", "-2147483648", "4026531841", "1e12",      "-2e14",     "1e308"};
    enum { EDGES = sizeof edges / sizeof *edges };
    size_t start = !fuzz_is_image(FUZZ_FORMAT) && seed % 3 == 0 && size > 0 ? seed / (3 * EDGES) % size : size;
    while (start < size && !is_in_number(data[start])) {
        start++;
    }
    size_t end = start;
    while (end < size && is_in_number(data[end])) {
        end++;
    }
    const char *edge = edges[seed / 3 % EDGES];
    size_t length = strlen(edge);
    if (start == size || size - (end - start) + length > max_size) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    memmove(data + start + length, data + end, size - end);
    memcpy(data + start, edge, length); // NOLINT(bugprone-not-null-terminated-result): it goes inside a text
    return size - (end - start) + length;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *broken_promise = fuzz_run(FUZZ_FORMAT, data, size).broken_promise;
    if (broken_promise) {
        fprintf(stderr, "%s\n", broken_promise);
        abort();
    }
    return 0;
}
