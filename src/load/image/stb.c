#include "load/image/stb.h"

#include "load/state/library_heap.h"
#include "load/state/memory.h"

#include <math.h>

/// Zeroed, so that pixels which a broken file never writes show nothing of the host's memory.
static void *allocate_zeroed(size_t size) {
    void *block = tti_library_malloc(size);
    return block ? memset(block, 0, size) : NULL;
}

#define STB_IMAGE_STATIC
#ifndef __clang_analyzer__ // It would follow our calls into stb, whose findings are not ours to fix.
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#ifndef TWOTRI_STB_ONLY_PNG // For a host that decodes the others itself.
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#endif
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ASSERT(condition) ((void)0)
#define STBI_MALLOC allocate_zeroed
#define STBI_REALLOC tti_library_realloc
#define STBI_FREE tti_library_free
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function" // stb declares static functions that it never defines.
#endif
#include <stb_image.h>

/// The most that an honest file needs for each pixel, its blocks' padding included, and for each of its bytes.
enum { BYTES_PER_PIXEL = 32, BLOCK_PADDING = 32, BYTES_PER_BYTE = 4, FIXED_BYTES = 1 << 20 };

struct stream {
    const struct file *file;
    size_t at;
    bool truncated; ///< stb_image goes on with zeros when the file ends.
};

static int stream_read(void *user, char *bytes, int wanted) {
    struct stream *stream = user;
    size_t left = stream->file->size - stream->at;
    size_t count = (size_t)wanted < left ? (size_t)wanted : left;
    memcpy(bytes, stream->file->bytes + stream->at, count);
    stream->at += count;
    stream->truncated = stream->truncated || (wanted > 0 && count == 0);
    return (int)count;
}

static void stream_skip(void *user, int count) {
    struct stream *stream = user;
    size_t left = stream->file->size - stream->at;
    stream->at += (size_t)count < left ? (size_t)count : left;
}

static int stream_ended(void *user) {
    const struct stream *stream = user;
    return stream->at == stream->file->size;
}

static const stbi_io_callbacks callbacks = {stream_read, stream_skip, stream_ended};

static bool damaged(struct load *load, const char *format, const struct stream *stream) {
    return stream->truncated
               ? BROKEN(load, "the %s image ends too early", format)
               : BROKEN(load, "the %s image is damaged, or of a rare kind; export it again as a PNG", format);
}

bool tti_stb_measure(struct load *load, struct image_header *header) {
    struct stream stream = {.file = header->file};
    struct library_heap heap;
    tti_library_enter(&heap, load, FIXED_BYTES);
    int width = 0;
    int height = 0;
    bool known = stbi_info_from_callbacks(&callbacks, &stream, &width, &height, NULL);
    tti_library_leave(&heap);
    return ((known && !load->failed) || damaged(load, header->format, &stream)) &&
           tti_image_set_size(load, header, width, fabs((double)height)); // A BMP may be stored top down.
}

static void decode(struct load *load, const struct image_header *header, bool opaque, image_sink *sink, void *user) {
    uint64_t padded = (uint64_t)(header->width + BLOCK_PADDING) * (uint64_t)(header->height + BLOCK_PADDING);
    uint64_t bytes = 4 * image_pixels(header);
    struct stream stream = {.file = header->file};
    struct library_heap heap;
    tti_library_enter(&heap, load, padded * BYTES_PER_PIXEL + header->file->size * BYTES_PER_BYTE + FIXED_BYTES);
    int width = 0;
    int height = 0;
    int channels = 0;
    load->reserved -= bytes; // The image does not exist yet, so the decoder can use its room.
    uint8_t *pixels = stbi_load_from_callbacks(&callbacks, &stream, &width, &height, &channels, 4);
    load->reserved += bytes;
    if (heap.capped) {
        (void)BROKEN(load, "the image holds far more data than its size of %ldx%ld needs", (long)header->width,
                     (long)header->height);
    } else if (!pixels || stream.truncated || width != header->width || height != header->height) {
        damaged(load, header->format, &stream);
    } else if (tti_memory_fits(load, 0)) {
        for (uint64_t alpha = 3; opaque && alpha < bytes; alpha += 4) {
            pixels[alpha] = UINT8_MAX;
        }
        sink(load, user, pixels);
    }
    tti_library_leave(&heap);
}

void tti_stb_decode(struct load *load, const struct image_header *header, image_sink *sink, void *user) {
    decode(load, header, false, sink, user);
}

void tti_stb_decode_opaque(struct load *load, const struct image_header *header, image_sink *sink, void *user) {
    decode(load, header, true, sink, user);
}
