#include "pack/textures/atlas.h"

#include "pack/textures/folded.h"

enum {
    FIRST_ADDRESS = 1, ///< Address 0 is one transparent texel, which the shaders read for nothing.
    DRAWS_BETWEEN_CHECKS = 64,
    SPARE_TEXELS = 1 << 18, ///< An atlas this much too large is not worth shrinking.
};

static size_t part_count(const struct atlas_image *entry) {
    return (size_t)entry->image->desc.width * (size_t)entry->image->desc.height / entry->part_texels;
}

static uint32_t *find_image_slot(const struct atlas *atlas, const twotri_image *image, uint32_t part_texels) {
    for (size_t slot = (size_t)((uint64_t)(uintptr_t)image * 0x9E3779B97F4A7C15U >> 32);; slot++) {
        uint32_t *index = &atlas->slots.items[slot & (atlas->slots.count - 1)];
        const struct atlas_image *entry = *index ? &atlas->images.items[*index - 1] : NULL;
        if (!entry || (entry->image == image && entry->part_texels == part_texels)) {
            return index;
        }
    }
}

static struct atlas_image *find_image(const struct atlas *atlas, const twotri_image *image, uint32_t part_texels) {
    uint32_t index = atlas->slots.count ? *find_image_slot(atlas, image, part_texels) : 0;
    return index ? &atlas->images.items[index - 1] : NULL;
}

static void fill_image_slots(struct atlas *atlas) {
    for (size_t i = 0; i < atlas->slots.count; i++) {
        atlas->slots.items[i] = 0;
    }
    for (size_t i = 0; i < atlas->images.count; i++) {
        *find_image_slot(atlas, atlas->images.items[i].image, atlas->images.items[i].part_texels) = (uint32_t)i + 1;
    }
}

static struct atlas_image *add_to_atlas(struct atlas *atlas, const twotri_image *image, uint32_t part_texels) {
    twotri_allocator theirs = image->heap.allocator, ours = atlas->heap->allocator;
    struct atlas_image entry = {.image = image,
                                .part_texels = part_texels,
                                .revision = image->revision,
                                .needs_users =
                                    theirs.release && (theirs.release != ours.release || theirs.user != ours.user)};
    if (2 * atlas->images.count >= atlas->slots.count) {
        size_t slots = atlas->slots.count ? 2 * atlas->slots.count : 16;
        if (!ARRAY_RESERVE(atlas->heap, atlas->slots, slots)) {
            return NULL;
        }
        atlas->slots.count = slots;
        fill_image_slots(atlas);
    }
    entry.addresses = heap_zeroed(atlas->heap, part_count(&entry), sizeof *entry.addresses);
    if (!entry.addresses || !ARRAY_PUSH(atlas->heap, atlas->images, entry)) {
        heap_free(atlas->heap, entry.addresses);
        return NULL;
    }
    image_retain_weak(image);
    *find_image_slot(atlas, image, part_texels) = (uint32_t)atlas->images.count;
    return &atlas->images.items[atlas->images.count - 1];
}

static bool is_dead(const struct atlas_image *entry) {
    return image_is_gone(entry->image) || (entry->needs_users && !entry->users.count);
}

/// Returns whether it forgot any.
static bool forget_images(struct atlas *atlas, bool all) {
    size_t count = atlas->images.count;
    atlas->images.count = 0;
    for (size_t i = 0; i < count; i++) {
        struct atlas_image entry = atlas->images.items[i];
        if (all || is_dead(&entry)) {
            heap_free(atlas->heap, entry.addresses);
            heap_free(atlas->heap, entry.users.items);
            tti_image_release_weak(entry.image);
        } else {
            atlas->images.items[atlas->images.count++] = entry;
        }
    }
    if (atlas->images.count != count) {
        fill_image_slots(atlas);
    }
    return atlas->images.count != count;
}

