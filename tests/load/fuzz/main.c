// libFuzzer's entry, built once for each FUZZ_FORMAT.
#include "target.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *broken_promise = fuzz_run(FUZZ_FORMAT, data, size).broken_promise;
    if (broken_promise) {
        fprintf(stderr, "%s\n", broken_promise);
        abort();
    }
    return 0;
}
