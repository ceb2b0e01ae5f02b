#include "load/picture.h"

struct picture *tti_picture_new(struct load *load) {
    struct picture *picture = NEW(load, 1, struct picture);
    if (picture) {
        picture->next = load->pictures;
        load->pictures = picture;
    }
    return picture;
}

struct picture *tti_picture_adopt(struct load *load, struct file *file, struct color_key key) {
    struct picture *picture = tti_picture_new(load);
    if (!picture) {
        tti_file_close(load, file);
        return NULL;
    }
    struct place outer = load->place;
    picture->file = *file;
    picture->key = key;
    picture->users = 1;
    load->place = picture->place = file->path ? (struct place){.file = file->path} : outer;
    if (tti_image_inspect(load, picture)) {
        uint64_t bytes = 4 * (uint64_t)picture->width * (uint64_t)picture->height;
        tti_load_promise(load, bytes + IMAGE_OVERHEAD, bytes);
    }
    load->place = outer;
    return load->failed ? NULL : picture;
}

struct picture *tti_picture_open(struct load *load, const char *path, struct color_key key) {
    size_t length = path ? strlen(path) : 0;
    char *name = path ? NEW(load, length + 4, char) : NULL;
    if (!name) {
        return NULL;
    }
    memcpy(name, path, length + 1);
    if (key.used) {
        memcpy(name + length + 1, (uint8_t[]){key.color.r, key.color.g, key.color.b}, 3);
    }
    void **slot = tti_table_slot(load, &load->pictures_by_name, name, length + (key.used ? 4 : 0));
    struct file file;
    if (slot && *slot) {
        ((struct picture *)*slot)->users++;
    } else if (slot && tti_file_open(load, path, &file)) {
        *slot = tti_picture_adopt(load, &file, key);
    }
    return slot ? *slot : NULL;
}

void tti_picture_set_pixels(struct load *load, struct picture *picture, const uint8_t *pixels) {
    twotri_image_desc desc = {.pixels = pixels,
                              .width = picture->width,
                              .height = picture->height,
                              .has_color_key = picture->key.used,
                              .color_key = picture->key.color,
                              .allocator = load->options.allocator};
    twotri_error error;
    picture->image = twotri_image_create(&desc, &error);
    if (!picture->image) {
        tti_load_adopt_error(load, &error);
    }
}

static void paint_solid(struct load *load, struct picture *picture) {
    size_t count = (size_t)picture->width * (size_t)picture->height;
    twotri_color *pixels = tti_load_borrow(load, count, sizeof *pixels);
    if (pixels) {
        for (size_t i = 0; i < count; i++) {
            pixels[i] = picture->fill;
        }
        tti_picture_set_pixels(load, picture, (const uint8_t *)pixels);
        heap_free(&load->heap, pixels);
    }
}

twotri_image *tti_picture_image(struct load *load, struct picture *picture) {
    if (!picture->image && !load->failed) {
        struct place outer = load->place;
        load->place = picture->place;
        if (!picture->file.bytes) {
            paint_solid(load, picture);
        } else if (tti_bmp_has_runs(&picture->file)) {
            tti_bmp_runs_decode(load, picture);
        } else {
            tti_decoder_run(load, picture);
        }
        tti_file_close(load, &picture->file);
        load->place = outer;
    }
    return picture->image;
}

void tti_picture_release(struct picture *picture) {
    if (picture && --picture->users == 0) {
        twotri_image_destroy(picture->image);
        picture->image = NULL;
    }
}

twotri_image *twotri_image_load(const char *path, const twotri_load_options *options, twotri_error *error) {
    struct load load;
    twotri_image *image = NULL;
    if (tti_load_begin(&load, path, options)) {
        struct color_key key = {load.options.has_color_key, load.options.color_key};
        struct picture *picture = tti_picture_open(&load, path, key);
        if (picture) {
            image = tti_picture_image(&load, picture);
            picture->image = NULL;
        }
    }
    tti_load_end(&load, error);
    return image;
}
