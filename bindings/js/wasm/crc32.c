// Takes the place of libdeflate's checksum, whose tables would add 8 KB to the download, since they do not compress.
#include <libdeflate.h>

uint32_t libdeflate_crc32(uint32_t crc, const void *buffer, size_t len) {
    const uint8_t *bytes = buffer;
    crc = ~crc;
    for (size_t i = 0; i < len; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
        }
    }
    return ~crc;
}
