#include "load/ldtk/level.h"

#include "base/numbers.h"
#include "load/io/path.h"
#include "load/ldtk/entities.h"
#include "load/ldtk/fields.h"
#include "load/ldtk/int_grid.h"
#include "load/ldtk/tiles.h"
#include "load/parse/document.h"
#include "load/parse/value.h"
#include "load/state/memory.h"

struct level {
    const struct ldtk_level *entry;
    const struct node *node; ///< In the project, or the root of the level's own file.
    struct place place;
    int group; ///< 0 unless it is part of a world.
};

static twotri_area area_in_map(const struct level *level) {
    twotri_rect rect = level->entry->about.rect;
    return (twotri_area){level->group ? (int32_t)rect.x : 0, level->group ? (int32_t)rect.y : 0, (int32_t)rect.width,
                         (int32_t)rect.height};
}

/// Whether a rectangle of the level's pixels reaches past its edge.
static bool reaches_outside(const struct level *level, twotri_rect part) {
    twotri_rect rect = level->entry->about.rect;
    return part.x < 0 || part.y < 0 || part.x + part.width > rect.width || part.y + part.height > rect.height;
}

static bool open_level(struct ldtk_reader *reader, struct level *level) {
    struct load *load = reader->load;
    level->node = level->entry->node;
    load->place = (struct place){.file = reader->project->path, .kind = "level", .name = level->entry->about.name};
    const char *external = tti_node_text(load, level->node, "externalRelPath");
    if (*external && !tti_node_find(level->node, "layerInstances")) {
        const struct file_name *name = tti_file_find(load, tti_path_of_reference(load, external));
        if (name && tti_hash_map_find(&load->notes->files, name->resolved, strlen(name->resolved))) {
            return BROKEN(load, "%s is already in use for something else", name->path);
        }
        level->node = tti_document_parse(load, &load->arena, tti_file_open(load, name));
    }
    if (!level->node || level->node->kind != NODE_OBJECT || !tti_node_find(level->node, "layerInstances")) {
        return BROKEN(load, "the level has no layerInstances");
    }
    level->place = (struct place){.file = load->place.file, .kind = "level", .name = level->entry->about.name};
    return !load->failed;
}

/// The crop is in fractions of a texel, so the source is widened to whole ones and moved to match.
static void crop_background(struct load *load, const struct level *level, struct layer_plan *layer) {
    const struct node *position = tti_node_find(level->node, "__bgPos");
    const struct image_plan *image = layer->image;
    double corner[2] = {0, 0};
    double scale[2] = {1, 1};
    double crop[4] = {0, 0, image->width, image->height};
    tti_node_reals(load, position, "topLeftPx", corner, 2);
    tti_node_reals(load, position, "scale", scale, 2);
    tti_node_reals(load, position, "cropRect", crop, 4);
    const double slack = 1e-6;
    struct box source =
        box_intersection((struct box){floor64(crop[0] + slack), floor64(crop[1] + slack),
                                      ceil64(crop[0] + crop[2] - slack), ceil64(crop[1] + crop[3] - slack)},
                         (struct box){0, 0, image->width, image->height});
    if (box_is_empty(source)) {
        layer->image = NULL;
        return;
    }
    twotri_layer_desc *desc = &layer->desc;
    desc->source = area_of_box(source);
    desc->scale = (twotri_point){scale[0], scale[1]};
    desc->style.offset.x = corner[0] + (desc->source.x - crop[0]) * scale[0];
    desc->style.offset.y = corner[1] + (desc->source.y - crop[1]) * scale[1];
    if (reaches_outside(level, (twotri_rect){desc->style.offset.x, desc->style.offset.y, desc->source.width * scale[0],
                                             desc->source.height * scale[1]})) {
        desc->clip = area_in_map(level);
    }
}

