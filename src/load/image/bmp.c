#include "load/image/bmp.h"

#include "load/image/stb.h"
#include "load/state/memory.h"

enum {
    DATA_AT = 10,
    HEADER_AT = 14,
    BMP_WIDTH_AT = 18,
    BMP_HEIGHT_AT = 22,
    COMPRESSION_AT = 30,
    LEAST_HEADER_SIZE = 40,
};
enum { BYTE_RUNS = 1, NIBBLE_RUNS = 2 };
/// What may follow a count of 0. Any higher number starts that many pixels, written out.
enum { END_OF_ROW, END_OF_BITMAP, SKIP };

struct painter {
    const struct image_header *header;
    twotri_color *pixels;
    twotri_color palette[256];
    bool nibbles;
    uint64_t x, y; ///< From the bottom left.
};

static uint32_t word_at(const struct file *file, size_t at) {
    const uint8_t *bytes = file->bytes + at;
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/// 0 if it is not a BMP, or is too short for the fields above.
static uint32_t header_size(const struct file *file) {
    return file->size >= HEADER_AT + LEAST_HEADER_SIZE && memcmp(file->bytes, "BM", 2) == 0 ? word_at(file, HEADER_AT)
                                                                                            : 0;
}

static bool has_runs(const struct file *file) {
    return header_size(file) >= LEAST_HEADER_SIZE &&
           (word_at(file, COMPRESSION_AT) == BYTE_RUNS || word_at(file, COMPRESSION_AT) == NIBBLE_RUNS);
}

bool tti_bmp_measure(struct load *load, struct image_header *header) {
    const struct file *file = header->file;
    if (has_runs(file)) {
        return tti_image_set_size(load, header, (int32_t)word_at(file, BMP_WIDTH_AT),
                                  (int32_t)word_at(file, BMP_HEIGHT_AT));
    }
    return tti_stb_measure(load, header) &&
           (image_pixels(header) / 8 <= file->size || BROKEN(load, "the BMP image ends too early"));
}

/// Writers pad their rows, so pixels past the edge are dropped.
static void paint_run(struct painter *painter, const uint8_t *bytes, size_t count, bool repeats) {
    uint64_t width = (uint64_t)painter->header->width;
    uint64_t height = (uint64_t)painter->header->height;
    for (size_t i = 0; i < count && painter->x < width && painter->y < height; i++) {
        unsigned byte = bytes[repeats ? 0 : painter->nibbles ? i / 2 : i];
        unsigned index = painter->nibbles ? (byte >> (i % 2 ? 0 : 4)) & 15 : byte;
        painter->pixels[(height - 1 - painter->y) * width + painter->x++] = painter->palette[index];
    }
}

/// False if the file ends first.
static bool paint_runs(struct painter *painter, const struct file *file, uint64_t at) {
    while (at + 2 <= file->size) {
        const uint8_t *run = file->bytes + at;
        size_t written = painter->nibbles ? (run[1] + 1u) / 2 : run[1];
        at += 2 + (run[0] || run[1] < SKIP ? 0 : run[1] == SKIP ? 2 : written + written % 2);
        if (at > file->size) {
            return false;
        }
        if (run[0]) {
            paint_run(painter, run + 1, run[0], true);
        } else if (run[1] == END_OF_BITMAP) {
            return true;
        } else if (run[1] == END_OF_ROW) {
            painter->x = 0;
            painter->y++;
        } else if (run[1] == SKIP) {
            painter->x += run[2];
            painter->y += run[3];
        } else {
            paint_run(painter, run + 2, run[1], false);
        }
    }
    return false;
}

static void decode_runs(struct load *load, const struct image_header *header, image_sink *sink, void *user) {
    const struct file *file = header->file;
    size_t count = (size_t)image_pixels(header);
    struct painter painter = {.header = header,
                              .pixels = tti_allocate(load, count, sizeof(twotri_color)),
                              .nibbles = word_at(file, COMPRESSION_AT) == NIBBLE_RUNS};
    if (!painter.pixels) {
        return;
    }
    uint64_t data_at = word_at(file, DATA_AT);
    uint64_t at = HEADER_AT + (uint64_t)word_at(file, HEADER_AT);
    for (size_t i = 0; i < COUNT_OF(painter.palette); i++, at += 4) {
        uint32_t color = at + 4 <= data_at && data_at <= file->size ? word_at(file, (size_t)at) : 0;
        painter.palette[i] = (twotri_color){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255};
    }
    for (size_t i = 0; i < count; i++) {
        painter.pixels[i] = painter.palette[0];
    }
    if (paint_runs(&painter, file, data_at) || BROKEN(load, "the BMP image ends too early")) {
        sink(load, user, (const uint8_t *)painter.pixels);
    }
    heap_free(&load->heap, painter.pixels);
}

void tti_bmp_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user) {
    const struct file *file = header->file;
    // In a plain BMP, Tiled ignores the fourth byte of a pixel, which stb_image takes for alpha.
    bool is_plain = header_size(file) == LEAST_HEADER_SIZE && word_at(file, COMPRESSION_AT) == 0;
    (has_runs(file) ? decode_runs : is_plain ? tti_stb_decode_opaque : tti_stb_decode)(load, header, sink, user);
}
