#include "pack/atlas.h"

/// Address 0 is one transparent texel, which the shader reads for nothing.
enum { FIRST_ADDRESS = 1 };

static uint32_t *find_slot(const struct atlas *atlas, const twotri_image *image) {
    size_t slot = (size_t)((uint64_t)(uintptr_t)image * 0x9E3779B97F4A7C15U >> 32);
    for (;; slot++) {
        uint32_t *index = &atlas->slots[slot & (atlas->slot_count - 1)];
        if (!*index || atlas->images.items[*index - 1].image == image) {
            return index;
        }
    }
}

static struct atlas_image *find_image(const struct atlas *atlas, const twotri_image *image) {
    uint32_t index = atlas->slot_count ? *find_slot(atlas, image) : 0;
    return index ? &atlas->images.items[index - 1] : NULL;
}

static void fill_slots(struct atlas *atlas) {
    memset(atlas->slots, 0, atlas->slot_count * sizeof *atlas->slots);
    for (size_t i = 0; i < atlas->images.count; i++) {
        *find_slot(atlas, atlas->images.items[i].image) = (uint32_t)i + 1;
    }
}

static bool make_room_in_lists(struct atlas *atlas) {
    size_t count = atlas->images.count + 1;
    if (!ARRAY_RESERVE(atlas->heap, atlas->images, count) || !ARRAY_RESERVE(atlas->heap, atlas->gaps, count)) {
        return false;
    }
    if (count * 2 > atlas->slot_count) {
        size_t slot_count = atlas->slot_count ? atlas->slot_count * 2 : 16;
        uint32_t *slots = heap_raw(atlas->heap, slot_count, sizeof *slots);
        if (!slots) {
            return false;
        }
        heap_free(atlas->heap, atlas->slots);
        atlas->slots = slots;
        atlas->slot_count = slot_count;
        fill_slots(atlas);
    }
    return true;
}

static void forget(struct atlas *atlas, struct atlas_image entry) {
    for (size_t i = 0; entry.queued && i < atlas->queue.count; i++) {
        if (atlas->queue.items[i] == entry.image) {
            atlas->queue.items[i] = atlas->queue.items[--atlas->queue.count];
            image_release(entry.image);
            break;
        }
    }
    heap_free(atlas->heap, entry.users.items);
    tti_image_forget(entry.image);
}

/// Frees the places of the images that are no longer wanted.
static void sweep(struct atlas *atlas) {
    size_t kept = 0;
    atlas->gaps.count = 0;
    atlas->end = FIRST_ADDRESS;
    for (size_t i = 0; i < atlas->images.count; i++) {
        struct atlas_image entry = atlas->images.items[i];
        if (image_is_gone(entry.image) || (entry.borrowed && !entry.users.count)) {
            forget(atlas, entry);
            continue;
        }
        if (entry.address > atlas->end) {
            atlas->gaps.items[atlas->gaps.count++] =
                (struct atlas_gap){(uint32_t)atlas->end, entry.address - (uint32_t)atlas->end};
        }
        atlas->end = entry.address + entry.texels;
        atlas->images.items[kept++] = entry;
    }
    atlas->images.count = kept;
    if (atlas->slot_count) {
        fill_slots(atlas);
    }
    if (!kept) {
        device_release(atlas->device, &atlas->store);
    }
}

/// The count if it is not a user.
static size_t user_index(const struct atlas_image *entry, const void *user) {
    size_t index = 0;
    while (index < entry->users.count && entry->users.items[index] != user) {
        index++;
    }
    return index;
}

void tti_atlas_leave(struct atlas *atlas, const void *user) {
    for (size_t i = 0; i < atlas->images.count; i++) {
        struct atlas_image *entry = &atlas->images.items[i];
        size_t index = user_index(entry, user);
        if (index < entry->users.count) {
            entry->users.items[index] = entry->users.items[--entry->users.count];
        }
    }
    sweep(atlas);
}

/// 0 if there is no gap that large.
static uint32_t take_gap(struct atlas *atlas, size_t texels) {
    for (size_t i = 0; i < atlas->gaps.count; i++) {
        struct atlas_gap *gap = &atlas->gaps.items[i];
        if (gap->texels >= texels) {
            gap->texels -= (uint32_t)texels;
            gap->address += (uint32_t)texels;
            return gap->address - (uint32_t)texels;
        }
    }
    return 0;
}

static bool take_address(struct atlas *atlas, size_t texels, uint32_t *address, twotri_error *error) {
    size_t limit = tti_store_limit(atlas->device);
    *address = take_gap(atlas, texels);
    if (!*address && atlas->end + texels > (size_t)min64((int64_t)atlas->sweep_at, (int64_t)limit)) {
        sweep(atlas);
        atlas->sweep_at = atlas->end + atlas->end / 2;
        *address = take_gap(atlas, texels);
    }
    if (!*address && atlas->end + texels > limit) {
        return FAIL(error, TWOTRI_ERROR_LIMIT,
                    "the atlas is too large: the renderer's images come to %zu texels, past its limit of %zu",
                    atlas->end + texels, limit);
    }
    if (!*address) {
        *address = (uint32_t)atlas->end;
        atlas->end += texels;
    }
    return true;
}

