// Writing a PNG: stb_image_write frames it, and libdeflate compresses it.
#include "load/disk.h"
#include "load/load.h"

#include <errno.h>
#include <libdeflate.h>
#include <limits.h>

/// Small pictures are worth packing well; large ones are waited for.
enum { SMALL_PICTURE = 4 << 20, SMALL_LEVEL = 6, LARGE_LEVEL = 1 };

static unsigned char *compress(unsigned char *bytes, int size, int *packed_size, int quality) {
    (void)quality;
    struct libdeflate_compressor *compressor =
        libdeflate_alloc_compressor(size < SMALL_PICTURE ? SMALL_LEVEL : LARGE_LEVEL);
    size_t bound = libdeflate_zlib_compress_bound(compressor, (size_t)size);
    unsigned char *packed = compressor ? tti_guest_malloc(bound) : NULL;
    if (packed) {
        *packed_size = (int)libdeflate_zlib_compress(compressor, bytes, (size_t)size, packed, bound);
    }
    libdeflate_free_compressor(compressor);
    return packed;
}

#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__ // It would follow our calls into stb, whose findings are not ours to fix.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#define STBIW_ASSERT(condition) ((void)0)
#define STBIW_MALLOC tti_guest_malloc
#define STBIW_REALLOC tti_guest_realloc
#define STBIW_FREE tti_guest_free
#define STBIW_ZLIB_COMPRESS compress
#define STBIW_CRC32(bytes, size) libdeflate_crc32(0, bytes, (size_t)(size))
// Rows of tiles pack best unfiltered, and trying five filters is most of stb's time. Its switch for that is a global,
// which threads would race to set. This splits the global's definition in two, so that the half it reads starts as 0.
#define stbi_write_force_png_filter no_png_filter, unused_png_filter
#ifdef __GNUC__ // The other half is unused, as are functions that stb declares and never defines.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#pragma GCC diagnostic ignored "-Wunused-variable"
#endif
#include <stb_image_write.h>
#ifdef __GNUC__
#pragma GCC diagnostic pop
#pragma GCC diagnostic ignored "-Wunused-function"
#endif

struct output {
    struct load *load;
    const char *path;
};

static void store(void *user, void *bytes, int size) {
    const struct output *output = user;
    if (!tti_disk_replace(output->path, bytes, (size_t)size)) {
        (void)REFUSE(output->load, TWOTRI_ERROR_FILE, "cannot write the file: %s", strerror(errno));
    }
}

static bool save(struct load *load, const char *path, const twotri_image_desc *picture) {
    if (!picture || !picture->pixels || picture->width <= 0 || picture->height <= 0) {
        return REFUSE(load, TWOTRI_ERROR_ARGUMENT, "a PNG needs pixels, a width and a height");
    }
    uint64_t row = 4 * (uint64_t)picture->width;
    uint64_t stride = picture->stride ? picture->stride : row;
    if (stride < row) {
        return REFUSE(load, TWOTRI_ERROR_ARGUMENT, "the stride is less than a row");
    }
    // stb counts in ints, and data that does not compress grows a little.
    uint64_t most = INT_MAX - INT_MAX / 64;
    if (stride > most || (stride + 1) * (uint64_t)picture->height > most) {
        return REFUSE(load, TWOTRI_ERROR_LIMIT, "%ldx%ld is past the PNG writer's limit of about 500 million pixels",
                      (long)picture->width, (long)picture->height);
    }
    struct output output = {load, path};
    struct guest_heap guest;
    tti_guest_enter(&guest, load, UINT64_MAX);
    int made = stbi_write_png_to_func(store, &output, picture->width, picture->height, 4, picture->pixels, (int)stride);
    tti_guest_leave(&guest);
    return (made || OUT_OF_MEMORY(load)) && !load->failed;
}

bool twotri_png_save(const char *path, const twotri_image_desc *picture, twotri_error *error) {
    twotri_load_options options = {.limits.memory_bytes = SIZE_MAX};
    if (picture) {
        options.allocator = picture->allocator;
    }
    struct load load;
    bool saved = tti_load_begin(&load, path, &options) && save(&load, path, picture);
    tti_load_end(&load, error);
    return saved;
}
