// An object layer's storage: its objects in the order added, and a spatial hash of those that are drawn.
#ifndef TWOTRI_MAP_OBJECT_LIST_H
#define TWOTRI_MAP_OBJECT_LIST_H

#include "base/heap.h"
#include "base/list.h"
#include "base/numbers.h"

/// Objects of each size class are hashed by the square that holds their anchor. Larger classes have larger squares.
enum { SIZE_CLASSES = 8 };

struct square {
    struct xy at;
    int size_class;
};

struct object_slot {
    twotri_object object;
    void *copies;
    bool removed;
    /// A Fenwick tree: how many objects are not removed in the run of slots that ends here. The run's length is the
    /// lowest set bit of this slot's number plus one.
    size_t run_count;
    bool drawn; ///< It has a tile and is not hidden. Only then do the fields below count.
    struct link link;
    struct xy anchor; ///< Its position in whole pixels.
    double size;      ///< The longest side that it is stretched to, or 0.
};

/// A removed object leaves a gap until half the slots are gaps, so a slot's number is not always its object's index.
struct object_list {
    ARRAY(struct object_slot) slots;
    size_t count, drawn_count;
    struct link **buckets;
    size_t bucket_count;
    struct size_class {
        size_t count;
        double largest_size; ///< Only grows.
    } classes[SIZE_CLASSES];
    struct box anchors; ///< Only grows.
    bool has_unsized;   ///< An object has taken a side from its tile.
};

/// Makes room to add an object. False if out of memory.
bool tti_object_list_reserve(struct heap *heap, struct object_list *list);
/// Replaces the object at `index`, or adds one if that is `count`. The list takes over `copies`.
void tti_object_list_put(struct heap *heap, struct object_list *list, size_t index, const twotri_object *object,
                         void *copies, twotri_point anchor);
void tti_object_list_remove(struct heap *heap, struct object_list *list, size_t index);
void tti_object_list_free(struct heap *heap, struct object_list *list);

size_t tti_object_slot(const struct object_list *list, size_t index);
size_t tti_object_index(const struct object_list *list, size_t slot);
struct square tti_object_square(const struct object_slot *slot);
/// The list that holds the square's objects, among others.
struct link **tti_object_bucket(const struct object_list *list, struct square square);

static inline int64_t square_side(int size_class) {
    return (int64_t)128 << (2 * size_class);
}

#endif
