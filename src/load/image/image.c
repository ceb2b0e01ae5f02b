#include "load/image/image.h"

#include "load/image/formats.h"
#include "load/parse/document.h"
#include "load/state/memory.h"

#include <math.h>
#include <twotri_reference.h>

enum { IMAGE_OVERHEAD = 256 };

static struct image_plan *new_plan(struct load *load, struct asset *asset, struct image_plan plan) {
    struct image_plan *image = asset ? NEW(load, 1, struct image_plan) : NULL;
    if (!image) {
        return NULL;
    }
    *image = plan;
    image->asset = asset;
    image->place = load->place;
    image->users = 1;
    asset->plan = image;
    if (!asset->image) {
        uint64_t bytes = 4 * (uint64_t)image->width * (uint64_t)image->height;
        asset->bytes = bytes + IMAGE_OVERHEAD;
        tti_memory_reserve(load, asset->bytes, bytes);
    }
    return load->failed ? NULL : image;
}

static struct image_plan *plan_file(struct load *load, struct asset *asset, struct file *file, struct color_key key) {
    struct place outer = load->place;
    struct image_header header = {.file = file};
    struct image_plan *image = NULL;
    load->place = file && file->path ? (struct place){.file = file->path} : outer;
    bool may_be_map = file && file->path && !tti_is_image(load, file) && tti_is_document(file);
    twotri_map *map = may_be_map ? load->load_inner_map(load, file) : NULL;
    if (map) { // Its asset stays empty, so a later load paints it again and notes all of its files.
        image = asset->plan = tti_image_plan_of_map(load, map, TWOTRI_NO_LAYER, twotri_map_canvas(map), key);
        twotri_map_destroy(map);
        tti_file_close(load, file);
    } else if (file && !load->failed && tti_image_read_header(load, &header)) {
        image = new_plan(
            load, asset,
            (struct image_plan){
                .width = header.width, .height = header.height, .file = file, .format = header.format, .key = key});
    }
    load->place = outer;
    return image;
}

static struct asset *unshared(struct load *load) {
    return tti_assets_get(load, (struct asset_key){.kind = ASSET_IMAGE});
}

struct image_plan *tti_image_plan_adopt(struct load *load, struct file *file, struct color_key key) {
    return plan_file(load, unshared(load), file, key);
}

struct image_plan *tti_image_plan_painted(struct load *load, double width, double height, image_painter *paint,
                                          const void *subject) {
    if (!tti_image_check_size(load, width, height)) {
        return NULL;
    }
    return new_plan(
        load, unshared(load),
        (struct image_plan){.width = (int32_t)width, .height = (int32_t)height, .paint = paint, .subject = subject});
}

static void paint_color(struct load *load, const struct image_plan *image, twotri_color *pixels) {
    (void)load;
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        pixels[i] = *(const twotri_color *)image->subject;
    }
}

struct image_plan *tti_image_plan_square(struct load *load, int32_t side, twotri_color fill) {
    const void *color = tti_arena_copy(load, &load->arena, &fill, sizeof fill);
    return new_plan(load, unshared(load),
                    (struct image_plan){.width = side, .height = side, .paint = paint_color, .subject = color});
}

struct map_part {
    const twotri_map *map;
    int layer;
    twotri_rect rect;
};

static void paint_map(struct load *load, const struct image_plan *image, twotri_color *pixels) {
    const struct map_part *part = image->subject;
    twotri_view view = {.width = image->width,
                        .height = image->height,
                        .center_x = part->rect.x + image->width / 2.0,
                        .center_y = part->rect.y + image->height / 2.0,
                        .no_parallax = true};
    twotri_capture_options options = {.premultiplied = false};
    if (part->layer == TWOTRI_NO_LAYER) {
        options.background = twotri_map_describe(part->map)->background;
    } else {
        view.layers = &part->layer;
        view.layer_count = 1;
    }
    twotri_error error;
    if (!twotri_reference_draw(part->map, &view, &options, (uint8_t *)pixels, &error)) {
        tti_load_adopt_error(load, &error);
    }
}

struct image_plan *tti_image_plan_of_map(struct load *load, const twotri_map *map, int layer, twotri_rect rect,
                                         struct color_key key) {
    struct map_part part = {map, layer, rect};
    struct image_plan *image = tti_image_plan_painted(load, ceil(rect.width), ceil(rect.height), paint_map, &part);
    if (image) {
        image->key = key;
        tti_image_plan_build(load, image);
        image->subject = NULL;
    }
    return load->failed ? NULL : image;
}

struct image_plan *tti_image_plan_open(struct load *load, const char *path, struct color_key key) {
    const struct file_name *name = tti_file_find(load, path);
    struct asset *asset = name ? tti_assets_get_file(load, ASSET_IMAGE, *name, color_key_bits(key)) : NULL;
    if (!asset) {
        return NULL;
    }
    if (asset->plan) {
        ((struct image_plan *)asset->plan)->users++;
        return asset->plan;
    }
    if (asset->image) {
        const twotri_image_desc *desc = twotri_image_describe(asset->image);
        return new_plan(load, asset, (struct image_plan){.width = desc->width, .height = desc->height});
    }
    asset->temporary = load->options.assets->owner != CACHE_OF_HOST; // Only a host can say when to drop it.
    struct image_plan *image = plan_file(load, asset, tti_file_open(load, name), key);
    tti_allow_deferring(load);
    return image;
}

static void create_image(struct load *load, void *user, const uint8_t *pixels) {
    struct image_plan *image = user;
    twotri_image_desc desc = {.pixels = pixels,
                              .width = image->width,
                              .height = image->height,
                              .has_color_key = image->key.used,
                              .color_key = image->key.color,
                              .allocator = load->options.assets->options.allocator};
    twotri_error error;
    image->asset->image = twotri_image_create(&desc, &error);
    if (!image->asset->image) {
        tti_load_adopt_error(load, &error);
    }
}

static void paint_image(struct load *load, struct image_plan *image) {
    twotri_color *pixels = tti_allocate(load, (uint64_t)image->width * (uint64_t)image->height, sizeof *pixels);
    if (pixels) {
        image->paint(load, image, pixels);
    }
    if (!load->failed) {
        create_image(load, image, (const uint8_t *)pixels);
    }
    heap_free(&load->heap, pixels);
}

twotri_image *tti_image_plan_build(struct load *load, struct image_plan *image) {
    if (!image->asset->image && !load->failed) {
        struct place outer = load->place;
        load->place = image->place;
        if (image->file) {
            struct image_header header = {image->file, image->format, image->width, image->height};
            struct note_list *recording = load->notes->recording;
            bool is_embedded = !image->asset->key.name; // Then only its tileset can be shared.
            load->notes->recording = is_embedded ? recording : &image->asset->notes;
            tti_image_decode(load, &header, create_image, image);
            load->notes->recording = recording;
            tti_file_close(load, image->file);
        } else {
            paint_image(load, image);
        }
        load->place = outer;
    }
    tti_notes_repeat_for_image(load, &image->asset->notes);
    return image->asset->image;
}

void tti_image_plan_release(struct image_plan *image) {
    if (image && --image->users == 0 && image->asset->temporary) {
        twotri_image_destroy(image->asset->image);
        image->asset->image = NULL;
    }
}
