#include "base/sort.h"

static bool before(const struct sort_item *a, const struct sort_item *b) {
    if (a->keys[0] != b->keys[0]) {
        return a->keys[0] < b->keys[0];
    }
    return a->keys[1] != b->keys[1] ? a->keys[1] < b->keys[1] : a->keys[2] < b->keys[2];
}

static void merge_sort(struct sort_item *items, size_t count, struct sort_item *spare) {
    if (count < 2) {
        return;
    }
    size_t half = count / 2;
    merge_sort(items, half, spare);
    merge_sort(items + half, count - half, spare);
    if (!before(&items[half], &items[half - 1])) {
        return;
    }
    memcpy(spare, items, half * sizeof *items);
    for (size_t left = 0, right = half, out = 0; left < half; out++) {
        items[out] = right < count && before(&items[right], &spare[left]) ? items[right++] : spare[left++];
    }
}

bool tti_sort(struct heap *heap, sort_list *list) {
    if (list->count < 2) {
        return true;
    }
    if (!ARRAY_RESERVE(heap, *list, list->count + list->count / 2)) {
        return false;
    }
    merge_sort(list->items, list->count, list->items + list->count);
    return true;
}
