#include "load/tiled/object.h"

#include "base/numbers.h"
#include "load/io/path.h"
#include "load/parse/document.h"
#include "load/parse/properties.h"
#include "load/parse/value.h"
#include "load/state/memory.h"
#include "load/tiled/properties.h"

#include <math.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

/// Tiled's own choices.
enum { TEXT_SIZE = 16, FILL_ALPHA = 50 };
static const twotri_color shape_grey = {160, 160, 164, 255};

static void read_xml_points(struct load *load, const char *text, twotri_object *object) {
    size_t most = 0;
    for (const char *comma = strchr(text, ','); comma; comma = strchr(comma + 1, ',')) {
        most++;
    }
    twotri_point *points = NEW(load, most, twotri_point);
    object->points = points;
    for (text = skip_spaces(text); points && *text; text = skip_spaces(text)) {
        twotri_point point;
        if (!tti_parse_real(&text, &point.x) || *text++ != ',' || !tti_parse_real(&text, &point.y)) {
            (void)BROKEN(load, "points must be pairs of numbers, as in \"0,0 8,4\"");
            return;
        }
        points[object->point_count++] = point;
    }
}

static void read_points(struct load *load, const struct node *node, const struct node *shape, twotri_object *object) {
    if (shape->kind == NODE_ELEMENT) {
        read_xml_points(load, tti_node_text(load, shape, "points"), object);
        return;
    }
    const struct node *first = tti_node_first(load, node, "", shape->name);
    twotri_point *points = NEW(load, tti_node_length(first), twotri_point);
    object->points = points;
    FOR_EACH(point, load, points ? first : NULL) {
        points[object->point_count].x = tti_node_real(load, point, "x", 0);
        points[object->point_count++].y = tti_node_real(load, point, "y", 0);
    }
}

/// None of this is needed to draw the map, so what cannot be read is left at its default.
static void read_text_style(const struct node *text, twotri_object *object) {
    const struct node *size = tti_node_find(text, "pixelsize");
    const struct node *wrap = tti_node_find(text, "wrap");
    const char *words[] = {"color", "halign", "valign"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const struct node *word = tti_node_find(text, words[i]);
        words[i] = word && word->kind == NODE_TEXT ? word->text : "";
    }
    object->color = (twotri_color){0, 0, 0, 255};
    tti_parse_color(words[0], &object->color);
    int across = same(words[1], "center") + 2 * same(words[1], "right");
    int down = same(words[2], "center") + 2 * same(words[2], "bottom");
    object->text_alignment = (twotri_alignment)(TWOTRI_ALIGN_TOP_LEFT + 3 * down + across);
    if (!size || !tti_value_real(size, &object->text_size) || object->text_size <= 0) {
        object->text_size = TEXT_SIZE;
    }
    object->text_wraps = wrap && tti_value_flag(wrap, &object->text_wraps) && object->text_wraps;
}

/// Leaves the template's shape if the object names none.
static void read_shape(struct load *load, const struct node *node, twotri_object *object) {
    static const char *const names[] = {"", "ellipse", "capsule", "point", "polygon", "polyline", "text"};
    for (size_t i = TWOTRI_SHAPE_ELLIPSE; i < COUNT_OF(names); i++) {
        const struct node *shape = tti_node_find(node, names[i]);
        if (!shape || (shape->kind == NODE_BOOL && !shape->integer)) {
            continue;
        }
        object->shape = (twotri_shape)i;
        object->point_count = 0;
        if (i == TWOTRI_SHAPE_POLYGON || i == TWOTRI_SHAPE_POLYLINE) {
            read_points(load, node, shape, object);
        } else if (i == TWOTRI_SHAPE_TEXT) {
            object->text = shape->kind == NODE_ELEMENT ? shape->text : tti_node_text(load, shape, "text");
            read_text_style(shape, object);
        }
    }
}

static const char *or_inherited(const char *own, const char *inherited) {
    return *own ? own : inherited;
}

static void read_geometry(struct load *load, const struct node *node, twotri_object *object) {
    object->x = tti_node_real(load, node, "x", 0);
    object->y = tti_node_real(load, node, "y", 0);
    object->width = tti_node_real(load, node, "width", object->width);
    object->height = tti_node_real(load, node, "height", object->height);
    if (tti_node_find(node, "rotation")) {
        object->rotation = tti_node_real(load, node, "rotation", 0) * RADIANS_PER_DEGREE;
    }
    object->transparency = 1 - tti_node_fraction(load, node, "opacity", 1 - object->transparency);
    read_shape(load, node, object);
    double farthest = fmax(fmax(fabs(object->x), fabs(object->y)), fmax(fabs(object->width), fabs(object->height)));
    for (size_t i = 0; i < object->point_count; i++) {
        farthest = fmax(farthest, fmax(fabs(object->points[i].x), fabs(object->points[i].y)));
    }
    if (farthest > FARTHEST_PIXEL) {
        (void)BROKEN(load, "an object's position or size is out of range");
    }
}