/// Images stay in order of address, which is how a sweep finds the gaps.
static bool add_image(struct atlas *atlas, const twotri_image *image, twotri_error *error) {
    size_t texels = (size_t)image->desc.width * (size_t)image->desc.height;
    uint32_t address = 0;
    if (!make_room_in_lists(atlas)) {
        return fail_memory(error);
    }
    if (!take_address(atlas, texels, &address, error)) {
        return false;
    }
    size_t index = atlas->images.count++;
    for (; index && atlas->images.items[index - 1].address > address; index--) {
        atlas->images.items[index] = atlas->images.items[index - 1];
    }
    twotri_allocator theirs = image->heap.allocator, ours = atlas->heap->allocator;
    atlas->images.items[index] = (struct atlas_image){
        .image = image,
        .address = address,
        .texels = (uint32_t)texels,
        .borrowed = theirs.release && (theirs.release != ours.release || theirs.user != ours.user)};
    image_remember(image);
    if (index + 1 == atlas->images.count) {
        *find_slot(atlas, image) = (uint32_t)index + 1;
    } else {
        fill_slots(atlas);
    }
    return true;
}

bool tti_atlas_place(struct atlas *atlas, const void *user, const twotri_image *image, twotri_error *error) {
    if (!find_image(atlas, image) && !add_image(atlas, image, error)) {
        return false;
    }
    struct atlas_image *entry = find_image(atlas, image);
    if (entry->borrowed && user_index(entry, user) == entry->users.count &&
        !ARRAY_PUSH(atlas->heap, entry->users, user)) {
        return fail_memory(error);
    }
    if (entry->queued || (entry->uploaded && entry->revision == image->revision)) {
        return true;
    }
    if (!ARRAY_PUSH(atlas->heap, atlas->queue, image)) {
        return fail_memory(error);
    }
    image_retain(image);
    entry->queued = true;
    return true;
}

bool tti_atlas_place_tilesets(struct atlas *atlas, const void *user, const twotri_map *map, twotri_error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < map->tilesets.count; i++) {
        const twotri_tileset *tileset = map->tilesets.items[i].tileset;
        ok = !tileset->sheet_count || tti_atlas_place(atlas, user, tileset->strip, error);
        for (size_t r = 0; ok && !tileset->strip && r < tileset->records.count; r++) {
            ok = tti_atlas_place(atlas, user, tileset->records.items[r]->desc.image, error);
        }
    }
    return ok;
}

uint32_t tti_atlas_address(const struct atlas *atlas, struct subimage subimage) {
    return find_image(atlas, subimage.image)->address + (uint32_t)subimage_offset(subimage);
}

static bool upload(struct atlas *atlas, struct atlas_image *entry, twotri_error *error) {
    const twotri_image *image = entry->image;
    bool by_band = entry->uploaded && image->band_revisions;
    size_t band = by_band ? (size_t)image->desc.width * (size_t)image->band_height : entry->texels;
    for (size_t first = 0; first < entry->texels; first += band) {
        if ((!by_band || image->band_revisions[first / band] > entry->revision) &&
            !tti_store_write(atlas->device, &atlas->store, entry->address + first, image->pixels + 4 * first, band,
                             error)) {
            return false;
        }
    }
    entry->revision = image->revision;
    entry->uploaded = true;
    entry->queued = false;
    return true;
}

bool tti_atlas_flush(struct atlas *atlas, twotri_error *error) {
    if (!atlas->queue.count) {
        return true;
    }
    const uint32_t transparent = 0;
    bool is_new = !atlas->store.name;
    if (!tti_store_reserve(atlas->device, &atlas->store, atlas->end, error)) {
        return false;
    }
    if (is_new && !tti_store_write(atlas->device, &atlas->store, 0, &transparent, 1, error)) {
        device_release(atlas->device, &atlas->store);
        return false;
    }
    for (; atlas->queue.count; atlas->queue.count--) {
        const twotri_image *image = atlas->queue.items[atlas->queue.count - 1];
        if (!upload(atlas, find_image(atlas, image), error)) {
            return false;
        }
        image_release(image);
    }
    return true;
}

void tti_atlas_free(struct atlas *atlas) {
    for (size_t i = 0; i < atlas->images.count; i++) {
        forget(atlas, atlas->images.items[i]);
    }
    device_release(atlas->device, &atlas->store);
    heap_free(atlas->heap, atlas->images.items);
    heap_free(atlas->heap, atlas->slots);
    heap_free(atlas->heap, atlas->gaps.items);
    heap_free(atlas->heap, atlas->queue.items);
}
