#include "map/objects/object_list.h"

static size_t lowest_bit(size_t number) {
    return number & (~number + 1);
}

size_t tti_object_index(const struct object_list *list, size_t slot) {
    size_t before = 0;
    for (size_t end = slot; end; end -= lowest_bit(end)) {
        before += list->slots.items[end - 1].run_count;
    }
    return before;
}

size_t tti_object_slot(const struct object_list *list, size_t index) {
    if (list->count == list->slots.count) {
        return index;
    }
    size_t slot = 0;
    for (size_t run = list->bucket_count; run; run /= 2) {
        if (slot + run <= list->slots.count && list->slots.items[slot + run - 1].run_count <= index) {
            slot += run;
            index -= list->slots.items[slot - 1].run_count;
        }
    }
    return slot;
}

struct square tti_object_square(const struct object_slot *slot) {
    int size_class = 0;
    while (size_class < SIZE_CLASSES - 1 && slot->size > (double)square_side(size_class)) {
        size_class++;
    }
    int64_t side = square_side(size_class);
    return (struct square){{floor_div(slot->anchor.x, side), floor_div(slot->anchor.y, side)}, size_class};
}

struct link **tti_object_bucket(const struct object_list *list, struct square square) {
    return &list->buckets[(hash_xy(square.at) + (size_t)square.size_class) & (list->bucket_count - 1)];
}

/// Closes the gaps, and links the slots again, since they or the buckets have moved.
static void rebuild(struct object_list *list) {
    memset(list->buckets, 0, list->bucket_count * sizeof *list->buckets);
    size_t kept = 0;
    for (size_t i = 0; i < list->slots.count; i++) {
        if (!list->slots.items[i].removed) {
            struct object_slot *slot = &list->slots.items[kept++];
            *slot = list->slots.items[i];
            slot->run_count = lowest_bit(kept);
            if (slot->drawn) {
                list_push(tti_object_bucket(list, tti_object_square(slot)), &slot->link);
            }
        }
    }
    list->slots.count = kept;
}

bool tti_object_list_reserve(struct heap *heap, struct object_list *list) {
    if (list->slots.count < list->bucket_count) {
        return true;
    }
    size_t count = list->bucket_count ? list->bucket_count * 2 : 1;
    struct link **buckets = heap_raw(heap, count, sizeof *buckets);
    if (!buckets || !ARRAY_RESERVE(heap, list->slots, count)) {
        heap_free(heap, buckets);
        return false;
    }
    heap_free(heap, list->buckets);
    list->buckets = buckets;
    list->bucket_count = count;
    rebuild(list);
    return true;
}

static void empty_slot(struct heap *heap, struct object_list *list, struct object_slot *slot) {
    if (slot->drawn) {
        list_remove(&slot->link);
        list->classes[tti_object_square(slot).size_class].count--;
        list->drawn_count--;
    }
    heap_free(heap, slot->copies);
    *slot = (struct object_slot){.run_count = slot->run_count};
}

static struct object_slot *append_slot(struct object_list *list) {
    size_t end = ++list->slots.count;
    list->count++;
    list->slots.items[end - 1] =
        (struct object_slot){.run_count = list->count - tti_object_index(list, end - lowest_bit(end))};
    return &list->slots.items[end - 1];
}

/// With `keep_aspect`, a negative width or height sets the scale of both axes, so the other side may be far longer.
static double size_of(const twotri_object *object) {
    double size = fmax(fabs(object->width), fabs(object->height));
    return object->width < 0 || object->height < 0 ? (size + 1) * 2 * TWOTRI_MAX_SIDE : size;
}

void tti_object_list_put(struct heap *heap, struct object_list *list, size_t index, const twotri_object *object,
                         void *copies, twotri_point anchor) {
    struct object_slot *slot =
        index == list->count ? append_slot(list) : &list->slots.items[tti_object_slot(list, index)];
    empty_slot(heap, list, slot);
    slot->object = *object;
    slot->copies = copies;
    slot->drawn = (object->tile & TWOTRI_TILE_ID_MASK) && !object->hidden;
    if (!slot->drawn) {
        return;
    }
    slot->anchor = (struct xy){floor64(anchor.x), floor64(anchor.y)};
    slot->size = size_of(object);
    struct square square = tti_object_square(slot);
    struct size_class *size_class = &list->classes[square.size_class];
    list_push(tti_object_bucket(list, square), &slot->link);
    size_class->count++;
    size_class->largest_size = fmax(size_class->largest_size, slot->size);
    list->drawn_count++;
    list->anchors = box_union(list->anchors, box_at(slot->anchor.x, slot->anchor.y));
    list->has_unsized |= object->width == 0 || object->height == 0;
}

void tti_object_list_remove(struct heap *heap, struct object_list *list, size_t index) {
    size_t slot = tti_object_slot(list, index);
    empty_slot(heap, list, &list->slots.items[slot]);
    list->slots.items[slot].removed = true;
    for (size_t end = slot + 1; end <= list->slots.count; end += lowest_bit(end)) {
        list->slots.items[end - 1].run_count--;
    }
    // Rebuilding visits every bucket, so it waits for a share of them too.
    size_t gaps = list->slots.count - --list->count;
    if (gaps > list->count && gaps >= list->bucket_count / 8) {
        rebuild(list);
    }
}

void tti_object_list_free(struct heap *heap, struct object_list *list) {
    for (size_t i = 0; i < list->slots.count; i++) {
        heap_free(heap, list->slots.items[i].copies);
    }
    heap_free(heap, list->slots.items);
    heap_free(heap, list->buckets);
}