static tiled_include_reader read_template;

/// What the object leaves out comes from its template, which it needs only if it is shown.
static void read_object(struct tiled *tiled, const struct node *node, bool shown, struct object_plan *plan) {
    struct load *load = tiled->load;
    load->place.line = node->line;
    const char *path = tti_node_text(load, node, "template");
    const struct deferred_error *deferred = NULL;
    const struct object_plan *base =
        *path ? tti_tiled_include(tiled, ASSET_DOCUMENT, tti_path_of_reference(load, path), read_template,
                                  shown && tti_node_flag(load, node, "visible", true) ? NULL : &deferred)
              : NULL;
    if (base) {
        *plan = *base;
        plan->inherited = base->object.properties;
    }
    twotri_object *object = &plan->object;
    object->id = tti_node_int32(load, node, "id", INT32_MIN, INT32_MAX);
    object->name = or_inherited(tti_node_text(load, node, "name"), object->name);
    object->class_name = or_inherited(tti_tiled_read_class(load, node), object->class_name);
    object->properties = tti_tiled_read_properties(load, node);
    object->hidden = !tti_node_flag(load, node, "visible", !object->hidden);
    twotri_tile tile = (twotri_tile)tti_node_integer(load, node, "gid", 0, INT32_MIN, UINT32_MAX);
    if (tile) {
        object->tile = tile;
        plan->tileset = NULL;
    }
    if (load->failed) {
        return;
    }
    read_geometry(load, node, object);
    if (load->failed && load->error.code == TWOTRI_ERROR_FORMAT) {
        char outcome[40];
        (void)snprintf(outcome, sizeof outcome, "object %ld is left out", (long)object->id);
        plan->left_out = tti_defer_error(load, outcome) != NULL;
    }
    tti_plan_reserve_object(load, plan, base ? base->bytes : 0);
}

static void *read_template(struct tiled *tiled, struct asset *asset, const struct file_name *name) {
    struct load *load = tiled->load;
    const struct node *root = tti_document_of(load, asset, name);
    tti_allow_deferring(load);
    const struct node *node = tti_node_find(root, "object");
    const struct node *tileset = tti_node_find(root, "tileset");
    struct object_plan *plan = tti_tiled_expect(load, root, "template") ? NEW(load, 1, struct object_plan) : NULL;
    if (!plan || !node) {
        (void)BROKEN(load, "the template has no object");
        return NULL;
    }
    read_object(tiled, node, true, plan);
    plan->object.properties = tti_properties_merge(load, plan->object.properties, plan->inherited, false);
    int64_t id = plan->object.tile & TWOTRI_TILE_ID_MASK;
    if (id && !plan->tileset) {
        int64_t first_id = tti_node_integer(load, tileset, "firstgid", 1, 1, TWOTRI_TILE_ID_MASK);
        if (!tileset || id < first_id) {
            (void)BROKEN(load, "the template has no tileset for its tile %lu", (unsigned long)id);
            return NULL;
        }
        plan->tileset = NEW(load, 1, struct template_tileset);
        if (plan->tileset) {
            *plan->tileset = (struct template_tileset){.node = tileset, .file = name->path};
        }
        plan->object.tile -= (twotri_tile)(first_id - 1);
    }
    return plan;
}

struct object_plan *tti_tiled_read_objects(struct tiled *tiled, const struct node *group, bool shown, size_t *count) {
    struct load *load = tiled->load;
    const struct node *first = tti_node_first(load, group, "object", "objects");
    struct object_plan *objects = NEW(load, tti_node_length(first), struct object_plan);
    twotri_color color = shape_grey;
    tti_parse_color(tti_node_text(load, group, "color"), &color);
    FOR_EACH(node, load, objects ? first : NULL) {
        struct object_plan *plan = memset(&objects[*count], 0, sizeof *plan);
        read_object(tiled, node, shown, plan);
        if (plan->object.shape != TWOTRI_SHAPE_TEXT) {
            plan->object.color = plan->object.fill = color;
            plan->object.fill.a = FILL_ALPHA;
        }
        *count += !plan->left_out;
    }
    return objects;
}
