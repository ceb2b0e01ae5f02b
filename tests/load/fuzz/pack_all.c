#include "pack_all.h"

#include "map/view/view.h"
#include "pack/draws/plan.h"

static bool create_nothing(struct device *device, struct texture *texture, twotri_error *error) {
    (void)device, (void)error;
    texture->name = 1;
    return true;
}

static bool check_write(struct device *device, const struct texture *texture, struct upload upload,
                        twotri_error *error) {
    (void)device;
    return (box_contains((struct box){0, 0, texture->width, texture->height}, upload.box) &&
            upload.layer < max64(texture->layers, 1)) ||
           FAIL(error, TWOTRI_ERROR_GL, "packing wrote outside a texture");
}

static bool check_copy(struct device *device, struct copy copy, twotri_error *error) {
    struct box there = box_moved(copy.box, copy.corner.x - copy.box.x0, copy.corner.y - copy.box.y0);
    return check_write(device, copy.from, (struct upload){.box = copy.box, .layer = copy.layer}, error) &&
           check_write(device, copy.to, (struct upload){.box = there, .layer = copy.layer}, error);
}

static void destroy_nothing(struct device *device, const struct texture *texture) {
    (void)device, (void)texture;
}

bool pack_all(const twotri_map *map, twotri_error *error) {
    struct heap heap = {.allocator = map->desc.allocator};
    struct device device = {create_nothing, check_write, check_copy, destroy_nothing, 2048, 2048, 0};
    struct atlas atlas = {.heap = &heap, .device = &device};
    struct frame_memory memory = {0};
    struct cache cache = {.packer = {.heap = &heap, .device = &device, .atlas = &atlas, .map = map}};
    twotri_rect canvas = twotri_map_canvas(map);
    bool ok = true;
    for (int i = 0; ok && i < 4; i++) {
        twotri_view view = {
            .width = 48,
            .height = 32,
            .center_x = i % 2 ? fmax(-FARTHEST_PIXEL, fmin(canvas.x + canvas.width / 2, FARTHEST_PIXEL)) : 16,
            .center_y = i % 2 ? fmax(-FARTHEST_PIXEL, fmin(canvas.y + canvas.height / 2, FARTHEST_PIXEL)) : 16,
            .zoom = i % 2 ? 0.1 : 0.9,
            .rotation = 0.3,
            .time = i,
            .filter = i < 2 ? TWOTRI_FILTER_NEAREST : TWOTRI_FILTER_SMOOTH};
        struct frame frame = {&cache,           &cache.packer, &memory, &view, &view, {0, 0, view.width, view.height},
                              .limit = NO_LIMIT};
        ok = tti_plan_frame(&frame, error);
    }
    tti_cache_free(&cache);
    tti_frame_memory_free(&heap, &memory);
    tti_atlas_free(&atlas);
    return ok;
}
