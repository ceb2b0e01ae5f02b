// A value that could not be made is NULL, and so then is all that holds it.
#include "as_json.h"
#include "common/text.h"
#include "facts.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// JSON cannot hold broken UTF-8, so each such byte becomes U+FFFD.
static json_t *string(const char *text) {
    if (!text) {
        return json_null();
    }
    char *clean = malloc(strlen(text) * 3 + 1);
    size_t length = 0;
    while (clean && *text) {
        const char *start = text;
        bool broken = text_next(&text) == UTF8_BROKEN;
        size_t size = broken ? 3 : (size_t)(text - start);
        memcpy(clean + length, broken ? "\xEF\xBF\xBD" : start, size);
        length += size;
    }
    json_t *value = clean ? json_stringn(clean, length) : NULL;
    free(clean);
    return value;
}

static json_t *number(double value) {
    if (value == floor(value) && fabs(value) < 1e15) {
        return json_integer((json_int_t)value);
    }
    return isfinite(value) ? json_real(value) : json_null();
}

static json_t *point(twotri_point value) {
    return json_pack("{so so}", "x", number(value.x), "y", number(value.y));
}

static json_t *rect(twotri_rect value) {
    return json_pack("{so so so so}", "x", number(value.x), "y", number(value.y), "width", number(value.width),
                     "height", number(value.height));
}

static json_t *append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

static json_t *layers(const struct document *document) {
    json_t *array = json_array();
    for (size_t i = 0; i < document->layer_count; i++) {
        struct layer_facts layer;
        json_t *item = NULL;
        if (info_layer_facts(document, i, &layer)) {
            item = json_pack("{so so ss so sb so so so ss sI}", "name", string(layer.desc->name), "class",
                             string(layer.desc->class_name), "kind", layer.kind, "group", string(layer.group),
                             "visible", layer.visible, "opacity", number(layer.opacity), "offset", point(layer.offset),
                             "parallax", point(layer.parallax), "blend", layer.blend, "count", (json_int_t)layer.count);
        }
        array = append(array, item);
    }
    return array;
}

static json_t *tilesets(const twotri_map *map) {
    json_t *array = json_array();
    uint32_t first_id = 0;
    for (size_t i = 0; twotri_map_tileset(map, i, &first_id); i++) {
        const twotri_tileset *tileset = twotri_map_tileset(map, i, NULL);
        const twotri_tileset_desc *desc = twotri_tileset_describe(tileset);
        array = append(array, json_pack("{so sI sI sI si si si}", "name", string(desc->name), "first_id",
                                        (json_int_t)first_id, "tiles", (json_int_t)twotri_tileset_tile_count(tileset),
                                        "animated", (json_int_t)info_animated_tiles(tileset), "tile_width",
                                        desc->tile_width, "tile_height", desc->tile_height, "columns", desc->columns));
    }
    return array;
}

static json_t *levels(const struct document *document) {
    json_t *array = json_array();
    for (size_t i = 0; !document->place && i < document->level_count; i++) {
        const twotri_level *level = twotri_project_level(document->project, i);
        array =
            append(array, json_pack("{so so so so sb}", "name", string(level->name), "iid", string(level->iid), "world",
                                    string(level->world), "rect", rect(level->rect), "chosen", i == document->level));
    }
    return array;
}

static json_t *notes(const twotri_map *map, twotri_note_kind kind) {
    json_t *array = json_array();
    for (size_t i = 0; twotri_map_note(map, kind, i); i++) {
        array = append(array, string(twotri_map_note(map, kind, i)));
    }
    return array;
}

static json_t *grid(const twotri_map_desc *map) {
    bool staggered = info_is_staggered(map);
    return json_pack("{ss si si ss ss? ss? si si si}", "orientation", info_orientation(map), "cell_width",
                     map->cell_width, "cell_height", map->cell_height, "render_order", info_render_order(map),
                     "stagger_axis", staggered ? (map->stagger_x ? "x" : "y") : NULL, "stagger_index",
                     staggered ? (map->stagger_even ? "even" : "odd") : NULL, "hex_side", map->hex_side, "skew_x",
                     map->skew_x, "skew_y", map->skew_y);
}

static json_t *report(const struct document *document, const char *path) {
    const twotri_map *map = document->map;
    const twotri_map_desc *desc = twotri_map_describe(map);
    twotri_memory memory = twotri_map_memory(map);
    char color[10];
    return json_pack("{so si si sb so so ss? so so so so so s{sI sI}}", "path", string(path), "width", desc->width,
                     "height", desc->height, "infinite", desc->infinite, "canvas", rect(twotri_map_canvas(map)), "grid",
                     grid(desc), "background", info_color(desc->background, color), "layers", layers(document),
                     "tilesets", tilesets(map), "levels", levels(document), "files", notes(map, TWOTRI_NOTE_FILE),
                     "warnings", notes(map, TWOTRI_NOTE_WARNING), "memory", "map_bytes", (json_int_t)memory.map_bytes,
                     "image_bytes", (json_int_t)memory.image_bytes);
}

static json_t *world_report(const struct document *document, const char *path) {
    json_t *maps = json_array();
    for (const struct document *part = document; part; part = part->next) {
        json_t *map = report(part, part->place->path);
        json_object_del(map, "files"); // The world has them, for all its maps.
        json_object_del(map, "warnings");
        if (json_object_set_new(map, "position", point(part->origin)) != 0) {
            json_decref(map);
            map = NULL;
        }
        maps = append(maps, map);
    }
    return json_pack("{so so so so so}", "path", string(path), "canvas", rect(document->canvas), "maps", maps, "files",
                     notes(document->map, TWOTRI_NOTE_FILE), "warnings", notes(document->map, TWOTRI_NOTE_WARNING));
}

// DEL is the one control character that Jansson leaves as it is.
static int write_out(const char *text, size_t size, void *user) {
    (void)user;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == 0x7F) {
            fputs("\\u007F", stdout);
        } else {
            putchar(text[i]);
        }
    }
    return 0;
}

bool info_print_json(const struct document *document, const char *path) {
    json_t *root = (document->place ? world_report : report)(document, path);
    size_t style = JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(12);
    bool printed = root && json_dump_callback(root, write_out, NULL, style) == 0;
    json_decref(root);
    putchar('\n');
    return printed;
}
