#include "load/image/jpeg.h"

#include "load/image/stb.h"

/// A JPEG's scans may together cover this many times the largest image.
enum { SCAN_ALLOWANCE = 16 };
/// The byte after a marker's 0xFF. Those from the first restart to the start of the image have no segment.
enum { HUFFMAN_TABLES = 0xC4, FIRST_RESTART = 0xD0, START_OF_IMAGE = 0xD8, END_OF_IMAGE = 0xD9, START_OF_SCAN = 0xDA };

/// stb_image 2.27 writes past its arrays if a Huffman table has more than 256 codes.
static bool huffman_tables_fit(const uint8_t *segment, size_t size) {
    while (size > 0) {
        size_t codes = 0;
        for (size_t i = 1; i < 17 && i < size; i++) {
            codes += segment[i];
        }
        if (codes > 256 || size < 17 + codes) {
            return false;
        }
        segment += 17 + codes;
        size -= 17 + codes;
    }
    return true;
}

static bool count_scans(struct load *load, const struct file *file, uint64_t *scans) {
    for (size_t at = 2; at + 4 <= file->size;) {
        const uint8_t *marker = file->bytes + at;
        if (marker[0] != 0xFF || marker[1] == 0xFF || marker[1] == 0 ||
            (marker[1] >= FIRST_RESTART && marker[1] <= START_OF_IMAGE)) {
            at++;
            continue;
        }
        if (marker[1] == END_OF_IMAGE) {
            break;
        }
        size_t length = big_endian(marker + 2, 2);
        if (length < 2 || length > file->size - at - 2 ||
            (marker[1] == HUFFMAN_TABLES && !huffman_tables_fit(marker + 4, length - 2))) {
            return BROKEN(load, "the JPEG image is damaged or ends too early");
        }
        *scans += marker[1] == START_OF_SCAN;
        at += length + 2;
    }
    return *scans > 0 || BROKEN(load, "the JPEG image ends too early");
}

bool tti_jpeg_measure(struct load *load, struct image_header *header) {
    uint64_t scans = 0;
    if (!count_scans(load, header->file, &scans) || !tti_stb_measure(load, header)) {
        return false;
    }
    // Each scan is a pass over the whole image, however few bytes it has.
    return scans * image_pixels(header) / SCAN_ALLOWANCE <= load->options.limits.image_pixels ||
           PAST_LIMIT(load, image_pixels, "the JPEG image has too many scans for its size");
}
