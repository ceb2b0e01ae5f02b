// twotri_png_save(): three chunks, which libdeflate compresses and sums. Rows of tiles pack best unfiltered.
#include "load/image/png.h"
#include "load/io/disk.h"
#include "load/state/memory.h"

#include <errno.h>
#include <libdeflate.h>

/// A small picture is compressed well, and a large one quickly.
enum { SMALL_PICTURE = 4 << 20, THOROUGH_COMPRESSION = 6, FAST_COMPRESSION = 1 };
enum { HEADER_SIZE = 13 };
/// The pixels go in one chunk, whose length has 31 bits, and data that does not compress grows a little.
enum { MOST_BYTES = INT32_MAX - INT32_MAX / 64 };

static void put_number(uint8_t *out, size_t number) {
    for (int i = 0; i < 4; i++) {
        out[i] = (uint8_t)(number >> (24 - 8 * i));
    }
}

/// Frames the data that is in place already, and returns where the next chunk starts.
static uint8_t *close_chunk(uint8_t *chunk, const char name[4], size_t size) {
    put_number(chunk, size);
    memcpy(chunk + CHUNK_NAME_AT, name, 4);
    put_number(chunk + CHUNK_DATA_AT + size, libdeflate_crc32(0, chunk + CHUNK_NAME_AT, size + 4));
    return chunk + CHUNK_OVERHEAD + size;
}

static void write_png(struct load *load, const twotri_image_desc *picture, const uint8_t *rows, size_t size) {
    struct libdeflate_compressor *compressor =
        libdeflate_alloc_compressor(size < SMALL_PICTURE ? THOROUGH_COMPRESSION : FAST_COMPRESSION);
    size_t bound = libdeflate_zlib_compress_bound(compressor, size);
    uint8_t *png = tti_allocate(load, (uint64_t)bound + SIGNATURE_SIZE + HEADER_SIZE + 3 * CHUNK_OVERHEAD, 1);
    if (png && (compressor || OUT_OF_MEMORY(load))) {
        uint8_t header[HEADER_SIZE] = {[8] = 8, [9] = 6}; // Eight bits, RGBA.
        put_number(header, (size_t)picture->width);
        put_number(header + 4, (size_t)picture->height);
        memcpy(png, (const uint8_t[]){0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'}, SIGNATURE_SIZE);
        memcpy(png + SIGNATURE_SIZE + CHUNK_DATA_AT, header, HEADER_SIZE);
        uint8_t *end = close_chunk(png + SIGNATURE_SIZE, "IHDR", HEADER_SIZE);
        end = close_chunk(end, "IDAT", libdeflate_zlib_compress(compressor, rows, size, end + CHUNK_DATA_AT, bound));
        end = close_chunk(end, "IEND", 0);
        if (!tti_disk_replace(load->place.file, png, (size_t)(end - png))) {
            (void)REFUSE(load, TWOTRI_ERROR_FILE, "cannot write the file: %s", strerror(errno));
        }
    }
    heap_free(&load->heap, png);
    libdeflate_free_compressor(compressor);
}

static bool save(struct load *load, const twotri_image_desc *picture) {
    if (!picture || !picture->pixels || picture->width <= 0 || picture->height <= 0) {
        return REFUSE(load, TWOTRI_ERROR_ARGUMENT, "a PNG needs pixels, a width and a height");
    }
    if ((4 * (uint64_t)picture->width + 1) * (uint64_t)picture->height > MOST_BYTES) {
        return REFUSE(load, TWOTRI_ERROR_LIMIT, "%ldx%ld is past the PNG writer's limit of about 500 million pixels",
                      (long)picture->width, (long)picture->height);
    }
    size_t row = 4 * (size_t)picture->width;
    size_t height = (size_t)picture->height;
    size_t stride = picture->stride ? picture->stride : row;
    if (stride < row) {
        return REFUSE(load, TWOTRI_ERROR_ARGUMENT, "the stride is less than a row");
    }
    uint8_t *rows = tti_allocate(load, height, row + 1);
    for (size_t y = 0; rows && y < height; y++) {
        rows[y * (row + 1)] = 0; // No filter.
        memcpy(rows + y * (row + 1) + 1, picture->pixels + y * stride, row);
    }
    if (rows) {
        write_png(load, picture, rows, height * (row + 1));
    }
    heap_free(&load->heap, rows);
    return !load->failed;
}

bool twotri_png_save(const char *path, const twotri_image_desc *picture, twotri_error *error) {
    twotri_load_options options = {.limits.memory_bytes = SIZE_MAX};
    if (picture) {
        options.allocator = picture->allocator;
    }
    struct load load;
    bool saved = tti_load_init(&load, path, &options) && save(&load, picture);
    if (!saved && error) {
        *error = load.error;
    }
    return saved;
}
