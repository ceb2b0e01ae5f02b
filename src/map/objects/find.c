#include "map/objects/find.h"

#include "map/layers/bounds.h"
#include "map/sprites/foot.h"

struct search {
    struct heap *heap;
    const struct layer *layer;
    struct tile_sizes sizes;
    struct box pixels;
    sort_list *found;
};

static bool add_if_near(const struct search *search, const struct object_slot *slot) {
    bool unsized = slot->object.width == 0 || slot->object.height == 0;
    struct box near = box_grown(search->pixels, tti_tile_radius(search->sizes, slot->size, unsized));
    struct sort_item item = {.index = (size_t)(slot - search->layer->objects.slots.items)};
    item.keys[0] = search->layer->desc.index_order ? 0 : sort_key(slot->object.y);
    item.keys[1] = (int64_t)item.index;
    return !box_contains(near, box_at(slot->anchor.x, slot->anchor.y)) ||
           ARRAY_PUSH(search->heap, *search->found, item);
}

static bool search_square(const struct search *search, struct square square) {
    bool ok = true;
    for (struct link *link = *tti_object_bucket(&search->layer->objects, square); ok && link; link = link->next) {
        const struct object_slot *slot = LINKED_ITEM(link, struct object_slot, link);
        struct square own = tti_object_square(slot);
        if (own.at.x == square.at.x && own.at.y == square.at.y && own.size_class == square.size_class) {
            ok = add_if_near(search, slot);
        }
    }
    return ok;
}

/// The squares that hold the anchors of all objects of a class that can touch the pixels.
static struct box squares_near(const struct search *search, int size_class) {
    const struct object_list *list = &search->layer->objects;
    if (!list->classes[size_class].count) {
        return (struct box){0};
    }
    int64_t radius = tti_tile_radius(search->sizes, list->classes[size_class].largest_size, list->has_unsized);
    struct box anchors = box_intersection(box_grown(search->pixels, radius), list->anchors);
    return box_divided(anchors, square_side(size_class), square_side(size_class));
}

static bool search_squares(const struct search *search, struct box squares, int size_class) {
    bool ok = true;
    for (int64_t y = squares.y0; ok && y < squares.y1; y++) {
        for (int64_t x = squares.x0; ok && x < squares.x1; x++) {
            ok = search_square(search, (struct square){{x, y}, size_class});
        }
    }
    return ok;
}

bool tti_objects_in(struct heap *heap, const twotri_map *map, const struct layer *layer, struct box pixels,
                    sort_list *found) {
    const struct object_list *list = &layer->objects;
    struct search search = {heap, layer, tti_layer_tile_sizes(map, layer), pixels, found};
    found->count = 0;
    struct box squares[SIZE_CLASSES];
    double square_count = 0;
    for (int i = 0; i < SIZE_CLASSES; i++) {
        squares[i] = squares_near(&search, i);
        square_count += box_area(squares[i]);
    }
    // A square costs about as much as this many slots read in turn.
    const double square_cost = 4;
    bool ok = true;
    if (square_count * square_cost > (double)list->slots.count) {
        for (size_t i = 0; ok && i < list->slots.count; i++) {
            ok = !list->slots.items[i].drawn || add_if_near(&search, &list->slots.items[i]);
        }
    } else {
        for (int i = 0; ok && i < SIZE_CLASSES; i++) {
            ok = search_squares(&search, squares[i], i);
        }
    }
    return ok && tti_sort(heap, found);
}

bool tti_sort_objects_by_foot(struct heap *heap, const twotri_map *map, const struct layer *layer, sort_list *found) {
    for (size_t i = 0; i < found->count; i++) {
        found->items[i].keys[0] = sort_key(object_depth(map, layer_object(layer, found->items[i].index)));
    }
    return tti_sort(heap, found);
}