static void read_background(struct ldtk_reader *reader, const struct level *level) {
    struct load *load = reader->load;
    load->place = level->place;
    const char *path = tti_node_text(load, level->node, "bgRelPath");
    twotri_layer_desc desc = {.name = "__background", .kind = TWOTRI_IMAGE_LAYER, .group = level->group};
    struct layer_plan *layer = *path ? tti_plan_add_layer(load, reader->plan, &desc) : NULL;
    if (!layer) {
        return;
    }
    load->place.file = reader->project->path; // Even a level in its own file names images from the project's folder.
    layer->image = tti_image_plan_open(load, tti_path_of_reference(load, path), (struct color_key){0});
    load->place = level->place;
    if (!layer->image) {
        return;
    }
    if (same(tti_node_text(load, level->node, "bgPos"), "Repeat")) {
        twotri_rect rect = level->entry->about.rect;
        twotri_point *offset = &layer->desc.style.offset;
        layer->desc.wrap_x = layer->desc.wrap_y = true;
        layer->desc.clip = area_in_map(level);
        offset->x = floor(tti_node_real(load, level->node, "bgPivotX", 0) * (rect.width - layer->image->width));
        offset->y = floor(tti_node_real(load, level->node, "bgPivotY", 0) * (rect.height - layer->image->height));
    } else {
        crop_background(load, level, layer);
    }
}

static twotri_properties read_value_names(struct load *load, const struct node *first) {
    twotri_property *names = NEW(load, tti_node_length(first), twotri_property);
    size_t count = 0;
    int64_t position = 0;
    FOR_EACH(value, load, names ? first : NULL) {
        names[count] = (twotri_property){.name = tti_node_text(load, value, "identifier"), .type = TWOTRI_PROPERTY_INT};
        names[count].integer = tti_node_integer(load, value, "value", ++position, 0, INT32_MAX);
        count += *names[count].name != '\0';
    }
    return (twotri_properties){names, count};
}

static struct ldtk_layer_definition *definition_of(struct ldtk_reader *reader, const struct node *instance) {
    struct load *load = reader->load;
    int64_t uid = ldtk_uid(load, instance, "layerDefUid");
    void **slot = tti_hash_map_slot(load, &reader->layer_definitions_by_uid, &uid, sizeof uid);
    if (!slot || *slot) {
        return slot ? *slot : NULL;
    }
    struct ldtk_layer_definition *definition = *slot = NEW(load, 1, struct ldtk_layer_definition);
    if (!definition) {
        return NULL;
    }
    const struct node *node = tti_hash_map_find(&reader->project->layers_by_uid, &uid, sizeof uid);
    definition->lag.x = tti_node_real(load, node, "parallaxFactorX", 0);
    definition->lag.y = tti_node_real(load, node, "parallaxFactorY", 0);
    if ((definition->lag.x != 0 || definition->lag.y != 0) && tti_node_flag(load, node, "parallaxScaling", false)) {
        definition->scale = fmax(0.01, 1 - definition->lag.x);
    }
    definition->pivot.x = tti_node_fraction(load, node, "tilePivotX", 0);
    definition->pivot.y = tti_node_fraction(load, node, "tilePivotY", 0);
    if (same(tti_node_text(load, instance, "__type"), "IntGrid")) {
        definition->values = tti_node_first(load, node, "", "intGridValues");
        definition->value_names = read_value_names(load, definition->values);
    }
    return definition;
}

static twotri_style read_instance_style(struct load *load, const struct node *instance) {
    twotri_style style = {.hidden = !tti_node_flag(load, instance, "visible", true)};
    style.transparency = 1 - tti_node_fraction(load, instance, "__opacity", 1);
    style.offset.x = tti_node_real(load, instance, "__pxTotalOffsetX", 0);
    style.offset.y = tti_node_real(load, instance, "__pxTotalOffsetY", 0);
    return style;
}

/// The editor scales a layer about the level's top left, and measures its parallax from there. Ours is from the middle.
static twotri_point scaled_offset(const struct level *level, twotri_point offset, double scale, twotri_point lag) {
    twotri_rect rect = level->entry->about.rect;
    return (twotri_point){offset.x * scale + lag.x * rect.width / 2, offset.y * scale + lag.y * rect.height / 2};
}

static bool lags(const twotri_layer_desc *desc) {
    return desc->style.parallax_lag.x != 0 || desc->style.parallax_lag.y != 0;
}

/// Tile layers cannot be scaled, so this is a picture of one.
static void add_scaled_copy(struct ldtk_reader *reader, const struct level *level, twotri_layer_desc desc,
                            double scale) {
    desc.kind = TWOTRI_IMAGE_LAYER;
    desc.cell_width = desc.cell_height = 0;
    desc.scale = (twotri_point){scale, scale};
    desc.style.transparency = 0; // It is in the picture, as the offset is.
    desc.style.offset = scaled_offset(level, (twotri_point){0, 0}, scale, desc.style.parallax_lag);
    struct layer_plan *layer = tti_plan_add_layer(reader->load, reader->plan, &desc);
    twotri_area area = area_in_map(level);
    if (layer) {
        layer->copy = (twotri_rect){area.x, area.y, area.width, area.height};
    }
}

