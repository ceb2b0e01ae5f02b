#include "pack/passes/bins.h"

#include "layout.h"
#include "map/geometry/placement.h"

/// A piece's clip has a byte for each side.
enum { LARGEST_BIN = 256, SMALLEST_GOOD_BIN = 8, UNALIGNED_BIN = 64 };

/// Stands for infinity along an axis that wraps. It is beyond any view without parallax, and in texels it fits int64_t.
#define ENDLESS_BINS ((int64_t)1 << 52)

static bool fills_its_cell(const struct palette_tile *tile, const struct grid *grid) {
    const twotri_tileset_desc *tileset = &tile->tileset->desc;
    return tile->entry && tile->uniform && tile->own.source.width == grid->width &&
           tile->own.source.height == grid->height && tile->own.image->desc.width == grid->width &&
           !tileset->offset_x && !tileset->offset_y;
}

static bool is_warped(const struct palette_tile *tile, const struct layer *layer) {
    const twotri_tile turns = layer->usage.flips & (TWOTRI_FLIP_DIAGONAL | TWOTRI_TURN_120);
    if (!tile->uniform || (turns && layer->grid.orientation == TWOTRI_HEXAGONAL)) {
        return true;
    }
    return tile->tileset->desc.fit_to_cell &&
           (!affine_is_whole(tti_place_tile(&layer->grid, tile->tileset, tile->own.source, 0)) ||
            !affine_is_whole(tti_place_tile(&layer->grid, tile->tileset, tile->own.source, turns)));
}

static void measure_layer(const twotri_map *map, const struct palette *palette, struct pass_layer *member) {
    const struct layer *layer = member->layer;
    const struct usage *usage = &layer->usage;
    member->reach = tti_layer_reach(map, layer);
    member->warped = false;
    member->fills_cells = layer->desc.kind == TWOTRI_TILE_LAYER && layer->grid.orientation == TWOTRI_ORTHOGONAL &&
                          !usage->tints && !usage->loose && !usage->lowest_z && !usage->highest_z &&
                          (layer->grid.width == layer->grid.height || !(usage->flips & TWOTRI_FLIP_DIAGONAL));
    for (uint32_t slot = 0; slot < usage->ids.capacity; slot++) {
        uint32_t number = usage->ids.slots[slot] ? palette_slot(palette, usage->ids.slots[slot]).number : 0;
        if (number) {
            member->fills_cells =
                member->fills_cells && fills_its_cell(&palette->tiles.items[number - 1], &layer->grid);
            member->warped = member->warped || is_warped(&palette->tiles.items[number - 1], layer);
        }
    }
    member->usage_revision = usage->revision + 1;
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

/// An entry is a whole tile, so a clip must not cut through a cell that may hold one.
static bool is_clipped_between_cells(const struct pass_layer *member) {
    const struct grid *grid = &member->grid;
    struct box shown =
        box_intersection(box_scaled(member->layer->chunks.bounds, grid->width, grid->height), member->clip);
    return box_is_empty(shown) ||
           box_contains(shown, box_scaled(box_divided(shown, grid->width, grid->height), grid->width, grid->height));
}

/// `first` is the grid of a layer that is shown.
static struct pass_layout choose_bins(const struct pass *pass, const struct grid *first) {
    struct pass_layout layout = {.bin = {INT64_MAX, INT64_MAX},
                                 .cell = {first->width, first->height},
                                 .has_entries = pass->layers.count <= TT_ENTRY_RANKS &&
                                                max64(first->width, first->height) <= LARGEST_BIN};
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        const struct pass_layer *member = &pass->layers.items[rank];
        const struct grid *grid = &member->grid;
        const double *color = member->color;
        if (member->layer) {
            layout.has_entries = layout.has_entries && member->fills_cells && !member->offset.x && !member->offset.y &&
                                 grid->width == first->width && grid->height == first->height &&
                                 is_clipped_between_cells(member);
            layout.warped |= member->warped;
            layout.styled |= member->layer->usage.tints || color[0] * color[1] * color[2] * color[3] != 1;
            layout.bin.x = min64(layout.bin.x, grid_step(grid, grid->pitch.x, grid->stagger.x, grid->skew.x));
            layout.bin.y = min64(layout.bin.y, grid_step(grid, grid->pitch.y, grid->stagger.y, grid->skew.y));
        }
    }
    int64_t largest = layout.warped ? UNALIGNED_BIN : LARGEST_BIN;
    twotri_area size = pass->picture.source;
    layout.bin = pass->picture.image ? (struct xy){picture_bin_side(size.width, pass->wrap_x),
                                                   picture_bin_side(size.height, pass->wrap_y)}
                                     : (struct xy){bin_side(layout.bin.x, largest, UNALIGNED_BIN),
                                                   bin_side(layout.bin.y, largest, UNALIGNED_BIN)};
    return layout;
}

