#include "load/parse/base64.h"

#include "load/parse/tree.h"
#include "load/state/memory.h"

enum { BASE64_SPACE = 64, BASE64_OTHER = 65 };

static uint8_t base64_value(int letter) {
    if ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') {
        return (uint8_t)(letter >= 'a' ? letter - 'a' + 26 : letter - 'A');
    }
    if (is_digit(letter)) {
        return (uint8_t)(letter - '0' + 52);
    }
    return letter == '+' ? 62 : letter == '/' ? 63 : is_space(letter) ? BASE64_SPACE : BASE64_OTHER;
}

uint8_t *tti_base64_decode(struct load *load, const char *text, size_t *decoded_size) {
    uint8_t *bytes = tti_allocate(load, strlen(text) / 4 + 1, 3);
    if (!bytes) {
        return NULL;
    }
    uint8_t values[256];
    for (int letter = 0; letter < 256; letter++) {
        values[letter] = base64_value(letter);
    }
    size_t size = 0;
    uint32_t bits = 0;
    unsigned held = 0;
    for (uint32_t value = 0; (value = values[(uint8_t)*text]) != BASE64_OTHER; text++) {
        if (value == BASE64_SPACE) {
            continue;
        }
        bits = bits << 6 | value;
        if (++held == 4) {
            bytes[size++] = (uint8_t)(bits >> 16);
            bytes[size++] = (uint8_t)(bits >> 8);
            bytes[size++] = (uint8_t)bits;
            held = 0;
        }
    }
    for (unsigned i = 1; i < held; i++) {
        bytes[size++] = (uint8_t)(bits >> (6 * held - 8 * i));
    }
    if (text[strspn(text, "= \t\r\n")]) {
        heap_free(&load->heap, bytes);
        (void)BROKEN(load, "the data is not valid base64");
        return NULL;
    }
    *decoded_size = size;
    return bytes;
}