static bool fits_in_an_image(const struct load *load, twotri_rect rect) {
    return fmax(rect.width, rect.height) <= TWOTRI_MAX_SIDE &&
           rect.width * rect.height <= (double)load->options.limits.image_pixels;
}

/// `scale` is 0 if the layer is not to be scaled.
static void read_tile_layer(struct ldtk_reader *reader, const struct level *level, const struct node *instance,
                            struct layer_plan *layer, double scale) {
    struct ldtk_layer_definition *definition = definition_of(reader, instance);
    twotri_layer_desc *desc = &layer->desc;
    twotri_rect rect = level->entry->about.rect;
    int32_t grid = desc->cell_width;
    twotri_area area = {0, 0, (int32_t)ceil(rect.width / grid), (int32_t)ceil(rect.height / grid)};
    tti_ldtk_read_int_grid(reader, instance, definition, area, layer);
    struct tile_coverage tiles = tti_ldtk_read_tiles(reader, instance, definition, area, layer);
    struct box box = tiles.box;
    if (layer->cells_count) {
        box = box_union(box, box_scaled(box_of_area(layer->cells->area), grid, grid));
    }
    if (box_is_empty(box)) {
        return;
    }
    // In a world, parallax would slide the layer over the next level.
    if (level->group && lags(desc)) {
        desc->clip = area_in_map(level);
    }
    // Each pixel that is painted counts as a byte, so that the memory limit bounds the time.
    if (scale != 0 && tti_memory_reserve(reader->load, (uint64_t)fmin(tiles.pixels, 0x1p62), 0)) {
        add_scaled_copy(reader, level, *desc, scale);
    }
    // A clip stays put, so a layer that needs none has none: a game may move it.
    twotri_point offset = desc->style.offset;
    if (reaches_outside(level, (twotri_rect){(double)box.x0 + offset.x, (double)box.y0 + offset.y,
                                             (double)box_width(box), (double)box_height(box)})) {
        desc->clip = area_in_map(level);
    }
}

static void read_layer_instance(struct ldtk_reader *reader, const struct level *level, const struct node *instance) {
    struct load *load = reader->load;
    twotri_layer_desc desc = {.name = tti_node_text(load, instance, "__identifier"), .group = level->group};
    load->place =
        (struct place){.file = level->place.file, .level = level->place.name, .kind = "layer", .name = desc.name};
    const struct ldtk_layer_definition *definition = definition_of(reader, instance);
    if (!definition) {
        return;
    }
    desc.class_name = tti_node_text(load, instance, "__type");
    static const char *const types[] = {"Tiles", "AutoLayer", "IntGrid", "Entities"};
    if (tti_node_choice(load, instance, "__type", types, COUNT_OF(types)) == COUNT_OF(types)) {
        tti_warn(load, "of a layer of type \"%.40s\", only the tiles are drawn", desc.class_name);
    }
    desc.kind = same(desc.class_name, "Entities") ? TWOTRI_OBJECT_LAYER : TWOTRI_TILE_LAYER;
    desc.cell_width = desc.cell_height = tti_node_int32(load, instance, "__gridSize", 1, TWOTRI_MAX_SIDE);
    desc.properties = definition->value_names;
    desc.style = read_instance_style(load, instance);
    desc.style.parallax_lag = definition->lag;
    twotri_rect rect = level->entry->about.rect;
    if (level->group && lags(&desc)) {
        desc.parallax_origin = (twotri_point){rect.x + rect.width / 2, rect.y + rect.height / 2};
    }
    double scale = load->options.scale_parallax ? definition->scale : 0;
    if (desc.kind == TWOTRI_OBJECT_LAYER) {
        scale = load->options.draw_entities ? scale : 0; // A game wants their positions as they are.
        desc.style.offset =
            scale != 0 ? scaled_offset(level, desc.style.offset, scale, definition->lag) : desc.style.offset;
    } else if (scale != 0 && !fits_in_an_image(load, rect)) {
        tti_warn(load, "the level is too large for the layer to be scaled by its parallax");
        scale = 0;
    }
    if (definition->scale != 0 && definition->scale != 1 && !load->options.scale_parallax) {
        tti_warn(load, "the layer moves with its parallax, but is not scaled by it");
    }
    struct layer_plan *layer = tti_plan_add_layer(load, reader->plan, &desc);
    if (layer && desc.kind == TWOTRI_OBJECT_LAYER) {
        tti_ldtk_read_entities(reader, instance, or_one(scale), layer);
    } else if (layer) {
        read_tile_layer(reader, level, instance, layer, scale);
    }
}