/// Works out the gaps between the parts that have a place. Without the memory for that, there are none.
static void sweep(struct atlas *atlas) {
    sort_list *list = &atlas->gaps;
    bool ok = true;
    list->count = atlas->next_gap = atlas->kept_texels = atlas->new_texels = 0;
    for (size_t i = 0; i < atlas->images.count; i++) {
        const struct atlas_image *entry = &atlas->images.items[i];
        for (size_t part = 0, parts = part_count(entry); part < parts; part++) {
            uint32_t address = entry->addresses[part];
            atlas->kept_texels += address ? entry->part_texels : 0;
            ok = ok && (!address || ARRAY_PUSH(atlas->heap, *list, (struct sort_item){{address}, entry->part_texels}));
        }
    }
    size_t parts = list->count, end = FIRST_ADDRESS;
    ok = ok && tti_sort(atlas->heap, list);
    list->count = 0;
    for (size_t i = 0; ok && i < parts; i++) {
        struct sort_item part = list->items[i];
        if ((size_t)part.keys[0] > end) {
            list->items[list->count++] = (struct sort_item){{(int64_t)end - part.keys[0]}, end};
        }
        end = (size_t)part.keys[0] + part.index;
    }
    atlas->end = ok ? end : atlas->end;
    list->count = tti_sort(atlas->heap, list) ? list->count : 0;
}

/// Moving what is left would cost as much as uploading it again, and scenes must learn new addresses either way.
static void shrink_if_mostly_empty(struct atlas *atlas) {
    size_t used = atlas->kept_texels + atlas->new_texels;
    if (atlas->texture.name && (!used || texture_texels(&atlas->texture) > 4 * used + SPARE_TEXELS)) {
        forget_images(atlas, true);
        sweep(atlas);
        device_release(atlas->device, &atlas->texture);
        atlas->generation++;
    }
}

void tti_atlas_begin(struct atlas *atlas) {
    if (++atlas->draws % DRAWS_BETWEEN_CHECKS == 0 && forget_images(atlas, false)) {
        sweep(atlas);
    }
    shrink_if_mostly_empty(atlas);
}

/// From the gap in use, or else the largest of the others. 0 if neither has room.
static uint32_t take_gap(struct atlas *atlas, uint32_t texels) {
    for (size_t i = atlas->next_gap; i < atlas->gaps.count && i < atlas->next_gap + 2; i++) {
        struct sort_item *gap = &atlas->gaps.items[i];
        if (-gap->keys[0] >= texels) {
            atlas->next_gap = i;
            gap->keys[0] += texels;
            gap->index += texels;
            return (uint32_t)(gap->index - texels);
        }
    }
    return 0;
}

