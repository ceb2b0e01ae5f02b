// Maps, their tilesets, layers and cells, for JavaScript.
#include "objects.h"

EXPORT("createMap")
twotri_map *js_create_map(int32_t width, int32_t height, int32_t cell_width, int32_t cell_height, bool infinite,
                          twotri_orientation orientation, int32_t hex_side, bool stagger_x, bool stagger_even) {
    twotri_map_desc desc = {.width = width,
                            .height = height,
                            .cell_width = cell_width,
                            .cell_height = cell_height,
                            .infinite = infinite,
                            .orientation = orientation,
                            .hex_side = hex_side,
                            .stagger_x = stagger_x,
                            .stagger_even = stagger_even};
    return twotri_map_create(&desc, &js_error);
}

EXPORT("destroyMap") void js_destroy_map(twotri_map *map) {
    twotri_map_destroy(map);
}

EXPORT("describeMap") void js_describe_map(const twotri_map *map) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    open_object(NULL);
    put_labels(desc->name, desc->class_name, desc->properties);
    put_number("width", desc->width);
    put_number("height", desc->height);
    put_number("cellWidth", desc->cell_width);
    put_number("cellHeight", desc->cell_height);
    put_boolean("infinite", desc->infinite);
    put_number("orientation", desc->orientation);
    put_color("background", desc->background);
    put_number("layerCount", twotri_map_layer_count(map));
    put_number("groupCount", twotri_map_group_count(map));
    open_list("warnings");
    for (size_t i = 0; twotri_map_note(map, TWOTRI_NOTE_WARNING, i); i++) {
        put_string(NULL, twotri_map_note(map, TWOTRI_NOTE_WARNING, i));
    }
    close_value();
    close_value();
}

EXPORT("mapBounds") void js_map_bounds(const twotri_map *map) {
    put_rect(NULL, twotri_map_canvas(map));
}

EXPORT("addTileset")
bool js_add_tileset(twotri_map *map, const twotri_image *image, const char *name, int32_t tile_width,
                    int32_t tile_height, int32_t margin, int32_t spacing) {
    twotri_tileset_desc desc = {.name = name,
                                .image = image,
                                .tile_width = tile_width,
                                .tile_height = tile_height,
                                .margin = margin,
                                .spacing = spacing};
    twotri_tileset *tileset = twotri_tileset_create(&desc, &js_error);
    bool added = tileset && twotri_map_add_tileset(map, tileset, 0, &js_error);
    twotri_tileset_destroy(tileset);
    return added;
}

EXPORT("describeTilesets") void js_describe_tilesets(const twotri_map *map) {
    for (size_t i = 0; i < twotri_map_tileset_count(map); i++) {
        uint32_t first_id;
        const twotri_tileset *tileset = twotri_map_tileset(map, i, &first_id);
        const twotri_tileset_desc *desc = twotri_tileset_describe(tileset);
        open_object(NULL);
        put_labels(desc->name, desc->class_name, desc->properties);
        put_number("firstTile", first_id);
        put_number("tileCount", twotri_tileset_tile_count(tileset));
        put_number("tileWidth", desc->tile_width);
        put_number("tileHeight", desc->tile_height);
        close_value();
    }
}

/// Puts nothing if there is no such tile.
EXPORT("describeTile") void js_describe_tile(const twotri_map *map, twotri_tile tile) {
    uint32_t id;
    twotri_tile_desc desc;
    const twotri_tileset *tileset = twotri_map_find_tile(map, tile, &id);
    if (!tileset || !twotri_tileset_get_tile(tileset, id, &desc)) {
        return;
    }
    open_object(NULL);
    put_number("firstTile", (tile & TWOTRI_TILE_ID_MASK) - id);
    put_number("id", id);
    put_string("className", desc.class_name);
    put_properties("properties", desc.properties);
    put_number("width", desc.source.width);
    put_number("height", desc.source.height);
    open_list("shapes");
    for (size_t i = 0; i < desc.shape_count; i++) {
        put_object(&desc.shapes[i]);
    }
    close_value();
    close_value();
}

static void put_style(twotri_style style) {
    open_object("style");
    put_boolean("visible", !style.hidden);
    put_number("opacity", 1 - style.transparency);
    put_color("tint", style.has_tint ? style.tint : color_of(UINT32_MAX));
    put_point("offset", style.offset);
    put_point("parallax", (twotri_point){1 - style.parallax_lag.x, 1 - style.parallax_lag.y});
    close_value();
}

EXPORT("describeLayer") void js_describe_layer(const twotri_map *map, size_t position) {
    int layer = twotri_map_layer_at(map, position);
    const twotri_layer_desc *desc = twotri_map_layer(map, layer);
    open_object(NULL);
    put_labels(desc->name, desc->class_name, desc->properties);
    put_number("number", layer);
    put_number("kind", desc->kind);
    put_number("group", desc->group);
    put_number("blend", desc->blend);
    put_style(desc->style);
    close_value();
}

