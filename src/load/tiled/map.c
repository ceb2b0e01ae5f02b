#include "load/tiled/map.h"

#include "load/parse/value.h"
#include "load/state/memory.h"
#include "load/tiled/classes.h"
#include "load/tiled/object.h"
#include "load/tiled/properties.h"
#include "load/tiled/tileset.h"

static enum cell_encoding read_encoding(struct load *load, const struct node *node) {
    static const char *const encodings[] = {"csv", "base64"};
    static const char *const compressions[] = {"", "zlib", "gzip", "zstd"};
    static const enum cell_encoding results[] = {CELLS_BASE64, CELLS_DEFLATE, CELLS_DEFLATE, CELLS_ZSTD};
    size_t encoding = tti_node_choice(load, node, "encoding", encodings, COUNT_OF(encodings));
    size_t compression = tti_node_choice(load, node, "compression", compressions, COUNT_OF(compressions));
    if (encoding == 0) {
        return CELLS_CSV;
    }
    if (encoding == COUNT_OF(encodings) || compression == COUNT_OF(compressions)) {
        const char *name = encoding == COUNT_OF(encodings) ? "encoding" : "compression";
        (void)REFUSE(load, TWOTRI_ERROR_UNSUPPORTED, "unknown %s \"%.40s\"", name, tti_node_text(load, node, name));
        return CELLS_CSV;
    }
    return results[compression];
}

static void plan_cells(struct load *load, struct layer_plan *layer, const struct node *data, struct cells_plan cells) {
    tti_cells_take(load, data, &cells);
    layer->cells[layer->cells_count++] = cells;
    tti_plan_reserve_cells(load, layer, cells.area);
}

static twotri_area read_area(struct load *load, const struct node *node, twotri_area fallback) {
    twotri_area area;
    area.x = tti_node_int32(load, node, "x", -TWOTRI_MAX_CELL, TWOTRI_MAX_CELL - 1);
    area.y = tti_node_int32(load, node, "y", -TWOTRI_MAX_CELL, TWOTRI_MAX_CELL - 1);
    area.width = (int32_t)tti_node_integer(load, node, "width", fallback.width, 0, TWOTRI_MAX_CELL);
    area.height = (int32_t)tti_node_integer(load, node, "height", fallback.height, 0, TWOTRI_MAX_CELL);
    return area;
}

static void read_cells(struct tiled *tiled, const struct node *node, struct layer_plan *layer) {
    struct load *load = tiled->load;
    const twotri_map_desc *map = &tiled->plan->desc;
    bool xml = node->kind == NODE_ELEMENT;
    const struct node *data = xml ? tti_node_first(load, node, "data", "") : tti_node_find(node, "data");
    const struct node *chunks = tti_node_first(load, xml ? data : node, "chunk", "chunks");
    twotri_area area = read_area(load, node, (twotri_area){.width = map->width, .height = map->height});
    struct cells_plan cells = {.area = area, .encoding = read_encoding(load, xml ? data : node)};
    layer->cells = NEW(load, chunks ? tti_node_length(chunks) : 1, struct cells_plan);
    if (!layer->cells) {
        return;
    }
    FOR_EACH(chunk, load, chunks) {
        load->place.line = chunk->line;
        cells.area = read_area(load, chunk, (twotri_area){0});
        cells.area.x += area.x;
        cells.area.y += area.y;
        plan_cells(load, layer, xml ? chunk : tti_node_find(chunk, "data"), cells);
    }
    bool blank = !data || (node_has_text(data) && !*skip_spaces(data->text));
    bool empty = blank && (map->infinite || xml);
    if (!chunks && !empty) {
        plan_cells(load, layer, data, cells);
    } else if (!chunks && !map->infinite && *tti_node_text(load, data, "encoding")) {
        tti_warn(load, "its data has no cells, so it is empty");
    }
}

static twotri_style read_style(struct load *load, const struct node *node) {
    twotri_style style = {.hidden = !tti_node_flag(load, node, "visible", true)};
    const char *tint = tti_node_text(load, node, "tintcolor");
    style.has_tint = *tint == '#' && tti_parse_color(tint, &style.tint);
    style.transparency = 1 - tti_node_fraction(load, node, "opacity", 1);
    style.offset.x = tti_node_real(load, node, "offsetx", 0);
    style.offset.y = tti_node_real(load, node, "offsety", 0);
    style.parallax_lag.x = 1 - tti_node_real(load, node, "parallaxx", 1);
    style.parallax_lag.y = 1 - tti_node_real(load, node, "parallaxy", 1);
    return style;
}

