// A map can be drawn without its terrain, so a number that is wrong here gives a warning or a default, not an error.
#include "load/tiled/wang.h"

#include "base/numbers.h"
#include "load/parse/value.h"
#include "load/state/memory.h"

enum { PARTS = 8, MOST_COLORS = UINT8_MAX };

/// Which of a set's colours the numbers on a tile's edges, or on its corners, stand for.
struct color_range {
    size_t first, count;
};

static const struct node *first_within(struct load *load, const struct node *node, const char *holder,
                                       const char *xml_name, const char *json_name) {
    return tti_node_first(load, node->kind == NODE_ELEMENT ? tti_node_first(load, node, holder, "") : node, xml_name,
                          json_name);
}

static double read_probability(const struct node *node) {
    const struct node *value = tti_node_find(node, "probability");
    double probability = 1;
    return value && tti_value_real(value, &probability) ? fmin(fmax(probability, 0), 1e9) : 1;
}

/// A JSON list, or text with commas, in which an empty place is -1.
static bool read_numbers(const struct node *list, double *numbers, size_t count) {
    const struct node *item = list->child;
    const char *text = list->kind == NODE_TEXT ? list->text : NULL;
    for (size_t i = 0; i < count; i++) {
        if (text) {
            text = skip_spaces(text);
            numbers[i] = -1;
            bool read = *text == ',' || !*text || tti_parse_real(&text, &numbers[i]);
            text = skip_spaces(text);
            if (!read || *text++ != (i + 1 < count ? ',' : 0)) {
                return false;
            }
        } else if (item && tti_value_real(item, &numbers[i])) {
            item = item->next;
        } else {
            return false;
        }
    }
    return !item;
}

/// The old XML has a hexadecimal digit for each part, the first part last.
static bool read_wang_id(const struct node *id, double numbers[PARTS]) {
    if (id->kind != NODE_TEXT || strchr(id->text, ',')) {
        return read_numbers(id, numbers, PARTS);
    }
    char *end = NULL;
    unsigned long long digits = strtoull(id->text, &end, 16);
    for (int part = 0; part < PARTS; part++, digits >>= 4) {
        numbers[part] = (double)(digits & 15);
    }
    return !*end && !digits;
}

/// `ranges` are for edges and for corners. A part whose range is empty has no colour, whatever the file says.
static bool set_colors(twotri_wang_tile *tile, const double numbers[PARTS], const struct color_range ranges[2]) {
    for (int part = 0; part < PARTS; part++) {
        struct color_range range = ranges[part % 2];
        double number = range.count ? numbers[part] : 0;
        if (number < 0 || number > (double)range.count) {
            return false;
        }
        tile->colors[part] = number >= 1 ? (uint8_t)(range.first + (size_t)number) : 0;
    }
    return true;
}

static struct color_range read_colors(struct load *load, const struct node *first, twotri_wang_set *set,
                                      twotri_wang_color *colors) {
    size_t start = set->color_count;
    FOR_EACH(color, load, colors ? first : NULL) {
        if (set->color_count < MOST_COLORS) {
            colors[set->color_count++] =
                (twotri_wang_color){tti_node_text(load, color, "name"), read_probability(color), true};
        }
    }
    set->colors = colors;
    return (struct color_range){start, set->color_count - start};
}

static void warn_of_broken(struct load *load, const twotri_wang_set *set, size_t broken) {
    if (broken) {
        tti_warn(load, "Wang set \"%.80s\" leaves out %zu of its tiles, whose colours are broken", set->name, broken);
    }
}

static void read_wang_tiles(struct load *load, const struct node *node, const struct hash_map *tiles_by_id,
                            const struct color_range ranges[2], twotri_wang_set *set) {
    const struct node *first = tti_node_first(load, node, "wangtile", "wangtiles");
    twotri_wang_tile *tiles = NEW(load, tti_node_length(first), twotri_wang_tile);
    size_t broken = 0;
    FOR_EACH(item, load, tiles ? first : NULL) {
        // Old files list a tile again for each way in which it may be flipped.
        if (tti_node_flag(load, item, "hflip", false) || tti_node_flag(load, item, "vflip", false) ||
            tti_node_flag(load, item, "dflip", false)) {
            continue;
        }
        twotri_wang_tile tile = {.id = (uint32_t)tti_node_int32(load, item, "tileid", INT32_MIN, INT32_MAX),
                                 .has_probability = true};
        const struct tile_plan *plan = tti_hash_map_find(tiles_by_id, &tile.id, sizeof tile.id);
        tile.probability = read_probability(plan ? plan->node : NULL);
        const struct node *id = tti_node_find(item, "wangid");
        double numbers[PARTS];
        if (id && read_wang_id(id, numbers) && set_colors(&tile, numbers, ranges)) {
            tiles[set->tile_count++] = tile;
        } else {
            broken++;
        }
    }
    set->tiles = tiles;
    warn_of_broken(load, set, broken);
}