/// The file lists the top layer first.
static void read_layer_instances(struct ldtk_reader *reader, const struct level *level) {
    struct load *load = reader->load;
    load->place = level->place;
    const struct node *first = tti_node_first(load, level->node, "", "layerInstances");
    const struct node **instances = NEW(load, tti_node_length(first), const struct node *);
    size_t count = 0;
    FOR_EACH(instance, load, instances ? first : NULL) {
        instances[count++] = instance;
    }
    while (count > 0 && !load->failed) {
        read_layer_instance(reader, level, instances[--count]);
    }
}

static int by_world_depth(const void *a, const void *b) {
    const struct ldtk_level *first = ((const struct level *)a)->entry;
    const struct ldtk_level *second = ((const struct level *)b)->entry;
    if (first->about.depth != second->about.depth) {
        return first->about.depth < second->about.depth ? -1 : 1;
    }
    return (first > second) - (first < second);
}

static void describe_level(struct ldtk_reader *reader, const struct level *level) {
    const twotri_level *about = &level->entry->about;
    twotri_map_desc *desc = &reader->plan->desc;
    desc->name = about->name;
    desc->properties = tti_ldtk_read_fields(reader->load, reader->project->path, level->node, NULL, 0);
    desc->width = (int32_t)ceil(about->rect.width / desc->cell_width);
    desc->height = (int32_t)ceil(about->rect.height / desc->cell_height);
    desc->canvas = (twotri_rect){0, 0, about->rect.width, about->rect.height};
    desc->parallax_origin = (twotri_point){about->rect.width / 2, about->rect.height / 2};
}

static void join_world(struct ldtk_reader *reader, struct level *level) {
    static const char *const extras[] = {"__bgColor"};
    const twotri_level *about = &level->entry->about;
    twotri_group_desc group = {.name = about->name, .style.offset = {about->rect.x, about->rect.y}};
    group.properties = tti_ldtk_read_fields(reader->load, reader->project->path, level->node, extras, COUNT_OF(extras));
    level->group = tti_plan_add_group(reader->load, reader->plan, &group);

    twotri_map_desc *desc = &reader->plan->desc;
    twotri_rect old = desc->infinite ? desc->canvas : about->rect;
    desc->name = about->world;
    desc->infinite = true;
    desc->canvas.x = fmin(old.x, about->rect.x);
    desc->canvas.y = fmin(old.y, about->rect.y);
    desc->canvas.width = fmax(old.x + old.width, about->rect.x + about->rect.width) - desc->canvas.x;
    desc->canvas.height = fmax(old.y + old.height, about->rect.y + about->rect.height) - desc->canvas.y;
}

void tti_ldtk_read_map(struct load *load, const struct ldtk *project, size_t index, bool whole_world,
                       struct map_plan *plan) {
    struct ldtk_reader *reader = &(struct ldtk_reader){.load = load, .project = project, .plan = plan, .next_id = 1};
    const struct ldtk_level *chosen = &project->levels[index];
    struct level *levels = NEW(load, whole_world ? project->level_count : 1, struct level);
    if (!levels) {
        return;
    }
    size_t count = 0;
    for (const struct ldtk_level *entry = project->levels; entry < project->levels + project->level_count; entry++) {
        if (whole_world ? entry->world == chosen->world : entry == chosen) {
            levels[count++].entry = entry;
        }
    }
    qsort(levels, count, sizeof *levels, by_world_depth);
    twotri_map_desc *desc = &reader->plan->desc;
    desc->cell_width = desc->cell_height = project->grid;
    // All backgrounds come first, so that the tile layers of a world are drawn in one pass.
    for (size_t i = 0; i < count && open_level(reader, &levels[i]); i++) {
        if (levels[i].entry == chosen) {
            tti_parse_color(tti_node_text(load, levels[i].node, "__bgColor"), &desc->background);
        }
        if (whole_world) {
            join_world(reader, &levels[i]);
        } else {
            describe_level(reader, &levels[i]);
        }
        read_background(reader, &levels[i]);
    }
    for (size_t i = 0; i < count && !load->failed; i++) {
        read_layer_instances(reader, &levels[i]);
    }
    tti_ldtk_finish_entities(reader);
}
