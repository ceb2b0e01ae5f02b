// What a pass holds, and letting go of it.
#include "pack/pass.h"

#include "pack/bake.h"

static void free_window(struct packer *packer, struct window *window) {
    device_release(packer->device, &window->texture);
    heap_free(packer->heap, window->pages);
    heap_free(packer->heap, window->lists);
    heap_free(packer->heap, window);
}

void tti_pass_drop_packed(struct packer *packer, struct pass *pass) {
    while (pass->windows.count) {
        free_window(packer, pass->windows.items[--pass->windows.count]);
    }
    tti_stacks_free(packer->heap, &pass->stacks);
    device_release(packer->device, &pass->nodes);
    tti_bakery_destroy(packer->heap, pass->bakery);
    heap_free(packer->heap, pass->shapes);
    pass->bakery = NULL;
    pass->shapes = NULL;
}

void tti_pass_drop_window(struct packer *packer, struct pass *pass, size_t index) {
    struct window *window = pass->windows.items[index];
    for (size_t i = 0; window->lists && i < texture_texels(&window->texture); i++) {
        tti_stacks_release(&pass->stacks, window->lists[i]);
    }
    free_window(packer, window);
    pass->windows.items[index] = pass->windows.items[--pass->windows.count];
}

void tti_pass_destroy(struct packer *packer, struct pass *pass) {
    tti_pass_drop_packed(packer, pass);
    tti_palette_free(packer->heap, &pass->palette);
    tti_table_free(packer->heap, packer->device, &pass->table);
    image_release(pass->picture.image);
    heap_free(packer->heap, pass->windows.items);
    heap_free(packer->heap, pass->layers.items);
    heap_free(packer->heap, pass);
}

size_t tti_pass_gpu_bytes(const struct pass *pass) {
    size_t bytes = texture_bytes(&pass->nodes) + texture_bytes(&pass->table.store);
    for (size_t i = 0; i < pass->windows.count; i++) {
        bytes += texture_bytes(&pass->windows.items[i]->texture);
    }
    return bytes;
}

struct box tti_pass_occupied(const struct pass *pass, struct box bins, bool any) {
    bins = box_intersection(bins, pass->bounds);
    if (pass->picture.image || pass_wraps(pass)) {
        return bins;
    }
    struct box occupied = {0};
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        const struct pass_layer *layer = &pass->layers.items[rank];
        struct chunk_cursor cursor = tti_chunks_in(&layer->layer->chunks, pass_cells(pass, layer, bins));
        for (const struct chunk *chunk = tti_chunks_next(&cursor); chunk; chunk = tti_chunks_next(&cursor)) {
            occupied = box_union(occupied, box_intersection(pass_bins(pass, layer, chunk_box(chunk)), bins));
            if (any && !box_is_empty(occupied)) {
                return occupied;
            }
        }
    }
    return occupied;
}