static void read_wang_set(struct load *load, const struct node *node, const struct hash_map *tiles_by_id,
                          twotri_wang_set *set) {
    set->name = tti_node_text(load, node, "name");
    const struct node *shared = tti_node_first(load, node, "wangcolor", "colors");
    const struct node *edges = tti_node_first(load, node, "wangedgecolor", "edgecolors");
    const struct node *corners = tti_node_first(load, node, "wangcornercolor", "cornercolors");
    twotri_wang_color *colors =
        NEW(load, tti_node_length(shared) + tti_node_length(edges) + tti_node_length(corners), twotri_wang_color);
    struct color_range ranges[2];
    if (shared) {
        const char *type = tti_node_text(load, node, "type");
        struct color_range all = read_colors(load, shared, set, colors), none = {0, 0};
        ranges[0] = same(type, "corner") ? none : all;
        ranges[1] = same(type, "edge") ? none : all;
    } else {
        ranges[0] = read_colors(load, edges, set, colors);
        ranges[1] = read_colors(load, corners, set, colors);
    }
    read_wang_tiles(load, node, tiles_by_id, ranges, set);
}

/// Terrain types are the colours of one corner set. A tile counts them from 0, and lists its corners row by row.
static void read_old_terrain(struct load *load, const struct node *first, const struct tileset_plan *tileset,
                             twotri_wang_set *set) {
    set->name = "Terrains";
    twotri_wang_color *colors = NEW(load, tti_node_length(first), twotri_wang_color);
    struct color_range ranges[2] = {{0, 0}, read_colors(load, first, set, colors)};
    twotri_wang_tile *tiles = NEW(load, tileset->tile_count, twotri_wang_tile);
    size_t broken = 0;
    for (size_t i = 0; tiles && i < tileset->tile_count; i++) {
        const struct tile_plan *plan = &tileset->tiles[i];
        const struct node *list = tti_node_find(plan->node, "terrain");
        twotri_wang_tile tile = {.id = plan->id, .probability = read_probability(plan->node), .has_probability = true};
        double at[4];
        if (list && read_numbers(list, at, 4) &&
            set_colors(&tile, (double[PARTS]){[7] = at[0] + 1, [1] = at[1] + 1, [5] = at[2] + 1, [3] = at[3] + 1},
                       ranges)) {
            tiles[set->tile_count++] = tile;
        } else if (list) {
            broken++;
        }
    }
    set->tiles = tiles;
    warn_of_broken(load, set, broken);
}

void tti_tiled_read_wang_sets(struct load *load, const struct node *node, const struct hash_map *tiles_by_id,
                              struct tileset_plan *tileset) {
    const struct node *first = first_within(load, node, "wangsets", "wangset", "wangsets");
    const struct node *old = first_within(load, node, "terraintypes", "terrain", "terrains");
    const struct node *transformations = tti_node_find(node, "transformations");
    twotri_wang_set flips = {.flip_x = tti_node_flag(load, transformations, "hflip", false),
                             .flip_y = tti_node_flag(load, transformations, "vflip", false),
                             .rotate = tti_node_flag(load, transformations, "rotate", false),
                             .prefer_untransformed =
                                 tti_node_flag(load, transformations, "preferuntransformed", false)};
    twotri_wang_set *sets = NEW(load, tti_node_length(first) + (old != NULL), twotri_wang_set);
    tileset->wang_sets = sets;
    if (sets && old) {
        sets[0] = flips;
        read_old_terrain(load, old, tileset, &sets[tileset->wang_set_count++]);
    }
    FOR_EACH(item, load, sets ? first : NULL) {
        load->place.line = item->line;
        sets[tileset->wang_set_count] = flips;
        read_wang_set(load, item, tiles_by_id, &sets[tileset->wang_set_count++]);
    }
}