/// A sweep comes only when the texture would grow, and after enough has been placed to pay for it.
static bool take_address(struct atlas *atlas, uint32_t texels, uint32_t *address, twotri_error *error) {
    size_t limit = tti_folded_limit(atlas->device, TEXEL_COLOR);
    atlas->end = atlas->end ? atlas->end : FIRST_ADDRESS;
    *address = take_gap(atlas, texels);
    bool grows = !*address && atlas->end + texels > texture_texels(&atlas->texture);
    if (grows && (4 * (atlas->new_texels + texels) > atlas->kept_texels || atlas->end + texels > limit)) {
        forget_images(atlas, false);
        sweep(atlas);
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
    atlas->new_texels += texels;
    return true;
}

/// The count if it is not a user.
static size_t user_index(const struct atlas_image *entry, const void *user) {
    size_t index = 0;
    while (index < entry->users.count && entry->users.items[index] != user) {
        index++;
    }
    return index;
}

static bool queue_repainted(struct atlas *atlas, struct atlas_image *entry) {
    const twotri_image *image = entry->image;
    uint32_t bands = entry->revision == image->revision ? 0 : (uint32_t)(image->desc.height / image->band_height);
    for (uint32_t band = 0; band < bands; band++) {
        uint32_t texels = (uint32_t)image->desc.width * (uint32_t)image->band_height, first = band * texels;
        uint32_t part =
            image->band_revisions[band] > entry->revision ? entry->addresses[first / entry->part_texels] : 0;
        struct atlas_upload upload = {image, entry->part_texels, first, texels, part + first % entry->part_texels,
                                      false};
        if (part && !ARRAY_PUSH(atlas->heap, atlas->uploads, upload)) {
            return false;
        }
    }
    entry->revision = image->revision;
    return true;
}

bool tti_atlas_place(struct atlas *atlas, const void *user, const twotri_tileset *tileset, struct subimage subimage,
                     uint32_t *address, twotri_error *error) {
    const twotri_image *image = subimage.image;
    bool is_sheet = tileset && tileset->strip;
    uint32_t texels = (uint32_t)image->desc.width * (uint32_t)(is_sheet ? subimage.source.height : image->desc.height);
    uint32_t part = is_sheet ? (uint32_t)(subimage.source.y / subimage.source.height) : 0;
    struct atlas_image *entry = find_image(atlas, image, texels);
    entry = entry ? entry : add_to_atlas(atlas, image, texels);
    bool is_new_user = entry && entry->needs_users && user_index(entry, user) == entry->users.count;
    if (!entry || (is_new_user && !ARRAY_PUSH(atlas->heap, entry->users, user)) || !queue_repainted(atlas, entry)) {
        return fail_memory(error);
    }
    uint32_t *placed = &entry->addresses[part]; // A sweep moves the entry, but not this.
    if (!*placed) {
        if (!ARRAY_RESERVE(atlas->heap, atlas->uploads, atlas->uploads.count + 1)) {
            return fail_memory(error);
        }
        if (!take_address(atlas, texels, address, error)) {
            return false;
        }
        *placed = *address;
        atlas->uploads.items[atlas->uploads.count++] =
            (struct atlas_upload){image, texels, part * texels, texels, *placed, true};
    }
    *address = *placed + (is_sheet ? 0 : (uint32_t)subimage_offset(subimage));
    return true;
}

static bool follows_on(struct atlas_upload first, uint32_t count, struct atlas_upload next) {
    return next.image == first.image && next.first == first.first + count && next.address == first.address + count;
}

bool tti_atlas_upload(struct atlas *atlas, twotri_error *error) {
    const uint32_t transparent = 0;
    bool is_new = atlas->uploads.count && !atlas->texture.name;
    if (atlas->uploads.count && !tti_folded_reserve(atlas->device, &atlas->texture, atlas->end, error)) {
        return false;
    }
    if (is_new && !tti_folded_write(atlas->device, &atlas->texture, 0, &transparent, 1, error)) {
        device_release(atlas->device, &atlas->texture);
        return false;
    }
    for (size_t i = 0; i < atlas->uploads.count;) {
        struct atlas_upload first = atlas->uploads.items[i];
        uint32_t count = first.count;
        while (++i < atlas->uploads.count && follows_on(first, count, atlas->uploads.items[i])) {
            count += atlas->uploads.items[i].count;
        }
        const uint8_t *pixels = first.image->pixels + 4 * (size_t)first.first;
        if (!tti_folded_write(atlas->device, &atlas->texture, first.address, pixels, count, error)) {
            return false;
        }
    }
    atlas->uploads.count = 0;
    return true;
}

void tti_atlas_cancel(struct atlas *atlas) {
    for (size_t i = 0; i < atlas->uploads.count; i++) {
        struct atlas_upload upload = atlas->uploads.items[i];
        struct atlas_image *entry = find_image(atlas, upload.image, upload.part_texels);
        if (upload.is_new) {
            entry->addresses[upload.first / upload.part_texels] = 0;
        } else {
            entry->revision = 0;
        }
    }
    atlas->uploads.count = 0;
    forget_images(atlas, false);
    sweep(atlas);
    shrink_if_mostly_empty(atlas);
}

void tti_atlas_leave(struct atlas *atlas, const void *user) {
    for (size_t i = 0; i < atlas->images.count; i++) {
        struct atlas_image *entry = &atlas->images.items[i];
        size_t index = user_index(entry, user);
        if (index < entry->users.count) {
            entry->users.items[index] = entry->users.items[--entry->users.count];
        }
    }
    if (forget_images(atlas, false)) {
        sweep(atlas);
        shrink_if_mostly_empty(atlas);
    }
}

void tti_atlas_free(struct atlas *atlas) {
    forget_images(atlas, true);
    device_release(atlas->device, &atlas->texture);
    heap_free(atlas->heap, atlas->images.items);
    heap_free(atlas->heap, atlas->slots.items);
    heap_free(atlas->heap, atlas->uploads.items);
    heap_free(atlas->heap, atlas->gaps.items);
}
