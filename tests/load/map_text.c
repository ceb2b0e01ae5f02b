// A map as lines of text. Values that are zero or empty are left out.
#include "helpers.h"

static const char *number(const char *label, double value) {
    return value != 0 ? text(" %s=%g", label, value) : "";
}

static const char *pair(const char *label, double x, double y) {
    return x != 0 || y != 0 ? text(" %s=%g,%g", label, x, y) : "";
}

static const char *flag(const char *label, bool set) {
    return set ? text(" %s", label) : "";
}

static const char *color_text(twotri_color color) {
    return text("rgba(%d,%d,%d,%d)", color.r, color.g, color.b, color.a);
}

static const char *area_text(twotri_area area) {
    return area.width ? text(" source=%d,%d,%dx%d", area.x, area.y, area.width, area.height) : "";
}

static const char *properties_text(twotri_properties properties);

static const char *value_text(const twotri_property *property) {
    switch (property->type) {
    case TWOTRI_PROPERTY_STRING:
        return text("'%s'", property->string);
    case TWOTRI_PROPERTY_INT:
        return text("%lld", (long long)property->integer);
    case TWOTRI_PROPERTY_FLOAT:
        return text("float(%g)", property->number);
    case TWOTRI_PROPERTY_BOOL:
        return property->boolean ? "true" : "false";
    case TWOTRI_PROPERTY_COLOR:
        return color_text(property->color);
    case TWOTRI_PROPERTY_FILE:
        return text("file(%s)", property->string);
    case TWOTRI_PROPERTY_OBJECT:
        return text("object(%lld,%s)", (long long)property->integer, property->string);
    case TWOTRI_PROPERTY_CLASS:
        return text("{%s }", properties_text(property->members));
    case TWOTRI_PROPERTY_LIST:
        return text("[%s ]", properties_text(property->members));
    default:
        return "null";
    }
}

static const char *properties_text(twotri_properties properties) {
    const char *line = "";
    for (size_t i = 0; i < properties.count; i++) {
        const twotri_property *item = &properties.items[i];
        line = text("%s %s%s%s%s", line, item->name, *item->name ? ":" : "", item->class_name, value_text(item));
    }
    return line;
}

static const char *title(const char *kind, const char *name, const char *class_name) {
    return text("%s%s%s", kind, *name ? text(" '%s'", name) : "", *class_name ? text(" class=%s", class_name) : "");
}

static const char *style_text(twotri_style style) {
    return text("%s%s%s%s%s", flag("hidden", style.hidden), number("transparency", style.transparency),
                style.has_tint ? text(" tint=%s", color_text(style.tint)) : "",
                pair("offset", style.offset.x, style.offset.y),
                pair("lag", style.parallax_lag.x, style.parallax_lag.y));
}

static const char *object_text(const twotri_object *object) {
    static const char *const shapes[] = {"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"};
    const char *points = "";
    for (size_t i = 0; i < object->point_count; i++) {
        points = text("%s (%g,%g)", points, object->points[i].x, object->points[i].y);
    }
    return text("%s%s%s%s%s%s%s%s%s%s%s\n", title(shapes[object->shape], object->name, object->class_name),
                number("id", object->id), pair("at", object->x, object->y), pair("size", object->width, object->height),
                number("rotation", object->rotation), number("transparency", object->transparency),
                object->tile ? text(" tile=%#x", object->tile) : "", flag("hidden", object->hidden), points,
                flag(object->text, *object->text), properties_text(object->properties));
}

static const char *tile_text(const twotri_tileset *tileset, uint32_t id) {
    twotri_tile_desc tile;
    assert_true(twotri_tileset_get_tile(tileset, id, &tile));
    const char *line = text("%s%s", title("", "", tile.class_name), properties_text(tile.properties));
    line = text("%s%s", twotri_tileset_describe(tileset)->columns ? "" : area_text(tile.source), line);
    for (size_t i = 0; i < tile.frame_count; i++) {
        line = text("%s frame=%u,%u", line, tile.frames[i].id, tile.frames[i].milliseconds);
    }
    line = *line || tile.shape_count ? text("tile %u%s\n", id, line) : "";
    for (size_t i = 0; i < tile.shape_count; i++) {
        line = text("%s%s", line, object_text(&tile.shapes[i]));
    }
    return line;
}

