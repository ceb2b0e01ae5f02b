#include "load/image/formats.h"

#include "load/image/bmp.h"
#include "load/image/stb.h"

#include <libdeflate.h>

/// A JPEG's scans may together cover this many times the largest image.
enum { SCAN_ALLOWANCE = 16 };
enum { LONGEST_MAGIC = 4 };

static uint32_t big_endian(const uint8_t *bytes, size_t count) {
    uint32_t value = 0;
    for (size_t i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static bool holds(const struct file *file, size_t at, const char *text) {
    size_t length = strlen(text);
    return file->size >= at + length && memcmp(file->bytes + at, text, length) == 0;
}

/// stb_image ignores checksums. Like libpng, we check those of the chunks that matter.
static bool check_png(struct load *load, const struct file *file, uint64_t pixels) {
    (void)pixels;
    for (size_t at = 8; file->size >= at + 12;) {
        const uint8_t *chunk = file->bytes + at;
        size_t length = big_endian(chunk, 4);
        if (length > file->size - at - 12) {
            break;
        }
        bool critical = !(chunk[4] & 0x20);
        if (critical && libdeflate_crc32(0, chunk + 4, length + 4) != big_endian(chunk + 8 + length, 4)) {
            return BROKEN(load, "the PNG image is damaged: a checksum is wrong");
        }
        if (holds(file, at + 4, "IEND")) {
            return true;
        }
        at += length + 12;
    }
    return BROKEN(load, "the PNG image ends too early");
}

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

/// Each scan is a pass over the whole image, however few bytes it has.
static bool check_jpeg(struct load *load, const struct file *file, uint64_t pixels) {
    uint64_t scans = 0;
    for (size_t at = 2; at + 4 <= file->size;) {
        const uint8_t *marker = file->bytes + at;
        if (marker[0] != 0xFF || marker[1] == 0xFF || marker[1] == 0 || (marker[1] >= 0xD0 && marker[1] <= 0xD8)) {
            at++;
            continue;
        }
        if (marker[1] == 0xD9) {
            break;
        }
        size_t length = big_endian(marker + 2, 2);
        if (length < 2 || length > file->size - at - 2 ||
            (marker[1] == 0xC4 && !huffman_tables_fit(marker + 4, length - 2))) {
            return BROKEN(load, "the JPEG image is damaged or ends too early");
        }
        scans += marker[1] == 0xDA;
        at += length + 2;
    }
    if (scans == 0) {
        return BROKEN(load, "the JPEG image ends too early");
    }
    return scans * pixels / SCAN_ALLOWANCE <= load->options.limits.image_pixels ||
           PAST_LIMIT(load, image_pixels, "the JPEG image has too many scans for its size");
}

static bool check_bmp(struct load *load, const struct file *file, uint64_t pixels) {
    return tti_bmp_has_runs(file) || pixels / 8 <= file->size || BROKEN(load, "the BMP image ends too early");
}

static bool check_gif(struct load *load, const struct file *file, uint64_t pixels) {
    (void)pixels;
    return memchr(file->bytes, ',', file->size) || BROKEN(load, "the GIF image has no frame");
}

static const struct format {
    const char *name;
    const char *magic;
    bool (*check)(struct load *load, const struct file *file, uint64_t pixels);
} formats[] = {
    {"PNG", "\x89PNG", check_png},
    {"JPEG", "\xFF\xD8\xFF", check_jpeg},
    {"BMP", "BM", check_bmp},
    {"GIF", "GIF8", check_gif},
};

static const struct format *format_of(const struct file *file) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (holds(file, 0, formats[i].magic)) {
            return &formats[i];
        }
    }
    return NULL;
}

bool tti_is_image(const struct file *file) {
    return format_of(file) != NULL;
}

/// stb_image calls a PNG that is too large for it corrupt, where we want to name the limit.
static bool read_png_size(struct image_header *header) {
    const struct file *file = header->file;
    if (!holds(file, 12, "IHDR") || file->size < 24) {
        return false;
    }
    uint32_t width = big_endian(file->bytes + 16, 4);
    uint32_t height = big_endian(file->bytes + 20, 4);
    header->width = width > INT32_MAX ? INT32_MAX : (int32_t)width;
    header->height = height > INT32_MAX ? INT32_MAX : (int32_t)height;
    return true;
}

bool tti_image_read_header(struct load *load, struct image_header *header) {
    const struct format *format = format_of(header->file);
    if (header->file->size < LONGEST_MAGIC) {
        return BROKEN(load, header->file->size ? "the image ends too early" : "the image file is empty");
    }
    if (!format) {
        return tti_file_check_fetched(load, header->file) &&
               REFUSE(load, TWOTRI_ERROR_UNSUPPORTED, "this is not a PNG, JPEG, BMP or GIF image; export it as a PNG");
    }
    header->format = format->name;
    bool png = format->check == check_png;
    // With no pixels this checks the structure alone, which must be sound before stb_image sees the header.
    if (!format->check(load, header->file, 0)) {
        return false;
    }
    if (tti_bmp_has_runs(header->file)) {
        tti_bmp_runs_size(header);
    } else if (!(png && read_png_size(header)) && !tti_stb_read_size(load, header)) {
        return false;
    }
    char size[80];
    (void)snprintf(size, sizeof size, "the image size is %ldx%ld", (long)header->width, (long)header->height);
    if (header->width <= 0 || header->height <= 0) {
        return BROKEN(load, "%s", size);
    }
    uint64_t pixels = (uint64_t)header->width * (uint64_t)header->height;
    if (pixels > load->options.limits.image_pixels) {
        return PAST_LIMIT(load, image_pixels, size);
    }
    if (header->width > TWOTRI_MAX_SIDE || header->height > TWOTRI_MAX_SIDE) {
        return REFUSE(load, TWOTRI_ERROR_LIMIT, "%s: past the limit of %d pixels a side", size, TWOTRI_MAX_SIDE);
    }
    return png || format->check(load, header->file, pixels);
}

void tti_image_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user) {
    if (tti_bmp_has_runs(header->file)) {
        tti_bmp_runs_decode(load, header, sink, user);
    } else {
        tti_stb_decode(load, header, tti_bmp_has_padding(header->file), sink, user);
    }
}
