#include "load/tiled/object.h"

#include "load/build/object.h"
#include "load/io/path.h"
#include "load/parse/document.h"
#include "load/parse/value.h"
#include "load/state/memory.h"
#include "load/tiled/properties.h"

#include <math.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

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
        }
    }
}

static const char *or_inherited(const char *own, const char *inherited) {
    return *own ? own : inherited;
}

static tiled_include_reader read_template;

/// What the object leaves out comes from its template.
static void read_object(struct tiled *tiled, const struct node *node, struct object_plan *plan) {
    struct load *load = tiled->load;
    load->place.line = node->line;
    const char *path = tti_node_text(load, node, "template");
    const struct object_plan *base =
        *path ? tti_tiled_include(tiled, ASSET_DOCUMENT, tti_path_of_reference(load, path), read_template) : NULL;
    if (base) {
        *plan = *base;
        plan->inherited = base->object.properties;
    }
    twotri_object *object = &plan->object;
    object->id = tti_node_int32(load, node, "id", INT32_MIN, INT32_MAX);
    object->name = or_inherited(tti_node_text(load, node, "name"), object->name);
    object->class_name = or_inherited(tti_tiled_read_class(load, node), object->class_name);
    object->properties = tti_tiled_read_properties(load, node);
    object->x = tti_node_real(load, node, "x", 0);
    object->y = tti_node_real(load, node, "y", 0);
    object->width = tti_node_real(load, node, "width", object->width);
    object->height = tti_node_real(load, node, "height", object->height);
    if (tti_node_find(node, "rotation")) {
        object->rotation = tti_node_real(load, node, "rotation", 0) * RADIANS_PER_DEGREE;
    }
    object->transparency = 1 - tti_node_fraction(load, node, "opacity", 1 - object->transparency);
    object->hidden = !tti_node_flag(load, node, "visible", !object->hidden);
    twotri_tile tile = (twotri_tile)tti_node_integer(load, node, "gid", 0, 0, UINT32_MAX);
    if (tile) {
        object->tile = tile;
        plan->tileset = NULL;
    }
    read_shape(load, node, object);
    tti_plan_reserve_object(load, plan, base ? base->bytes : 0);
}

static void *read_template(struct tiled *tiled, struct asset *asset, const struct file_name *name) {
    struct load *load = tiled->load;
    const struct node *root = tti_document_of(load, asset, name);
    const struct node *node = tti_node_find(root, "object");
    const struct node *tileset = tti_node_find(root, "tileset");
    struct object_plan *plan = tti_tiled_expect(load, root, "template") ? NEW(load, 1, struct object_plan) : NULL;
    if (!plan || !node) {
        (void)BROKEN(load, "the template has no object");
        return NULL;
    }
    read_object(tiled, node, plan);
    plan->object = tti_build_object(load, plan);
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

struct object_plan *tti_tiled_read_objects(struct tiled *tiled, const struct node *group, size_t *count) {
    struct load *load = tiled->load;
    const struct node *first = tti_node_first(load, group, "object", "objects");
    struct object_plan *objects = NEW(load, tti_node_length(first), struct object_plan);
    FOR_EACH(node, load, objects ? first : NULL) {
        read_object(tiled, node, &objects[(*count)++]);
    }
    return objects;
}
