#include "picture.h"
#include "platform/system.h"
#include "platform/terminal.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#define STB_IMAGE_WRITE_STATIC
#ifndef __clang_analyzer__ // It would follow our calls into stb, whose findings are not ours to fix.
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wunused-function" // For the formats that we leave to others.
#endif
#include <stb_image_write.h>

enum { STRIP_PIXELS = 1 << 22, JPEG_QUALITY = 75, JPEG_MAX_SIDE = 65535 };
/// A small picture is compressed well, and a large one quickly.
enum { SMALL_PICTURE = 1 << 20, THOROUGH_COMPRESSION = 6, FAST_COMPRESSION = 1 };

struct writer {
    const char *path;
    enum picture_format format;
    const struct picture *picture;
    struct output_file output;
    png_structp png;
    uint8_t *strip;
    uint8_t *whole; ///< RGB, for the formats that stb writes.
    twotri_error *error;
};

int32_t picture_strip_rows(int32_t width) {
    return STRIP_PIXELS / width + 1;
}

static bool cannot_write(const struct writer *writer) {
    return error_set(writer->error, TWOTRI_ERROR_FILE, "%s: cannot write the file: %s", writer->path, strerror(errno));
}

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

static void drop_alpha(uint8_t *rgb, const uint8_t *rgba, size_t count) {
    for (size_t i = 0; i < count; i++) {
        memmove(rgb + 3 * i, rgba + 4 * i, 3);
    }
}

static void add_strip(const struct writer *writer, int32_t top, int32_t rows) {
    size_t width = (size_t)writer->picture->width;
    if (writer->png) {
        for (size_t row = 0; row < (size_t)rows; row++) {
            png_write_row(writer->png, writer->strip + row * width * 4);
        }
    } else if (writer->whole) {
        drop_alpha(writer->whole + (size_t)top * width * 3, writer->strip, (size_t)rows * width);
    } else {
        drop_alpha(writer->strip, writer->strip, (size_t)rows * width);
        fwrite(writer->strip, 3 * width, (size_t)rows, writer->output.file);
    }
}

static bool write_strips(const struct writer *writer) {
    const struct picture *picture = writer->picture;
    int32_t step = picture_strip_rows(picture->width);
    for (int32_t top = 0; top < picture->height; top += step) {
        int32_t rows = picture->height - top < step ? picture->height - top : step;
        if (!picture->draw(picture->user, top, rows, writer->strip, writer->error)) {
            return false;
        }
        add_strip(writer, top, rows);
        if (ferror(writer->output.file)) {
            return cannot_write(writer);
        }
        if (step < picture->height) {
            terminal_progress("drawing", (double)(top + rows) / picture->height);
        }
    }
    return true;
}

// With our settings, libpng fails only for lack of memory or disk, and errno says which.
static void leave_libpng(png_structp png, const char *message) {
    (void)message;
    cannot_write(png_get_error_ptr(png));
    png_longjmp(png, 1);
}

static bool write_png_chunks(const struct writer *writer, png_infop info) {
    const struct picture *picture = writer->picture;
    png_structp png = writer->png;
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_init_io(png, writer->output.file);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (uint32_t)picture->width, (uint32_t)picture->height, 8, PNG_COLOR_TYPE_RGBA,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, 0, PNG_FILTER_NONE); // Rows of tiles pack best unfiltered.
    png_set_compression_level(png, (int64_t)picture->width * picture->height < SMALL_PICTURE ? THOROUGH_COMPRESSION
                                                                                             : FAST_COMPRESSION);
    png_write_info(png, info);
    if (!write_strips(writer)) {
        return false;
    }
    png_write_end(png, NULL);
    return true;
}

static bool write_png(struct writer *writer) {
    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, writer, leave_libpng, NULL);
    png_infop info = png_create_info_struct(writer->png);
    bool written = info ? write_png_chunks(writer, info) : error_out_of_memory(writer->error);
    png_destroy_write_struct(&writer->png, &info);
    return written;
}

static bool write_with_stb(struct writer *writer) {
    twotri_view size = {.width = writer->picture->width, .height = writer->picture->height};
    bool jpeg = writer->format == PICTURE_JPEG;
    if (jpeg && (size.width > JPEG_MAX_SIDE || size.height > JPEG_MAX_SIDE)) {
        return error_set(writer->error, TWOTRI_ERROR_LIMIT, "%s: %dx%d is past JPEG's limit of %d pixels a side",
                         writer->path, size.width, size.height, JPEG_MAX_SIDE);
    }
    writer->whole = picture_allocate(&size, writer->error);
    bool drawn = writer->whole && write_strips(writer);
    if (drawn && jpeg) {
        stbi_write_jpg_to_func(write_bytes, writer->output.file, size.width, size.height, 3, writer->whole,
                               JPEG_QUALITY);
    } else if (drawn) {
        stbi_write_bmp_to_func(write_bytes, writer->output.file, size.width, size.height, 3, writer->whole);
    }
    free(writer->whole);
    return drawn;
}

static bool write_content(struct writer *writer) {
    if (writer->format == PICTURE_PPM) {
        fprintf(writer->output.file, "P6\n%d %d\n255\n", writer->picture->width, writer->picture->height);
        return write_strips(writer);
    }
    return writer->format == PICTURE_PNG ? write_png(writer) : write_with_stb(writer);
}

bool picture_write(const char *path, enum picture_format format, const struct picture *picture, twotri_error *error) {
    struct writer writer = {.path = path, .format = format, .picture = picture, .error = error};
    if (!system_open_output(&writer.output, path)) {
        return cannot_write(&writer);
    }
    writer.strip = malloc((size_t)picture_strip_rows(picture->width) * (size_t)picture->width * 4);
    bool whole = writer.strip ? write_content(&writer) : error_out_of_memory(error);
    free(writer.strip);
    terminal_end_progress();
    return system_close_output(&writer.output, whole) || (whole && cannot_write(&writer));
}

uint8_t *picture_allocate(const twotri_view *view, twotri_error *error) {
    int64_t count = (int64_t)view->width * view->height;
    if (count < 1 || count > PICTURE_MAX_PIXELS) {
        error_set(error, TWOTRI_ERROR_LIMIT, "a picture of %dx%d is past the limit of %d pixels that are held at once",
                  view->width, view->height, PICTURE_MAX_PIXELS);
        return NULL;
    }
    uint8_t *pixels = malloc((size_t)count * 4);
    if (!pixels) {
        error_set(error, TWOTRI_ERROR_MEMORY, "no memory for a picture of %dx%d", view->width, view->height);
    }
    return pixels;
}

static bool copy_rows(void *user, int32_t top, int32_t rows, uint8_t *pixels, twotri_error *error) {
    (void)error;
    const twotri_image_desc *image = user;
    size_t row = (size_t)image->width * 4;
    memcpy(pixels, image->pixels + (size_t)top * row, (size_t)rows * row);
    return true;
}

bool picture_save(const char *path, const twotri_view *view, const uint8_t *pixels, twotri_error *error) {
    twotri_image_desc image = {.pixels = pixels, .width = view->width, .height = view->height};
    return picture_write(path, PICTURE_PNG, &(struct picture){view->width, view->height, copy_rows, &image}, error);
}
