#include "peers/quads.h"

#include "must.h"

#include <math.h>

enum { FLIP_SHIFT = 28, FLIPS = 16 };

static const struct box no_box = {INFINITY, INFINITY, -INFINITY, -INFINITY};

struct builder {
    struct quads *quads;
    const twotri_map *map;
    int layer;
    twotri_color tint;
    twotri_area area;
    twotri_tile *tiles;
    bool in_strip;
};

static void include(struct box *box, double x, double y) {
    *box = (struct box){x < box->left ? x : box->left, y < box->top ? y : box->top, x > box->right ? x : box->right,
                        y > box->bottom ? y : box->bottom};
}

static void add_quad(struct builder *builder, twotri_point foot, twotri_tile tile, twotri_color tint) {
    struct quads *quads = builder->quads;
    uint32_t entry = atlas_add(&quads->atlas, builder->map, tile, tint);
    if (!quads->atlas.tiles[entry].trimmed.width) {
        return;
    }
    if (!builder->in_strip) {
        quads->strips = grown(quads->strips, quads->strip_count, sizeof *quads->strips);
        quads->strips[quads->strip_count++] = (struct strip){quads->count, 0, no_box, true};
        quads->layers[quads->layer_count].strip_count++;
        builder->in_strip = true;
    }
    struct strip *strip = &quads->strips[quads->strip_count - 1];
    strip->count++;
    strip->rightwards &= foot.x >= strip->feet.right;
    include(&strip->feet, foot.x, foot.y);
    quads->layers[quads->layer_count].opaque &= quads->atlas.tiles[entry].opaque;
    quads->items = grown(quads->items, quads->count, sizeof *quads->items);
    quads->items[quads->count++] = (struct quad){(float)foot.x, (float)foot.y, entry * FLIPS + (tile >> FLIP_SHIFT)};
}

static twotri_point foot_of(const struct builder *builder, twotri_cell cell) {
    twotri_rect box = twotri_map_cell_box(builder->map, builder->layer, cell);
    return (twotri_point){box.x, box.y + box.height};
}

/// Walks from `cell`, which is counted from the area's corner, until it leaves the area.
static void add_strip(struct builder *builder, twotri_cell cell, twotri_cell step) {
    twotri_area area = builder->area;
    for (; cell.x >= 0 && cell.x < area.width && cell.y >= 0; cell.x += step.x, cell.y += step.y) {
        twotri_tile tile = builder->tiles[(size_t)cell.y * (size_t)area.width + (size_t)cell.x];
        if (tile) {
            add_quad(builder, foot_of(builder, (twotri_cell){area.x + cell.x, area.y + cell.y}), tile, builder->tint);
        }
    }
    builder->in_strip = false;
}

static void add_cells(struct builder *builder) {
    const twotri_map_desc *grid = twotri_map_describe(builder->map);
    twotri_area area = builder->area;
    if (grid->orientation == TWOTRI_ISOMETRIC) {
        for (int32_t sum = 0; sum < area.width + area.height - 1; sum++) {
            int32_t y = sum < area.height ? sum : area.height - 1;
            add_strip(builder, (twotri_cell){sum - y, y}, (twotri_cell){1, -1});
        }
        return;
    }
    bool staggered = grid->orientation == TWOTRI_STAGGERED || grid->orientation == TWOTRI_HEXAGONAL;
    twotri_render_order order = staggered ? TWOTRI_RIGHT_DOWN : grid->render_order;
    bool up = order == TWOTRI_RIGHT_UP || order == TWOTRI_LEFT_UP;
    bool left = order == TWOTRI_LEFT_DOWN || order == TWOTRI_LEFT_UP;
    for (int32_t row = 0; row < area.height; row++) {
        int32_t y = up ? area.height - 1 - row : row;
        if (staggered && grid->stagger_x) {
            int32_t upper = (area.x + grid->stagger_even) & 1;
            add_strip(builder, (twotri_cell){upper, y}, (twotri_cell){2, 0});
            add_strip(builder, (twotri_cell){1 - upper, y}, (twotri_cell){2, 0});
        } else {
            add_strip(builder, (twotri_cell){left ? area.width - 1 : 0, y}, (twotri_cell){left ? -1 : 1, 0});
        }
    }
}

