// Painting a terrain: reads the colours round the brush, has them fitted, and puts tiles with the new colours there.
#include "map/cells/edit.h"
#include "map/terrain/fit.h"

/// How many cells from the brush a tile may change.
enum { REACH = 5 };
/// As bits for the parts of a cell.
enum { EDGES = 0x55, CORNERS = 0xAA };

/// From a cell's middle, in half cells.
static const struct xy part_offsets[CELL_PARTS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                   {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

struct terrain_painter {
    twotri_map *map;
    const struct layer *layer;
    twotri_brush brush; ///< With its set and colour filled in.
    struct tileset_use use;
    unsigned painted; ///< The parts of the brush's cell.
    bool has_blanks;  ///< Some of the set's tiles have colour 0. Tiles outside the set then count as 0 all round.
    struct fit fit;
};

static size_t color_named(const twotri_wang_set *set, const char *name) {
    size_t index = 0;
    while (index < set->color_count && strcmp(set->colors[index].name, name) != 0) {
        index++;
    }
    return index + 1;
}

static bool find_terrain(struct terrain_painter *painter, twotri_error *error) {
    twotri_brush *brush = &painter->brush;
    if (!brush->terrain && !brush->set) {
        return FAIL_ARGUMENT(error, "a brush needs a terrain's name or a Wang set");
    }
    for (size_t i = 0; i < painter->map->tilesets.count; i++) {
        painter->use = painter->map->tilesets.items[i];
        for (size_t index = 0; index < painter->use.tileset->wang_sets.count; index++) {
            const twotri_wang_set *set = twotri_tileset_wang_set(painter->use.tileset, index);
            size_t color = brush->terrain ? color_named(set, brush->terrain) : brush->color;
            if ((!brush->set || brush->set == set) && color <= set->color_count) {
                brush->set = set;
                brush->color = color;
                return true;
            }
        }
    }
    return brush->terrain
               ? FAIL_ARGUMENT(error, "the map's Wang sets have no terrain \"%s\"%s", brush->terrain,
                               brush->set ? " in the brush's set" : "")
               : FAIL_ARGUMENT(error, "the brush's Wang set is not the map's, or has no colour %zu", brush->color);
}

/// Edges, corners or both: where the set's tiles have a colour from `least` to `most`.
static unsigned parts_with(const twotri_wang_set *set, size_t least, size_t most) {
    unsigned parts = 0;
    for (size_t i = 0; i < set->tile_count * CELL_PARTS; i++) {
        size_t color = set->tiles[i / CELL_PARTS].colors[i % CELL_PARTS];
        parts |= color < least || color > most ? 0 : i % 2 ? CORNERS : EDGES;
    }
    return parts;
}

static bool find_parts(struct terrain_painter *painter, twotri_error *error) {
    static const unsigned by_alignment[] = {0xFF, 1 << 7, 1 << 0, 1 << 1, 1 << 6, 0xFF, 1 << 2, 1 << 5, 1 << 4, 1 << 3};
    const twotri_brush *brush = &painter->brush;
    if ((unsigned)brush->part > TWOTRI_ALIGN_BOTTOM_RIGHT) {
        return FAIL_ARGUMENT(error, "%d is not a part of a cell", (int)brush->part);
    }
    unsigned used = parts_with(brush->set, 1, UINT8_MAX);
    painter->has_blanks = parts_with(brush->set, 0, 0) & used;
    painter->painted =
        by_alignment[brush->part] & (brush->color ? parts_with(brush->set, brush->color, brush->color) : used);
    return painter->painted ||
           FAIL_ARGUMENT(error, "no tile of Wang set \"%s\" has the terrain on such a part", brush->set->name);
}

static struct variant variant_of(const struct terrain_painter *painter, const twotri_wang_tile *tile,
                                 twotri_tile flips) {
    struct variant variant = {.tile = (painter->use.first_id + tile->id) | flips,
                              .weight = tile->has_probability ? tile->probability : or_one(tile->probability)};
    for (unsigned part = 0; part < CELL_PARTS; part++) {
        // Each flip mirrors the ring of parts about one of its diameters.
        unsigned moved = flips & TWOTRI_FLIP_DIAGONAL ? 6 - part : part;
        moved = flips & TWOTRI_FLIP_X ? 8 - moved : moved;
        moved = flips & TWOTRI_FLIP_Y ? 4 - moved : moved;
        variant.colors[moved % CELL_PARTS] = tile->colors[part];
        if (tile->colors[part]) {
            const twotri_wang_color *color = &painter->brush.set->colors[tile->colors[part] - 1];
            variant.weight *= color->has_probability ? color->probability : or_one(color->probability);
        }
    }
    return variant;
}

static bool allows(const twotri_wang_set *set, twotri_tile flips) {
    bool x = flips & TWOTRI_FLIP_X, y = flips & TWOTRI_FLIP_Y, diagonal = flips & TWOTRI_FLIP_DIAGONAL;
    if (set->rotate) {
        return set->flip_x || set->flip_y || !(x ^ y ^ diagonal);
    }
    return !diagonal && (!x || set->flip_x) && (!y || set->flip_y);
}

/// Untransformed tiles come first. False if out of memory.
static bool list_variants(struct terrain_painter *painter) {
    const twotri_wang_set *set = painter->brush.set;
    struct fit *fit = &painter->fit;
    bool ok = true;
    for (twotri_tile number = 0; number < 8; number++) {
        twotri_tile flips = number * TWOTRI_FLIP_DIAGONAL;
        for (size_t i = 0; ok && allows(set, flips) && i < set->tile_count; i++) {
            struct variant variant = variant_of(painter, &set->tiles[i], flips);
            // The map's next tileset may have taken over the id.
            bool usable =
                variant.weight > 0 && twotri_map_find_tile(painter->map, variant.tile, NULL) == painter->use.tileset;
            ok = !usable || ARRAY_PUSH(&fit->heap, fit->variants, variant);
        }
    }
    return ok && (!painter->has_blanks || ARRAY_PUSH(&fit->heap, fit->variants, (struct variant){.tile = 0}));
}

/// The cell that lies `step` from the brush's, along the grid's axes. False if it is outside the map.
static bool cell_from_brush(const struct terrain_painter *painter, struct xy step, twotri_cell *cell) {
    const struct grid *grid = &painter->layer->grid;
    int64_t x = painter->brush.cell.x, y = painter->brush.cell.y;
    struct xy to = {x + step.x, y + step.y}, halves = {step.x - step.y, step.x + step.y};
    if (grid->stagger.y) {
        to = (struct xy){x + halves.x, y + floor_div(halves.y + (floor_mod(x, 2) == grid->shifted_parity), 2)};
    } else if (grid->stagger.x) {
        to = (struct xy){x + floor_div(halves.x + (floor_mod(y, 2) == grid->shifted_parity), 2), y + halves.y};
    }
    *cell = (twotri_cell){(int32_t)to.x, (int32_t)to.y};
    return tti_edit_begin(painter->map, painter->layer->id, box_at(to.x, to.y), NULL);
}

/// False if the set says nothing about the cell's tile.
static bool read_colors(const struct terrain_painter *painter, struct fit_cell *cell) {
    const twotri_wang_set *set = painter->brush.set;
    twotri_tile tile = twotri_map_tile(painter->map, painter->layer->id, cell->cell.x, cell->cell.y);
    uint32_t id = 0;
    bool in_tileset = twotri_map_find_tile(painter->map, tile, &id) == painter->use.tileset;
    for (size_t i = 0; in_tileset && i < set->tile_count; i++) {
        if (set->tiles[i].id == id) {
            cell->present = variant_of(painter, &set->tiles[i], tile & ~TWOTRI_TILE_ID_MASK);
            return true;
        }
    }
    return painter->has_blanks;
}

static bool is_painted(const struct terrain_painter *painter, struct xy at) {
    for (int part = 0; part < CELL_PARTS; part++) {
        if (painter->painted >> part & 1 && part_offsets[part].x == at.x && part_offsets[part].y == at.y) {
            return true;
        }
    }
    return false;
}

/// Cells that disagree about a joint's colour get a joint each, so that a seam which the map's author left stays.
static size_t joint_of(struct terrain_painter *painter, struct xy step, const struct fit_cell *cell, int part) {
    struct fit *fit = &painter->fit;
    struct joint joint = {.at = {2 * step.x + part_offsets[part].x, 2 * step.y + part_offsets[part].y}};
    joint.fixed = is_painted(painter, joint.at);
    joint.old_color = joint.fixed || !cell->may_stay ? (uint8_t)painter->brush.color : cell->present.colors[part];
    for (size_t i = 0; i < fit->joints.count; i++) {
        const struct joint *other = &fit->joints.items[i];
        if (other->at.x == joint.at.x && other->at.y == joint.at.y &&
            (other->old_color == joint.old_color || !cell->may_stay)) {
            return i;
        }
    }
    fit->joints.items[fit->joints.count] = joint;
    return fit->joints.count++;
}

/// A cell that is `fixed` only holds the joints that it shares.
static void add_cell(struct terrain_painter *painter, struct xy step, struct fit_cell cell, bool fixed) {
    struct fit *fit = &painter->fit;
    for (int part = 0; part < CELL_PARTS; part++) {
        cell.joints[part] = joint_of(painter, step, &cell, part);
        fit->joints.items[cell.joints[part]].fixed |= fixed;
    }
    if (!fixed) {
        fit->cells.items[fit->cells.count++] = cell;
    }
}

/// The brush's cell, or one that shares the single corner or edge that is painted.
static bool is_under_brush(const struct terrain_painter *painter, struct xy step) {
    for (int part = 0; part < CELL_PARTS; part++) {
        struct xy at = part_offsets[part];
        if (painter->painted == 1U << part) {
            return (!step.x || step.x == at.x) && (!step.y || step.y == at.y);
        }
    }
    return !step.x && !step.y;
}

/// Lets the cells within `reach` change, inside a ring of cells that cannot. False if out of memory.
static bool read_cells(struct terrain_painter *painter, int64_t reach) {
    struct fit *fit = &painter->fit;
    int64_t side = 2 * reach + 3, count = side * side;
    fit->cells.count = fit->joints.count = 0;
    if (!ARRAY_RESERVE(&fit->heap, fit->cells, (size_t)count) ||
        !ARRAY_RESERVE(&fit->heap, fit->joints, (size_t)count * CELL_PARTS)) {
        return false;
    }
    // Cells without colours take a second round, to find their neighbours' joints. Most are left alone.
    for (int64_t i = 0; i < 2 * count; i++) {
        struct xy step = {i % side - reach - 1, i % count / side - reach - 1};
        struct fit_cell cell = {0};
        if ((i < count || is_under_brush(painter, step)) && cell_from_brush(painter, step, &cell.cell)) {
            cell.may_stay = read_colors(painter, &cell);
            if (cell.may_stay == (i < count)) {
                add_cell(painter, step, cell, llabs(step.x) > reach || llabs(step.y) > reach);
            }
        }
    }
    return true;
}

/// From 0 up to 1, and the same on every platform.
static double chance_at(uint64_t seed, twotri_cell cell) {
    struct xy mixed = {(int64_t)seed, (int64_t)hash_xy((struct xy){cell.x, cell.y})};
    return (double)hash_xy(mixed) / 0x1p32;
}

static void choose_tile(const struct terrain_painter *painter, const struct fit_cell *cell, twotri_tile *tile) {
    const struct fit *fit = &painter->fit;
    uint8_t colors[CELL_PARTS];
    for (int part = 0; part < CELL_PARTS; part++) {
        colors[part] = fit->joints.items[cell->joints[part]].color;
    }
    if (cell->may_stay && memcmp(colors, cell->present.colors, sizeof colors) == 0) {
        return;
    }
    // Each tile that fits takes the place of the choice so far, by its share of the weight so far.
    double total = 0;
    bool enough = false;
    for (size_t i = 0; i < fit->variants.count; i++) {
        const struct variant *variant = &fit->variants.items[i];
        bool flipped = variant->tile & ~TWOTRI_TILE_ID_MASK;
        if (memcmp(colors, variant->colors, sizeof colors) == 0 && !(flipped && enough)) {
            bool first = total == 0;
            total += variant->weight;
            double chance = chance_at(painter->brush.seed * fit->variants.count + i, cell->cell);
            *tile = first || chance * total < variant->weight ? variant->tile : *tile;
            enough = enough || (!flipped && painter->brush.set->prefer_untransformed);
        }
    }
}

/// In one edit, which is whole or not at all.
static bool write_painted_tiles(const struct terrain_painter *painter, twotri_error *error) {
    const struct fit *fit = &painter->fit;
    struct box bounds = {0};
    for (size_t i = 0; i < fit->cells.count; i++) {
        bounds = box_union(bounds, box_at(fit->cells.items[i].cell.x, fit->cells.items[i].cell.y));
    }
    twotri_area area = area_of_box(bounds);
    twotri_tile tiles[(2 * REACH + 1) * (4 * REACH + 1)]; // A staggered grid has twice the rows, or the columns.
    if (!twotri_map_get_tiles(painter->map, painter->layer->id, area, tiles, error)) {
        return false;
    }
    for (size_t i = 0; i < fit->cells.count; i++) {
        const struct fit_cell *cell = &fit->cells.items[i];
        choose_tile(painter, cell, &tiles[(cell->cell.y - area.y) * area.width + (cell->cell.x - area.x)]);
    }
    return twotri_map_set_tiles(painter->map, painter->layer->id, area, tiles, error);
}

static bool paint_terrain(struct terrain_painter *painter, twotri_error *error) {
    bool has_memory = list_variants(painter);
    for (int reach = 1; has_memory && reach <= REACH; reach++) {
        has_memory = read_cells(painter, reach);
        if (has_memory && tti_fit_colors(&painter->fit)) {
            return write_painted_tiles(painter, error);
        }
        has_memory = has_memory && !painter->fit.out_of_memory;
    }
    const twotri_brush *brush = &painter->brush;
    return has_memory ? FAIL_ARGUMENT(error, "found no tiles in Wang set \"%s\" to paint \"%s\" at cell (%d, %d)",
                                      brush->set->name,
                                      brush->color ? brush->set->colors[brush->color - 1].name : "no terrain",
                                      brush->cell.x, brush->cell.y)
                      : fail_memory(error);
}

bool twotri_map_paint_terrain(twotri_map *map, int layer, const twotri_brush *brush, twotri_error *error) {
    struct terrain_painter painter = {.map = map, .brush = brush ? *brush : (twotri_brush){0}};
    painter.layer = tti_edit_begin(map, layer, box_at(painter.brush.cell.x, painter.brush.cell.y), error);
    if (!painter.layer || !find_terrain(&painter, error) || !find_parts(&painter, error)) {
        return false;
    }
    if (map->desc.orientation == TWOTRI_HEXAGONAL) {
        return FAIL(error, TWOTRI_ERROR_UNSUPPORTED, "Wang tiles have four sides, and do not fit a hexagonal map");
    }
    struct fit *fit = &painter.fit;
    fit->heap.allocator = map->heap.allocator;
    bool ok = paint_terrain(&painter, error);
    heap_free(&fit->heap, fit->variants.items);
    heap_free(&fit->heap, fit->joints.items);
    heap_free(&fit->heap, fit->cells.items);
    heap_free(&fit->heap, fit->undo.items);
    return ok;
}
