// Choosing the simplest lookup that can draw a pass, and finding its bins.
#include "map/geometry/placement.h"
#include "pack/pass.h"

/// A clip has a byte for each side.
enum { LARGEST_BIN = 256, SMALLEST_GOOD_BIN = 8, UNALIGNED_BIN = 64 };

static bool fills_its_cell(const struct palette_tile *tile, const struct grid *grid, uint32_t address_limit) {
    const twotri_tileset_desc *tileset = &tile->tileset->desc;
    return tile->uniform && tile->subimage.source.width == grid->width &&
           tile->subimage.source.height == grid->height && tile->subimage.image->desc.width == grid->width &&
           !tileset->offset_x && !tileset->offset_y && (tile->frame_slot || tile->address <= address_limit);
}

static bool is_warped(const struct palette_tile *tile, const struct layer *layer) {
    const twotri_tile turns = layer->usage.flips & (TWOTRI_FLIP_DIAGONAL | TWOTRI_TURN_120);
    if (!tile->uniform || (turns && layer->grid.orientation == TWOTRI_HEXAGONAL)) {
        return true;
    }
    return !affine_is_whole(tti_place_tile(&layer->grid, tile->tileset, tile->subimage.source, 0)) ||
           !affine_is_whole(tti_place_tile(&layer->grid, tile->tileset, tile->subimage.source, turns));
}

static void study_tiles(const twotri_map *map, const struct pass *pass, struct pass_layer *entry) {
    const struct layer *layer = entry->layer;
    const struct usage *usage = &layer->usage;
    uint32_t address_limit = pass->layers.count == 1 ? TT_ENTRY_PLAIN_ADDRESS : TT_ENTRY_ALIGNED_ADDRESS;
    // An erased tile's pixels must still be found.
    entry->reach = box_union(pass->form.lookup ? entry->reach : (struct box){0}, tti_layer_reach(map, layer));
    entry->warped = false;
    entry->aligned = layer->grid.orientation == TWOTRI_ORTHOGONAL && !usage->tints && !usage->loose &&
                     !usage->lowest_z && !usage->highest_z &&
                     (layer->grid.width == layer->grid.height || !(usage->flips & TWOTRI_FLIP_DIAGONAL));
    for (uint32_t slot = 0; slot < usage->ids.capacity; slot++) {
        const struct palette_tile *tile =
            usage->ids.slots[slot] ? palette_find(&pass->palette, usage->ids.slots[slot]) : NULL;
        if (tile) {
            entry->aligned = entry->aligned && fills_its_cell(tile, &layer->grid, address_limit);
            entry->warped = entry->warped || is_warped(tile, layer);
        }
    }
    entry->studied = *usage;
}

/// A divisor of `length` keeps bins in step with what repeats, so that equal stacks come up again.
static int64_t bin_side(int64_t length, int64_t largest, int64_t fallback) {
    int64_t side = min64(length, largest);
    while (length % side) {
        side--;
    }
    return side == length || side >= SMALLEST_GOOD_BIN ? side : fallback;
}

static int64_t power_of_two_within(int64_t value) {
    return value > 1 ? 2 * power_of_two_within(value / 2) : 1;
}

/// With a power of two, the smooth filter's levels halve the picture's pixels exactly. Bins that are out
/// of step with a wrapping picture are small, because a far view visits one for each of its pixels.
static int64_t picture_bin_side(int64_t length, bool wraps) {
    int64_t power = min64(wraps ? length & -length : 2 * power_of_two_within(length), LARGEST_BIN);
    return !wraps || power >= SMALLEST_GOOD_BIN ? power : bin_side(length, LARGEST_BIN, SMALLEST_GOOD_BIN);
}

/// Half a cell where rows interlock: smaller bins touch fewer tiles. Skewed rows keep step with no bin, so they get the
/// cheapest kind.
static int64_t grid_step(const struct grid *grid, int64_t pitch, int64_t stagger, int64_t skew) {
    if (skew % pitch) {
        return power_of_two_within(pitch);
    }
    bool interlocks = grid->orientation == TWOTRI_ISOMETRIC || stagger;
    return interlocks && pitch % 2 == 0 && pitch / 2 >= SMALLEST_GOOD_BIN ? pitch / 2 : pitch;
}

static struct form choose_form(const struct pass *pass) {
    if (pass->picture.image) {
        twotri_area size = pass->picture.source;
        return (struct form){
            .lookup = TT_LOOKUP_STACK,
            .bin = {picture_bin_side(size.width, pass->wrap_x), picture_bin_side(size.height, pass->wrap_y)}};
    }
    const struct grid *first = &pass->layers.items[0].layer->grid;
    bool aligned = pass->layers.count <= TT_ENTRY_RANK_MASK + 1 && max64(first->width, first->height) <= LARGEST_BIN;
    struct form form = {.lookup = TT_LOOKUP_STACK, .bin = {INT64_MAX, INT64_MAX}};
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        const struct pass_layer *entry = &pass->layers.items[rank];
        const struct grid *grid = &entry->layer->grid;
        aligned = aligned && entry->aligned && !entry->offset.x && !entry->offset.y && grid->width == first->width &&
                  grid->height == first->height;
        form.warped |= entry->warped;
        form.bin.x = min64(form.bin.x, grid_step(grid, grid->pitch.x, grid->stagger.x, grid->skew.x));
        form.bin.y = min64(form.bin.y, grid_step(grid, grid->pitch.y, grid->stagger.y, grid->skew.y));
    }
    if (aligned) {
        form.lookup = pass->layers.count == 1 ? TT_LOOKUP_PLAIN : TT_LOOKUP_ALIGNED;
        return form;
    }
    int64_t largest = form.warped ? UNALIGNED_BIN : LARGEST_BIN;
    form.bin = (struct xy){bin_side(form.bin.x, largest, UNALIGNED_BIN), bin_side(form.bin.y, largest, UNALIGNED_BIN)};
    return form;
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : a;
}