static twotri_blend read_blend(struct load *load, const struct node *node) {
    static const char *const modes[] = {"normal",     "add",        "multiply",    "screen",     "overlay",
                                        "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                        "soft-light", "difference", "exclusion"};
    size_t mode = tti_node_choice(load, node, "mode", modes, COUNT_OF(modes));
    if (mode == COUNT_OF(modes)) {
        tti_warn(load, "the blend mode \"%.40s\" is drawn as normal", tti_node_text(load, node, "mode"));
    }
    return (twotri_blend)(mode % COUNT_OF(modes));
}

static void read_image_layer(struct tiled *tiled, const struct node *node, struct layer_plan *layer) {
    struct load *load = tiled->load;
    twotri_point *offset = &layer->desc.style.offset;
    if (node->kind == NODE_ELEMENT && offset->x == 0 && offset->y == 0) { // Where Tiled kept it before 0.15.
        offset->x = tti_node_real(load, node, "x", 0);
        offset->y = tti_node_real(load, node, "y", 0);
    }
    layer->desc.wrap_x = tti_node_flag(load, node, "repeatx", false);
    layer->desc.wrap_y = tti_node_flag(load, node, "repeaty", false);
    const struct deferred_error *deferred = NULL;
    layer->image = tti_tiled_read_image(tiled, node, true, layer->shown ? NULL : &deferred);
}

static void read_template_tileset(struct tiled *tiled, struct template_tileset *tileset) {
    if (tileset && !tileset->plan) {
        struct place outer = tiled->load->place;
        tiled->load->place = (struct place){.file = tileset->file};
        tileset->plan = tti_tiled_read_tileset(tiled, tileset->node);
        tiled->load->place = outer;
    }
}

static void read_object_layer(struct tiled *tiled, const struct node *node, struct layer_plan *layer) {
    layer->desc.index_order = same(tti_node_text(tiled->load, node, "draworder"), "index");
    layer->objects = tti_tiled_read_objects(tiled, node, layer->shown, &layer->object_count);
    for (size_t i = 0; i < layer->object_count && !tiled->load->failed; i++) {
        read_template_tileset(tiled, layer->objects[i].tileset);
        const twotri_object *object = &layer->objects[i].object;
        if (layer->shown && object->shape == TWOTRI_SHAPE_TEXT && !object->hidden && tiled->text_count++ == 0) {
            tiled->first_text = layer->place;
        }
    }
}

static void read_layers(struct tiled *tiled, const struct node *parent, int group, bool shown);

static void read_layer(struct tiled *tiled, const struct node *node, size_t kind, int group, bool shown) {
    struct load *load = tiled->load;
    twotri_layer_desc desc = {.name = load->place.name, .group = group};
    desc.class_name = tti_node_text(load, node, "class");
    desc.properties = tti_class_apply(load, desc.class_name, CLASS_OF_LAYER, tti_tiled_read_properties(load, node));
    desc.style = read_style(load, node);
    shown = shown && !desc.style.hidden;
    if (kind > TWOTRI_IMAGE_LAYER) {
        twotri_group_desc own = {desc.name, desc.class_name, desc.properties, group, desc.style};
        read_layers(tiled, node, tti_plan_add_group(load, tiled->plan, &own), shown);
        return;
    }
    desc.kind = (twotri_layer_kind)kind;
    desc.blend = read_blend(load, node);
    struct layer_plan *layer = tti_plan_add_layer(load, tiled->plan, &desc);
    if (!layer) {
        return;
    }
    layer->shown = shown;
    if (kind == TWOTRI_TILE_LAYER) {
        read_cells(tiled, node, layer);
    } else if (kind == TWOTRI_OBJECT_LAYER) {
        read_object_layer(tiled, node, layer);
    } else {
        read_image_layer(tiled, node, layer);
    }
}

static void read_layers(struct tiled *tiled, const struct node *parent, int group, bool shown) {
    static const char *const xml_kinds[] = {"layer", "objectgroup", "imagelayer", "group"};
    static const char *const json_kinds[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    struct load *load = tiled->load;
    bool xml = parent->kind == NODE_ELEMENT;
    const struct node *first = xml ? parent->child : tti_node_first(load, parent, "", "layers");
    for (const struct node *node = first; node && !load->failed; node = node->next) {
        size_t kind = xml ? 0 : tti_node_choice(load, node, "type", json_kinds, COUNT_OF(json_kinds));
        while (xml && kind < COUNT_OF(xml_kinds) &&
               !(node->kind == NODE_ELEMENT && same(node->name, xml_kinds[kind]))) {
            kind++;
        }
        if (xml && kind == COUNT_OF(xml_kinds)) {
            continue;
        }
        load->place = (struct place){
            .file = load->place.file, .line = node->line, .kind = "layer", .name = tti_node_text(load, node, "name")};
        if (kind < COUNT_OF(json_kinds)) {
            read_layer(tiled, node, kind, group, shown);
        } else {
            tti_warn(load, "a layer of type \"%.40s\" is not drawn", tti_node_text(load, node, "type"));
        }
    }
}

bool tti_tiled_is_map(struct load *load, const struct node *root) {
    const char *type = root->kind == NODE_ELEMENT ? root->name : tti_node_text(load, root, "type");
    return same(type, "map") || (!*type && tti_node_find(root, "layers"));
}

void tti_tiled_read_grid(struct load *load, const struct node *root, twotri_map_desc *desc) {
    static const char *const orientations[] = {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up"};
    size_t orientation = tti_node_choice(load, root, "orientation", orientations, COUNT_OF(orientations));
    if (orientation == COUNT_OF(orientations)) {
        (void)REFUSE(load, TWOTRI_ERROR_UNSUPPORTED, "unknown orientation \"%.40s\"",
                     tti_node_text(load, root, "orientation"));
    }
    desc->orientation = (twotri_orientation)(orientation % COUNT_OF(orientations));
    size_t order = tti_node_choice(load, root, "renderorder", orders, COUNT_OF(orders));
    desc->render_order = (twotri_render_order)(order % COUNT_OF(orders));
    desc->infinite = tti_node_flag(load, root, "infinite", false);
    desc->width = tti_node_int32(load, root, "width", !desc->infinite, TWOTRI_MAX_CELL);
    desc->height = tti_node_int32(load, root, "height", !desc->infinite, TWOTRI_MAX_CELL);
    desc->cell_width = tti_node_int32(load, root, "tilewidth", 1, TWOTRI_MAX_SIDE);
    desc->cell_height = tti_node_int32(load, root, "tileheight", 1, TWOTRI_MAX_SIDE);
    desc->stagger_x = same(tti_node_text(load, root, "staggeraxis"), "x");
    desc->stagger_even = same(tti_node_text(load, root, "staggerindex"), "even");
    if (desc->orientation == TWOTRI_HEXAGONAL) {
        desc->hex_side = tti_node_int32(load, root, "hexsidelength", 0, TWOTRI_MAX_SIDE);
    }
    desc->skew_x = tti_node_int32(load, root, "skewx", -TWOTRI_MAX_SIDE, TWOTRI_MAX_SIDE);
    desc->skew_y = tti_node_int32(load, root, "skewy", -TWOTRI_MAX_SIDE, TWOTRI_MAX_SIDE);
}

void tti_tiled_read_map(struct load *load, const struct node *root, struct map_plan *plan) {
    struct tiled tiled = {.load = load, .plan = plan};
    twotri_map_desc *desc = &plan->desc;
    plan->place = load->place;
    tti_classes_read(load);
    tti_tiled_read_grid(load, root, desc);
    desc->class_name = tti_node_text(load, root, "class");
    desc->properties = tti_class_apply(load, desc->class_name, CLASS_OF_MAP, tti_tiled_read_properties(load, root));
    desc->parallax_origin.x = tti_node_real(load, root, "parallaxoriginx", 0);
    desc->parallax_origin.y = tti_node_real(load, root, "parallaxoriginy", 0);
    tti_parse_color(tti_node_text(load, root, "backgroundcolor"), &desc->background);
    FOR_EACH(node, load, tti_node_first(load, root, "tileset", "tilesets")) {
        struct tileset_use_plan use = {.tileset = tti_tiled_read_tileset(&tiled, node)};
        use.first_id = (uint32_t)tti_node_integer(load, node, "firstgid", 1, 1, TWOTRI_TILE_ID_MASK);
        tti_plan_use_tileset(load, plan, use);
    }
    read_layers(&tiled, root, 0, true);
    if (tiled.text_count > 0 && !load->options.host_draws_text) {
        load->place = tiled.first_text;
        tti_warn(load, "text objects are not drawn (%zu in the map)", tiled.text_count);
    }
}
