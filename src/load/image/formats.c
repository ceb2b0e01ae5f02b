#include "load/image/formats.h"

#include "load/image/aseprite.h"
#include "load/image/bmp.h"
#include "load/image/stb.h"
#include "load/state/memory.h"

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

/// libpng ignores a tRNS chunk that is damaged, out of place or of the wrong size, where stb_image gives up. This hides
/// each such chunk under another name, in a copy of a checked PNG. NULL if there is none.
static uint8_t *hide_stray_transparency(struct load *load, const struct file *file) {
    enum { COLOR_TYPE_AT = 25, GREY = 0, RGB = 2, INDEXED = 3 };
    uint8_t *copy = NULL;
    size_t colors = 0;
    bool too_late = false;
    for (size_t at = 8, length = 0; !holds(file, at + 4, "IEND") && !load->failed; at += length + 12) {
        const uint8_t *chunk = file->bytes + at;
        length = big_endian(chunk, 4);
        colors = holds(file, at + 4, "PLTE") ? length / 3 : colors;
        too_late |= holds(file, at + 4, "IDAT");
        if (!holds(file, at + 4, "tRNS")) {
            continue;
        }
        int type = file->bytes[COLOR_TYPE_AT];
        bool fits = type == INDEXED ? length > 0 && length <= colors
                                    : (type == GREY && length == 2) || (type == RGB && length == 6);
        if (fits && !too_late && libdeflate_crc32(0, chunk + 4, length + 4) == big_endian(chunk + 8 + length, 4)) {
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
        copy[at + 5] = 'x';
    }
    return copy;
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

static bool check_aseprite(struct load *load, const struct file *file, uint64_t pixels) {
    (void)pixels;
    return file->size >= ASEPRITE_HEADERS_SIZE || BROKEN(load, "the Aseprite image ends too early");
}

static const struct format {
    const char *name;
    size_t magic_at;
    const char *magic;
    bool (*check)(struct load *load, const struct file *file, uint64_t pixels);
} formats[] = {
    {"Aseprite", 4, "\xE0\xA5", check_aseprite}, // First, since it starts with its size, which may spell anything.
    {"PNG", 0, "\x89PNG", check_png},
    {"JPEG", 0, "\xFF\xD8\xFF", check_jpeg},
    {"BMP", 0, "BM", check_bmp},
    {"GIF", 0, "GIF8", check_gif},
};

static const struct format *format_of(const struct file *file) {
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (holds(file, formats[i].magic_at, formats[i].magic)) {
            return &formats[i];
        }
    }
    return NULL;
}

static bool host_measures(const struct load *load, struct image_header *header) {
    const twotri_decoder *decoder = &load->options.decoder;
    return decoder->measure && decoder->decode &&
           decoder->measure(decoder->user, header->file->bytes, header->file->size, &header->width, &header->height);
}

bool tti_is_image(const struct load *load, const struct file *file) {
    return format_of(file) || host_measures(load, &(struct image_header){.file = file});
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

bool tti_image_check_size(struct load *load, double width, double height) {
    char size[80];
    (void)snprintf(size, sizeof size, "the image size is %.0fx%.0f", width, height);
    if (width <= 0 || height <= 0) {
        return BROKEN(load, "%s", size);
    }
    if (width * height > (double)load->options.limits.image_pixels) {
        return PAST_LIMIT(load, image_pixels, size);
    }
    return (width <= TWOTRI_MAX_SIDE && height <= TWOTRI_MAX_SIDE) ||
           REFUSE(load, TWOTRI_ERROR_LIMIT, "%s: past the limit of %d pixels a side", size, TWOTRI_MAX_SIDE);
}

bool tti_image_read_header(struct load *load, struct image_header *header) {
    if (host_measures(load, header)) {
        return tti_image_check_size(load, header->width, header->height);
    }
    const struct format *format = format_of(header->file);
    if (header->file->size < LONGEST_MAGIC) {
        return BROKEN(load, header->file->size ? "the image ends too early" : "the image file is empty");
    }
    if (!format) {
        return tti_file_check_fetched(load, header->file) &&
               REFUSE(load, TWOTRI_ERROR_UNSUPPORTED,
                      "this is not a PNG, JPEG, BMP, GIF or Aseprite image; export it as a PNG");
    }
    header->format = format->name;
    bool png = format->check == check_png;
    // With no pixels this checks the structure alone, which must be sound before stb_image sees the header.
    if (!format->check(load, header->file, 0)) {
        return false;
    }
    if (format->check == check_aseprite) {
        tti_aseprite_size(header);
    } else if (tti_bmp_has_runs(header->file)) {
        tti_bmp_runs_size(header);
    } else if (!(png && read_png_size(header)) && !tti_stb_read_size(load, header)) {
        return false;
    }
    return tti_image_check_size(load, header->width, header->height) &&
           (png || format->check(load, header->file, (uint64_t)header->width * (uint64_t)header->height));
}

static void decode_by_host(struct load *load, const struct image_header *header, image_sink *sink, void *user) {
    const twotri_decoder *decoder = &load->options.decoder;
    size_t count = (size_t)header->width * (size_t)header->height;
    uint8_t *pixels = tti_allocate(load, count, 4);
    if (pixels && (decoder->decode(decoder->user, header->file->bytes, header->file->size, memset(pixels, 0, 4 * count),
                                   header->width, header->height) ||
                   BROKEN(load, "the image is damaged: the host's decoder could not read it"))) {
        sink(load, user, pixels);
    }
    heap_free(&load->heap, pixels);
}

void tti_image_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user) {
    const struct format *format = header->format ? format_of(header->file) : NULL;
    if (!format) {
        decode_by_host(load, header, sink, user);
    } else if (format->check == check_aseprite) {
        tti_aseprite_decode(load, header, sink, user);
    } else if (tti_bmp_has_runs(header->file)) {
        tti_bmp_runs_decode(load, header, sink, user);
    } else {
        uint8_t *copy = format->check == check_png ? hide_stray_transparency(load, header->file) : NULL;
        struct file file = {.bytes = copy ? copy : header->file->bytes, .size = header->file->size};
        tti_stb_decode(load, &(struct image_header){&file, header->format, header->width, header->height},
                       tti_bmp_has_padding(&file), sink, user);
        heap_free(&load->heap, copy);
    }
}