static const char *tileset_text(const twotri_tileset *tileset, uint32_t first_id) {
    const twotri_tileset_desc *desc = twotri_tileset_describe(tileset);
    size_t count = twotri_tileset_tile_count(tileset);
    const char *lines =
        text("%s first=%u tiles=%d%s%s%s%s%s%s\n", title("tileset", desc->name, desc->class_name), first_id, (int)count,
             pair("size", desc->tile_width, desc->tile_height), pair("offset", desc->offset_x, desc->offset_y),
             number("alignment", desc->object_alignment), flag("fit", desc->fit_to_cell),
             flag("aspect", desc->keep_aspect), properties_text(desc->properties));
    for (size_t i = 0; i < count; i++) {
        lines = text("%s%s", lines, tile_text(tileset, twotri_tileset_tile_id(tileset, i)));
    }
    return lines;
}

static int by_position(const void *a, const void *b) {
    const twotri_area *first = a;
    const twotri_area *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

static const char *cells_text(const twotri_map *map, int layer) {
    size_t count = twotri_map_chunks(map, layer, NULL, 0);
    twotri_area *chunks = kept(count * sizeof *chunks);
    twotri_map_chunks(map, layer, chunks, count);
    qsort(chunks, count, sizeof *chunks, by_position);
    const char *line = "";
    for (const twotri_area *chunk = chunks; chunk < chunks + count; chunk++) {
        for (int32_t i = 0; i < chunk->width * chunk->height; i++) {
            twotri_cell at = {chunk->x + i % chunk->width, chunk->y + i / chunk->width};
            twotri_tile tile = twotri_map_tile(map, layer, at.x, at.y);
            int32_t value = twotri_map_value(map, layer, at.x, at.y);
            if (tile || value) {
                line = text("%s %d,%d=%x%s", line, at.x, at.y, tile, value ? text("/%d", value) : "");
            }
        }
    }
    count = twotri_map_loose_tiles(map, layer, NULL, 0);
    twotri_loose_tile *loose = kept(count * sizeof *loose);
    twotri_map_loose_tiles(map, layer, loose, count);
    for (size_t i = 0; i < count; i++) {
        line = text("%s loose(%d,%d=%x%s)", line, loose[i].x, loose[i].y, loose[i].tile,
                    number("transparency", loose[i].transparency));
    }
    return *line ? text("cells%s\n", line) : "";
}

static const char *layer_text(const twotri_map *map, int layer) {
    static const char *const kinds[] = {"tiles", "objects", "image"};
    const twotri_layer_desc *desc = twotri_map_layer(map, layer);
    const char *lines =
        text("%s%s%s%s%s%s%s%s%s%s%s\n%s", title(kinds[desc->kind], desc->name, desc->class_name),
             number("group", desc->group), style_text(desc->style), number("blend", desc->blend),
             pair("wrap", desc->wrap_x, desc->wrap_y), flag("by-index", desc->index_order),
             number("cell", desc->cell_width), flag("pictured", desc->image), area_text(desc->source),
             pair("scale", desc->scale.x, desc->scale.y), properties_text(desc->properties), cells_text(map, layer));
    for (size_t i = 0; i < twotri_map_object_count(map, layer); i++) {
        lines = text("%s%s", lines, object_text(twotri_map_object(map, layer, i)));
    }
    return lines;
}

const char *map_text(const twotri_map *map) {
    static const char *const grids[] = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    const twotri_map_desc *desc = twotri_map_describe(map);
    const char *lines =
        text("%s %dx%d of %dx%d%s%s%s%s%s%s%s%s\nproperties%s\n",
             title(grids[desc->orientation], desc->name, desc->class_name), desc->width, desc->height, desc->cell_width,
             desc->cell_height, flag("infinite", desc->infinite), number("order", desc->render_order),
             flag("stagger-x", desc->stagger_x), flag("even", desc->stagger_even), number("side", desc->hex_side),
             pair("skew", desc->skew_x, desc->skew_y), pair("origin", desc->parallax_origin.x, desc->parallax_origin.y),
             flag(color_text(desc->background), desc->background.a), properties_text(desc->properties));
    uint32_t first_id = 0;
    for (size_t i = 0; twotri_map_tileset(map, i, &first_id); i++) {
        lines = text("%s%s", lines, tileset_text(twotri_map_tileset(map, i, NULL), first_id));
    }
    for (int i = 1; twotri_map_group(map, i); i++) {
        const twotri_group_desc *group = twotri_map_group(map, i);
        lines = text("%s%s%s%s%s\n", lines, title("group", group->name, group->class_name),
                     number("parent", group->parent), style_text(group->style), properties_text(group->properties));
    }
    for (int layer = 0; layer < (int)twotri_map_layer_count(map); layer++) {
        lines = text("%s%s", lines, layer_text(map, layer));
    }
    return lines;
}
