#include "load/image/png.h"

#include "load/image/stb.h"
#include "load/state/memory.h"

#include <libdeflate.h>

/// Where the fields of the first chunk, IHDR, are in the file.
enum { PNG_WIDTH_AT = 16, PNG_HEIGHT_AT = 20, COLOR_TYPE_AT = 25 };
enum { GREY = 0, RGB = 2, INDEXED = 3 };

static size_t length_of(const uint8_t *chunk) {
    return big_endian(chunk, 4);
}

static bool is_named(const uint8_t *chunk, const char *name) {
    return memcmp(chunk + CHUNK_NAME_AT, name, 4) == 0;
}

static bool is_intact(const uint8_t *chunk) {
    size_t summed = 4 + length_of(chunk);
    return libdeflate_crc32(0, chunk + CHUNK_NAME_AT, summed) == big_endian(chunk + CHUNK_NAME_AT + summed, 4);
}

static bool check_chunks(struct load *load, const struct file *file) {
    for (size_t at = SIGNATURE_SIZE;
         at + CHUNK_OVERHEAD <= file->size && length_of(file->bytes + at) <= file->size - at - CHUNK_OVERHEAD;
         at += CHUNK_OVERHEAD + length_of(file->bytes + at)) {
        const uint8_t *chunk = file->bytes + at;
        bool is_needed = !(chunk[CHUNK_NAME_AT] & 0x20);
        if (is_needed && !is_intact(chunk)) {
            return BROKEN(load, "the PNG image is damaged: a checksum is wrong");
        }
        if (is_named(chunk, "IEND")) {
            return true;
        }
    }
    return BROKEN(load, "the PNG image ends too early");
}

bool tti_png_measure(struct load *load, struct image_header *header) {
    const uint8_t *bytes = header->file->bytes;
    if (!check_chunks(load, header->file)) {
        return false;
    }
    // stb_image calls a PNG that is too large for it corrupt, where we want to name the limit.
    return is_named(bytes + SIGNATURE_SIZE, "IHDR")
               ? tti_image_set_size(load, header, big_endian(bytes + PNG_WIDTH_AT, 4),
                                    big_endian(bytes + PNG_HEIGHT_AT, 4))
               : tti_stb_measure(load, header);
}

/// libpng ignores a tRNS chunk that is damaged, out of place or of the wrong size, where stb_image gives up. This hides
/// each such chunk under another name, in a copy of the file. NULL if there is none.
static uint8_t *hide_stray_transparency(struct load *load, const struct file *file) {
    uint8_t *copy = NULL;
    size_t colors = 0;
    bool too_late = false;
    for (const uint8_t *chunk = file->bytes + SIGNATURE_SIZE; !is_named(chunk, "IEND");
         chunk += CHUNK_OVERHEAD + length_of(chunk)) {
        size_t length = length_of(chunk);
        colors = is_named(chunk, "PLTE") ? length / 3 : colors;
        too_late |= is_named(chunk, "IDAT");
        if (!is_named(chunk, "tRNS")) {
            continue;
        }
        int type = file->bytes[COLOR_TYPE_AT];
        bool fits = type == INDEXED ? length > 0 && length <= colors
                                    : (type == GREY && length == 2) || (type == RGB && length == 6);
        if (fits && !too_late && is_intact(chunk)) {
            too_late = true;
            continue;
        }
        if (!copy) {
            copy = tti_allocate(load, file->size, 1);
            if (!copy) {
                return NULL;
            }
            memcpy(copy, file->bytes, file->size);
        }
        copy[chunk - file->bytes + CHUNK_NAME_AT + 1] = 'x';
    }
    return copy;
}

void tti_png_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user) {
    uint8_t *copy = hide_stray_transparency(load, header->file);
    struct file file = {.bytes = copy ? copy : header->file->bytes, .size = header->file->size};
    tti_stb_decode(load, &(struct image_header){&file, header->format, header->width, header->height}, sink, user);
    heap_free(&load->heap, copy);
}
