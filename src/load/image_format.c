// Telling image formats apart, and refusing the broken files that stb_image would draw as garbage or labour over.
#include "load/picture.h"

#include <libdeflate.h>

/// A JPEG's scans may together cover this many times the largest image.
enum { SCAN_ALLOWANCE = 16 };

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

static bool refuse_named(struct load *load, const char *format) {
    return REFUSE(load, TWOTRI_ERROR_UNSUPPORTED, "twotri does not read %s images; export it as a PNG", format);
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
    size_t at;
    const char *magic;
    bool (*check)(struct load *load, const struct file *file, uint64_t pixels); ///< NULL if we do not read it.
} formats[] = {
    {"PNG", 0, "\x89PNG", check_png}, {"JPEG", 0, "\xFF\xD8\xFF", check_jpeg},
    {"BMP", 0, "BM", check_bmp},      {"GIF", 0, "GIF8", check_gif},
    {"WebP", 8, "WEBP", NULL},        {"Aseprite", 4, "\xE0\xA5", NULL},
    {"Photoshop", 0, "8BPS", NULL},   {"GIMP", 0, "gimp xcf", NULL},
    {"TIFF", 0, "II*", NULL},         {"AVIF or HEIF", 4, "ftyp", NULL},
    {"QOI", 0, "qoif", NULL},         {"DDS", 0, "DDS ", NULL},
    {"TIFF", 0, "MM", NULL},          {"PPM", 0, "P6", NULL},
};

static const struct format *format_of(const struct file *file) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (holds(file, formats[i].at, formats[i].magic)) {
            return &formats[i];
        }
    }
    return NULL;
}

const char *tti_image_format(const struct file *file) {
    const struct format *format = format_of(file);
    return format ? format->name : NULL;
}

static bool refuse_format(struct load *load, const struct file *file) {
    const char *name = tti_image_format(file);
    for (size_t at = 0; !name && at < 4096 && at < file->size; at++) {
        name = holds(file, at, "<svg") ? "SVG" : NULL;
    }
    if (name) {
        return refuse_named(load, name);
    }
    return tti_file_check_fetched(load, file->bytes, file->size) &&
           BROKEN(load, file->size ? "this is not a PNG, JPEG, BMP or GIF image; export it as a PNG"
                                   : "the image file is empty");
}

/// stb_image calls a PNG that is too large for it corrupt, where we want to name the limit.
static bool read_png_size(struct picture *picture) {
    const struct file *file = &picture->file;
    if (!holds(file, 12, "IHDR") || file->size < 24) {
        return false;
    }
    uint32_t width = big_endian(file->bytes + 16, 4);
    uint32_t height = big_endian(file->bytes + 20, 4);
    picture->width = width > INT32_MAX ? INT32_MAX : (int32_t)width;
    picture->height = height > INT32_MAX ? INT32_MAX : (int32_t)height;
    return true;
}

bool tti_image_inspect(struct load *load, struct picture *picture) {
    const struct format *format = format_of(&picture->file);
    if (!format || !format->check) {
        return refuse_format(load, &picture->file);
    }
    bool png = format->check == check_png;
    // With no pixels this checks the structure alone, which must be sound before stb_image sees the header.
    if (!format->check(load, &picture->file, 0)) {
        return false;
    }
    if (tti_bmp_has_runs(&picture->file)) {
        tti_bmp_runs_size(picture);
    } else if (!(png && read_png_size(picture)) && !tti_decoder_size(load, picture)) {
        return false;
    }
    char size[80];
    (void)snprintf(size, sizeof size, "the image size is %ldx%ld", (long)picture->width, (long)picture->height);
    if (picture->width <= 0 || picture->height <= 0) {
        return BROKEN(load, "%s", size);
    }
    uint64_t pixels = (uint64_t)picture->width * (uint64_t)picture->height;
    if (pixels > load->options.limits.image_pixels) {
        return PAST_LIMIT(load, image_pixels, size);
    }
    if (picture->width > TWOTRI_MAX_SIDE || picture->height > TWOTRI_MAX_SIDE) {
        return REFUSE(load, TWOTRI_ERROR_LIMIT, "%s: past the limit of %d pixels a side", size, TWOTRI_MAX_SIDE);
    }
    return png || format->check(load, &picture->file, pixels);
}