static void add_loose_tiles(struct builder *builder) {
    size_t count = twotri_map_loose_tiles(builder->map, builder->layer, NULL, 0);
    twotri_loose_tile *tiles = zeroed(count, sizeof *tiles);
    twotri_map_loose_tiles(builder->map, builder->layer, tiles, count);
    twotri_point foot = foot_of(builder, (twotri_cell){0, 0});
    for (size_t i = 0; i < count; i++) {
        twotri_color tint = builder->tint;
        tint.a = scale_byte(tint.a, (uint8_t)(255 - tiles[i].transparency));
        add_quad(builder, (twotri_point){foot.x + tiles[i].x, foot.y + tiles[i].y}, tiles[i].tile, tint);
    }
    free(tiles);
}

static twotri_area area_in_use(const twotri_map *map, int layer) {
    size_t count = twotri_map_chunks(map, layer, NULL, 0);
    twotri_area *chunks = zeroed(count, sizeof *chunks);
    twotri_map_chunks(map, layer, chunks, count);
    struct box box = count ? no_box : (struct box){0};
    for (size_t i = 0; i < count; i++) {
        include(&box, chunks[i].x, chunks[i].y);
        include(&box, chunks[i].x + chunks[i].width, chunks[i].y + chunks[i].height);
    }
    free(chunks);
    if ((box.right - box.left) * (box.bottom - box.top) > 1 << 28) {
        DIE("layer \"%s\" spreads too far for a static mesh", twotri_map_layer(map, layer)->name);
    }
    return (twotri_area){(int32_t)box.left, (int32_t)box.top, (int32_t)(box.right - box.left),
                         (int32_t)(box.bottom - box.top)};
}

/// The layer's tint and opacity with those of its groups; transparent if it is hidden.
static twotri_color tint_of(const twotri_map *map, const twotri_layer_desc *layer) {
    twotri_color total = {255, 255, 255, 255};
    double opacity = 1;
    const twotri_style *style = &layer->style;
    for (int parent = layer->group; style;) {
        twotri_color tint = style->has_tint ? style->tint : (twotri_color){255, 255, 255, 255};
        total =
            (twotri_color){scale_byte(total.r, tint.r), scale_byte(total.g, tint.g), scale_byte(total.b, tint.b), 0};
        opacity *= style->hidden ? 0 : (1 - style->transparency) * tint.a / 255;
        const twotri_group_desc *group = twotri_map_group(map, parent);
        style = group ? &group->style : NULL;
        parent = group ? group->parent : 0;
    }
    total.a = (uint8_t)lround(opacity * 255);
    return total;
}

static void add_layer(struct quads *quads, twotri_map *map, int layer) {
    const twotri_layer_desc *desc = twotri_map_layer(map, layer);
    struct builder builder = {.quads = quads, .map = map, .layer = layer, .tint = tint_of(map, desc)};
    twotri_error error;
    if (desc->kind != TWOTRI_TILE_LAYER || desc->blend != TWOTRI_BLEND_NORMAL || desc->wrap_x || desc->wrap_y ||
        !builder.tint.a) {
        twotri_layer_desc hidden = *desc;
        hidden.style.hidden = true;
        must(twotri_map_set_layer(map, layer, &hidden, &error), &error);
        return;
    }
    builder.area = area_in_use(map, layer);
    builder.tiles = zeroed((size_t)builder.area.width * (size_t)builder.area.height, sizeof *builder.tiles);
    must(twotri_map_get_tiles(map, layer, builder.area, builder.tiles, &error), &error);
    quads->layers[quads->layer_count] = (struct quad_layer){quads->strip_count, 0, true};
    add_cells(&builder);
    add_loose_tiles(&builder);
    quads->layer_count++;
    free(builder.tiles);
}