EXPORT("describeGroup") void js_describe_group(const twotri_map *map, int group) {
    const twotri_group_desc *desc = twotri_map_group(map, group);
    open_object(NULL);
    put_labels(desc->name, desc->class_name, desc->properties);
    put_number("number", group);
    put_number("group", desc->parent);
    put_style(desc->style);
    close_value();
}

EXPORT("setStyle")
bool js_set_style(twotri_map *map, bool is_group, int number, bool visible, double opacity, uint32_t tint,
                  double offset_x, double offset_y, double parallax_x, double parallax_y) {
    twotri_style style = {.hidden = !visible,
                          .transparency = 1 - opacity,
                          .has_tint = tint != UINT32_MAX,
                          .tint = color_of(tint),
                          .offset = {offset_x, offset_y},
                          .parallax_lag = {1 - parallax_x, 1 - parallax_y}};
    if (is_group) {
        twotri_group_desc desc = *twotri_map_group(map, number);
        desc.style = style;
        return twotri_map_set_group(map, number, &desc, &js_error);
    }
    twotri_layer_desc desc = *twotri_map_layer(map, number);
    desc.style = style;
    return twotri_map_set_layer(map, number, &desc, &js_error);
}

EXPORT("setBlend") bool js_set_blend(twotri_map *map, int layer, twotri_blend blend) {
    twotri_layer_desc desc = *twotri_map_layer(map, layer);
    desc.blend = blend;
    return twotri_map_set_layer(map, layer, &desc, &js_error);
}

EXPORT("addLayer") bool js_add_layer(twotri_map *map, const char *name, twotri_layer_kind kind) {
    return twotri_map_add_layer(map, &(twotri_layer_desc){.name = name, .kind = kind}, NULL, &js_error);
}

EXPORT("getTile") twotri_tile js_get_tile(const twotri_map *map, int layer, int32_t x, int32_t y) {
    return twotri_map_tile(map, layer, x, y);
}

EXPORT("setTile") bool js_set_tile(twotri_map *map, int layer, int32_t x, int32_t y, twotri_tile tile) {
    return twotri_map_set_tile(map, layer, x, y, tile, &js_error);
}

EXPORT("getTiles")
bool js_get_tiles(const twotri_map *map, int layer, int32_t x, int32_t y, int32_t width, int32_t height,
                  twotri_tile *tiles) {
    return twotri_map_get_tiles(map, layer, (twotri_area){x, y, width, height}, tiles, &js_error);
}

EXPORT("setTiles")
bool js_set_tiles(twotri_map *map, int layer, int32_t x, int32_t y, int32_t width, int32_t height,
                  const twotri_tile *tiles) {
    return twotri_map_set_tiles(map, layer, (twotri_area){x, y, width, height}, tiles, &js_error);
}

EXPORT("fill")
bool js_fill(twotri_map *map, int layer, int32_t x, int32_t y, int32_t width, int32_t height, twotri_tile tile) {
    return twotri_map_fill(map, layer, (twotri_area){x, y, width, height}, tile, &js_error);
}

EXPORT("setTint") bool js_set_tint(twotri_map *map, int layer, int32_t x, int32_t y, uint32_t tint) {
    return twotri_map_set_tint(map, layer, x, y, color_of(tint), &js_error);
}

EXPORT("getValue") int32_t js_get_value(const twotri_map *map, int layer, int32_t x, int32_t y) {
    return twotri_map_value(map, layer, x, y);
}

EXPORT("setValue") bool js_set_value(twotri_map *map, int layer, int32_t x, int32_t y, int32_t value) {
    return twotri_map_set_value(map, layer, x, y, value, &js_error);
}

EXPORT("cellAt") void js_cell_at(const twotri_map *map, int layer, double x, double y) {
    twotri_cell cell = twotri_map_cell_at(map, layer, (twotri_point){x, y});
    put_point(NULL, (twotri_point){cell.x, cell.y});
}

EXPORT("cellCenter") void js_cell_center(const twotri_map *map, int layer, int32_t x, int32_t y) {
    put_point(NULL, twotri_map_cell_center(map, layer, (twotri_cell){x, y}));
}

EXPORT("cellOutline") void js_cell_outline(const twotri_map *map, int layer, int32_t x, int32_t y) {
    twotri_point corners[6];
    size_t count = twotri_map_cell_outline(map, layer, (twotri_cell){x, y}, corners);
    for (size_t i = 0; i < count; i++) {
        put_point(NULL, corners[i]);
    }
}
