#include "load/image/formats.h"

#include "load/image/aseprite.h"
#include "load/image/bmp.h"
#include "load/image/jpeg.h"
#include "load/image/png.h"
#include "load/image/stb.h"
#include "load/state/memory.h"

enum { LONGEST_MAGIC = 4 };

static bool measure_gif(struct load *load, struct image_header *header) {
    return (memchr(header->file->bytes, ',', header->file->size) || BROKEN(load, "the GIF image has no frame")) &&
           tti_stb_measure(load, header);
}

static const struct format {
    const char *name;
    size_t magic_at;
    const char *magic;
    image_measurer *measure;
    image_decoder *decode;
} formats[] = {
    // First, since it starts with its size, which may spell anything.
    {"Aseprite", 4, "\xE0\xA5", tti_aseprite_measure, tti_aseprite_decode},
    {"PNG", 0, "\x89PNG", tti_png_measure, tti_png_decode},
    {"JPEG", 0, "\xFF\xD8\xFF", tti_jpeg_measure, tti_stb_decode},
    {"BMP", 0, "BM", tti_bmp_measure, tti_bmp_decode},
    {"GIF", 0, "GIF8", measure_gif, tti_stb_decode},
};

static const struct format *format_of(const struct file *file) {
    for (const struct format *format = formats; format < formats + COUNT_OF(formats); format++) {
        size_t length = strlen(format->magic);
        if (file->size >= format->magic_at + length &&
            memcmp(file->bytes + format->magic_at, format->magic, length) == 0) {
            return format;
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
    return format->measure(load, header);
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
    (format ? format->decode : decode_by_host)(load, header, sink, user);
}