/// Where a point of the tile, in shares of its sides from its centre, lies from the bottom left of its cell's box.
static twotri_point place(const twotri_map_desc *grid, const struct atlas_tile *entry, twotri_tile flips,
                          twotri_point at) {
    const twotri_tileset_desc *set = twotri_tileset_describe(entry->tileset);
    twotri_area source = entry->desc.source;
    twotri_point size = {set->fit_to_cell ? grid->cell_width : source.width,
                         set->fit_to_cell ? grid->cell_height : source.height};
    twotri_point scale = {size.x / source.width, size.y / source.height};
    if (set->keep_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    at = (twotri_point){at.x * source.width * scale.x, at.y * source.height * scale.y};
    int sixths = 0;
    if (grid->orientation == TWOTRI_HEXAGONAL) {
        sixths = (flips & TWOTRI_FLIP_DIAGONAL ? 1 : 0) + (flips & TWOTRI_TURN_120 ? 2 : 0);
    } else if (flips & TWOTRI_FLIP_DIAGONAL) {
        at = (twotri_point){at.y, at.x};
        size = (twotri_point){size.y, size.x};
    }
    at = (twotri_point){flips & TWOTRI_FLIP_X ? -at.x : at.x, flips & TWOTRI_FLIP_Y ? -at.y : at.y};
    double angle = sixths * acos(0.5);
    return (twotri_point){at.x * cos(angle) - at.y * sin(angle) + size.x / 2 + set->offset_x * scale.x,
                          at.x * sin(angle) + at.y * cos(angle) - size.y / 2 + set->offset_y * scale.y};
}

static struct shape shape_of(const twotri_map_desc *grid, const struct atlas_tile *entry, twotri_tile flips) {
    struct shape shape;
    for (int i = 0; i < 4; i++) {
        twotri_cell corner = {i % 2 * entry->trimmed.width, i / 2 * entry->trimmed.height};
        twotri_point share = {(double)(entry->trimmed.x + corner.x) / entry->desc.source.width - 0.5,
                              (double)(entry->trimmed.y + corner.y) / entry->desc.source.height - 0.5};
        twotri_point at = place(grid, entry, flips, share);
        shape.corners[i] = (struct corner){(float)at.x, (float)at.y, (uint16_t)(entry->place.x + corner.x),
                                           (uint16_t)(entry->place.y + corner.y)};
    }
    return shape;
}

/// Only the shapes in use count towards the reach, which keeps the culling tight.
static void make_shapes(struct quads *quads, const twotri_map_desc *grid) {
    quads->shapes = zeroed(quads->atlas.count * FLIPS, sizeof *quads->shapes);
    bool *made = zeroed(quads->atlas.count * FLIPS, sizeof *made);
    for (size_t i = 0; i < quads->count; i++) {
        uint32_t index = quads->items[i].shape;
        if (!made[index]) {
            made[index] = true;
            quads->shapes[index] = shape_of(grid, &quads->atlas.tiles[index / FLIPS], index % FLIPS << FLIP_SHIFT);
            for (int corner = 0; corner < 4; corner++) {
                include(&quads->reach, quads->shapes[index].corners[corner].x, quads->shapes[index].corners[corner].y);
            }
        }
    }
    free(made);
}

struct quads quads_from_map(twotri_map *map) {
    size_t layers = twotri_map_layer_count(map);
    struct quads quads = {.reach = no_box, .layers = zeroed(layers, sizeof *quads.layers)};
    for (size_t position = 0; position < layers; position++) {
        add_layer(&quads, map, twotri_map_layer_at(map, position));
    }
    atlas_paint(&quads.atlas);
    make_shapes(&quads, twotri_map_describe(map));
    return quads;
}

void quads_free(struct quads *quads) {
    atlas_free(&quads->atlas);
    free(quads->shapes);
    free(quads->items);
    free(quads->strips);
    free(quads->layers);
}

/// SDL's software renderer turns a quad into a fast blit only if it is cut along this diagonal.
uint16_t *quad_indices(void) {
    static const int pattern[] = {0, 1, 3, 0, 3, 2};
    uint16_t *indices = zeroed(QUAD_BATCH * COUNT(pattern), sizeof *indices);
    for (int i = 0; i < QUAD_BATCH * 6; i++) {
        indices[i] = (uint16_t)(i / 6 * 4 + pattern[i % 6]);
    }
    return indices;
}