/// The pixels after which the picture repeats along each axis; 0 where it does not, or only at a slant.
static struct xy pixel_period(const struct pass *pass) {
    const struct grid *grid = &pass->layers.items[0].layer->grid;
    struct xy cells = grid->extent;
    struct xy period = {0, 0};
    if (pass->picture.image) {
        period = (struct xy){pass->picture.source.width, pass->picture.source.height};
    } else if (grid->orientation != TWOTRI_ISOMETRIC) {
        // An odd number of staggered rows repeats only the second time round.
        period.x = grid->skew.y ? 0 : cells.x * grid->pitch.x * (grid->stagger.y && cells.x % 2 ? 2 : 1);
        period.y = grid->skew.x ? 0 : cells.y * grid->pitch.y * (grid->stagger.x && cells.y % 2 ? 2 : 1);
    } else if (pass->wrap_x && pass->wrap_y) {
        int64_t both = cells.x / common_divisor(cells.x, cells.y) * cells.y;
        period = both <= TWOTRI_MAX_CELL ? (struct xy){both * grid->width, both * grid->height} : period;
    }
    return (struct xy){pass->wrap_x ? period.x : 0, pass->wrap_y ? period.y : 0};
}

static int64_t period_in_bins(int64_t pixels, int64_t bin) {
    int64_t bins = pixels / common_divisor(pixels, bin);
    return bins <= TWOTRI_MAX_CELL ? bins : 0;
}

static struct box without_end(const struct pass *pass, struct box bins) {
    const struct grid *grid = &pass->layers.items[0].layer->grid;
    bool isometric = !pass->picture.image && grid->orientation == TWOTRI_ISOMETRIC;
    bool oblique = !pass->picture.image && grid->orientation == TWOTRI_OBLIQUE;
    bool across = pass->wrap_x || (pass->wrap_y && (isometric || (oblique && grid->skew.x)));
    bool down = pass->wrap_y || (pass->wrap_x && (isometric || (oblique && grid->skew.y)));
    return box_is_empty(bins) ? bins
                              : (struct box){across ? -ENDLESS : bins.x0, down ? -ENDLESS : bins.y0,
                                             across ? ENDLESS : bins.x1, down ? ENDLESS : bins.y1};
}

static void find_bounds(const twotri_map *map, struct pass *pass) {
    struct box picture = {0, 0, pass->picture.source.width, pass->picture.source.height};
    struct box bounds = box_divided(picture, pass->form.bin.x, pass->form.bin.y);
    struct box extent = {0};
    for (size_t rank = 0; !pass->picture.image && rank < pass->layers.count; rank++) {
        const struct pass_layer *entry = &pass->layers.items[rank];
        const struct layer *layer = entry->layer;
        // A repeat of a staggered layer may be shifted the other way.
        int64_t slack = pass_wraps(pass) && grid_is_staggered(&layer->grid) && layer->chunks.count ? 1 : 0;
        bounds = box_union(bounds, pass_bins(pass, entry, box_grown(layer->chunks.bounds, slack)));
        if (!map->desc.infinite) {
            extent = box_union(extent,
                               pass_bins(pass, entry, (struct box){0, 0, layer->grid.extent.x, layer->grid.extent.y}));
        }
    }
    pass->bounds = without_end(pass, bounds);
    pass->extent =
        map->desc.infinite && !pass->picture.image ? (struct box){0} : without_end(pass, box_union(extent, bounds));
    struct xy period = pixel_period(pass);
    pass->period = (struct xy){period_in_bins(period.x, pass->form.bin.x), period_in_bins(period.y, pass->form.bin.y)};
}

bool tti_pass_study(struct packer *packer, struct pass *pass) {
    pass->flipped = false;
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        struct pass_layer *entry = &pass->layers.items[rank];
        if (!pass->form.lookup || entry->studied.revision != entry->layer->usage.revision) {
            if (!tti_palette_add(packer->heap, &pass->palette, packer->atlas, packer->map, entry->layer,
                                 pass->layers.count)) {
                return false;
            }
            study_tiles(packer->map, pass, entry);
        }
        pass->flipped |= (entry->studied.flips & ~TWOTRI_TURN_120) != 0;
    }
    pass->form = choose_form(pass);
    find_bounds(packer->map, pass);
    return tti_table_extend(packer->heap, &pass->table, pass->layers.count + pass->palette.animated.count);
}