static int64_t common_divisor(int64_t a, int64_t b) {
    return b ? common_divisor(b, a % b) : a;
}

/// The pixels after which the picture repeats along each axis; 0 where it does not, or only at a slant.
static struct xy pixel_period(const struct pass *pass, const struct grid *grid) {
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
    int64_t bins = pixels ? pixels / common_divisor(pixels, bin) : 0;
    return bins <= TWOTRI_MAX_CELL ? bins : 0;
}

static struct box unbounded_where_wrapping(const struct pass *pass, const struct grid *grid, struct box bins) {
    bool isometric = !pass->picture.image && grid->orientation == TWOTRI_ISOMETRIC;
    bool oblique = !pass->picture.image && grid->orientation == TWOTRI_OBLIQUE;
    bool across = pass->wrap_x || (pass->wrap_y && (isometric || (oblique && grid->skew.x)));
    bool down = pass->wrap_y || (pass->wrap_x && (isometric || (oblique && grid->skew.y)));
    return box_is_empty(bins) ? bins
                              : (struct box){across ? -ENDLESS_BINS : bins.x0, down ? -ENDLESS_BINS : bins.y0,
                                             across ? ENDLESS_BINS : bins.x1, down ? ENDLESS_BINS : bins.y1};
}

static void find_bounds(const twotri_map *map, struct pass *pass, const struct grid *grid) {
    struct box bounds = {0}, extent = {0};
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        struct pass_layer *member = &pass->layers.items[rank];
        if (member->layer) {
            const struct chunks *chunks = &member->layer->chunks;
            // A repeat of a staggered layer may be shifted the other way.
            int64_t slack = pass_wraps(pass) && grid_is_staggered(grid) && chunks->count ? 1 : 0;
            member->bounds = pass->picture.image
                                 ? (struct box){0, 0, pass->picture.source.width, pass->picture.source.height}
                                 : pass_layer_pixels(member, box_grown(chunks->bounds, slack));
            member->bounds = box_intersection(member->bounds, member->clip);
            bounds = box_union(bounds, member->bounds);
            struct xy cells = member->grid.extent;
            extent = box_union(extent, box_intersection(pass_layer_pixels(member, (struct box){0, 0, cells.x, cells.y}),
                                                        member->clip));
        }
    }
    struct pass_layout *layout = &pass->layout;
    struct xy period = pixel_period(pass, grid);
    extent = map->desc.infinite && !pass->picture.image ? (struct box){0} : box_union(extent, bounds);
    layout->bounds = unbounded_where_wrapping(pass, grid, pass_bins_of_pixels(pass, bounds));
    layout->extent = unbounded_where_wrapping(pass, grid, pass_bins_of_pixels(pass, extent));
    layout->period = (struct xy){period_in_bins(period.x, layout->bin.x), period_in_bins(period.y, layout->bin.y)};
}

bool tti_lay_out_pass(struct packer *packer, struct pass *pass) {
    const struct grid *grid = &pass->layers.items[0].grid;
    for (size_t rank = pass->layers.count; rank-- > 0;) {
        struct pass_layer *member = &pass->layers.items[rank];
        if (!member->layer) {
            continue;
        }
        if (member->usage_revision != member->layer->usage.revision + 1) {
            if (!tti_palette_add(packer, &pass->palette, member->layer)) {
                return false;
            }
            measure_layer(packer->map, &pass->palette, member);
        }
        if (rank < TT_ENTRY_RANKS) {
            const double *color = member->color;
            tti_table_set(&pass->palette.table, rank, float_words(color[0], color[1], color[2], color[3]));
        }
        grid = &member->grid;
    }
    pass->layout = choose_bins(pass, grid);
    find_bounds(packer->map, pass, grid);
    return true;
}
