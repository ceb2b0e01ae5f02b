#include "load/ldtk/entities.h"

#include "base/numbers.h"
#include "load/io/path.h"
#include "load/ldtk/fields.h"
#include "load/ldtk/tileset.h"
#include "load/parse/value.h"
#include "load/state/memory.h"

enum render_mode { FIT_INSIDE, STRETCH, FULL_SIZE_UNCROPPED, FULL_SIZE_CROPPED, COVER, REPEAT, NINE_SLICE, MODE_COUNT };

/// How a picture is made from a rectangle of a sheet, along one axis. Its borders are copied. Between them it takes a
/// texel at every `step` from `start`, and begins again when those run out.
struct axis {
    double from, length; ///< The rectangle.
    double size;         ///< Of the picture.
    double border_before, border_after, start, step;
};

struct picture {
    struct image_plan *sheet;
    struct axis axes[2];
};

struct entity_sheet {
    struct image_plan *image;
    const struct deferred_error *deferred;
};

/// A sheet that cannot be read costs only the entities' pictures, unless those are `needed`.
static struct image_plan *sheet_of(struct ldtk_reader *reader, int64_t uid, bool needed) {
    struct load *load = reader->load;
    void **slot = load->failed ? NULL : tti_hash_map_slot(load, &reader->entity_sheets, &uid, sizeof uid);
    struct entity_sheet *sheet = slot ? *slot : NULL;
    if (slot && !sheet && (sheet = *slot = NEW(load, 1, struct entity_sheet)) != NULL) {
        struct place outer = load->place;
        load->place.file = reader->project->path;
        const char *path =
            tti_node_text(load, tti_hash_map_find(&reader->project->tilesets_by_uid, &uid, sizeof uid), "relPath");
        sheet->image =
            *path ? tti_image_plan_open(load, tti_path_of_reference(load, path), (struct color_key){0}) : NULL;
        if (sheet->image) {
            sheet->image->asset->temporary &= !sheet->image->asset->key.name; // The project's other levels want it too.
        } else if (load->failed && load->error.code != TWOTRI_ERROR_MEMORY) {
            sheet->deferred =
                tti_defer_error(load, load->options.draw_entities ? "its entities are drawn as shapes" : NULL);
        } else if (load->options.draw_entities) {
            tti_warn(
                load,
                "entities whose tileset has no image in the project, like the editor's own icons, are drawn as shapes");
        }
        load->place = outer;
    }
    tti_raise_deferred_error(load, sheet && needed ? sheet->deferred : NULL);
    return sheet && !load->failed ? sheet->image : NULL;
}

/// The rectangle as it is, cut to its sheet. `sheet` is NULL if the entity has no picture.
static struct picture read_picture(struct ldtk_reader *reader, const struct node *tile, bool needed) {
    static const char *const names[] = {"x", "y", "w", "h"};
    struct load *load = reader->load;
    double rect[4];
    for (size_t i = 0; i < COUNT_OF(rect); i++) {
        rect[i] = tti_node_real(load, tile, names[i], 0);
    }
    tti_node_reals(load, tile, "srcRect", rect, 4); // Before LDtk 1.0.
    struct picture picture = {.sheet = tile ? sheet_of(reader, ldtk_uid(load, tile, "tilesetUid"), needed) : NULL};
    for (size_t i = 0; picture.sheet && i < 2; i++) {
        double from = fmax(0, floor(rect[i]));
        double length = fmin(floor(rect[i] + rect[i + 2]), i ? picture.sheet->height : picture.sheet->width) - from;
        picture.axes[i] = (struct axis){.from = from, .length = length, .size = length, .step = 1};
        picture.sheet = length > 0 ? picture.sheet : NULL;
    }
    return picture;
}

static size_t texel_at(const struct axis *axis, double at) {
    double middle = fmax(1, axis->length - axis->border_before - axis->border_after);
    double texel =
        axis->border_before + fmod(floor(axis->start + (at - axis->border_before + 0.5) * axis->step), middle);
    if (at >= axis->size - axis->border_after) {
        texel = axis->length - (axis->size - at);
    } else if (at < axis->border_before) {
        texel = at;
    }
    return (size_t)(axis->from + fmin(fmax(texel, 0), axis->length - 1));
}

static void paint_picture(struct load *load, const struct image_plan *image, twotri_color *pixels) {
    const struct picture *picture = image->subject;
    const twotri_image *built = tti_image_plan_build(load, picture->sheet);
    for (int32_t y = 0; built && y < image->height; y++) {
        const twotri_image_desc *sheet = twotri_image_describe(built);
        const uint8_t *row = sheet->pixels + texel_at(&picture->axes[1], y) * sheet->stride;
        for (int32_t x = 0; x < image->width; x++) {
            memcpy(pixels++, row + 4 * texel_at(&picture->axes[0], x), sizeof *pixels);
        }
    }
}

/// 1 + the id of the picture's tile, which entities that look alike share; 0 after a failure.
static twotri_tile number_picture(struct ldtk_reader *reader, const struct picture *picture) {
    struct load *load = reader->load;
    const struct axis *axes = picture->axes;
    uint8_t key[sizeof(uintptr_t) + sizeof picture->axes];
    memcpy(key, &(uintptr_t){(uintptr_t)picture->sheet}, sizeof(uintptr_t));
    memcpy(key + sizeof(uintptr_t), axes, sizeof picture->axes);
    const twotri_tile *known = tti_hash_map_find(&reader->picture_numbers, key, sizeof key);
    if (known) {
        return *known;
    }
    struct tile_plan tile = {.id = (uint32_t)reader->pictures.count, .image = picture->sheet};
    if (axes[0].size == axes[0].length && axes[1].size == axes[1].length && axes[0].step == 1) {
        tile.desc.source =
            (twotri_area){(int32_t)axes[0].from, (int32_t)axes[1].from, (int32_t)axes[0].size, (int32_t)axes[1].size};
    } else {
        tile.image = tti_image_plan_painted(load, axes[0].size, axes[1].size, paint_picture,
                                            tti_arena_copy(load, &load->arena, picture, sizeof *picture));
    }
    twotri_tile number = tile.id + 1;
    tti_hash_map_put(load, &reader->picture_numbers, key, sizeof key,
                     tti_arena_copy(load, &load->arena, &number, sizeof number));
    return !load->failed && PUSH(load, reader->pictures, tile) ? number : 0;
}

/// Makes the entity a tile object. The picture is scaled as an object where that will do, and else made anew.
static void draw_picture(struct ldtk_reader *reader, const struct node *definition, const double pivot[2],
                         struct picture picture, twotri_object *object) {
    static const char *const modes[] = {"FitInside", "Stretch", "FullSizeUncropped", "FullSizeCropped",
                                        "Cover",     "Repeat",  "NineSlice"};
    struct load *load = reader->load;
    size_t mode = tti_node_choice(load, definition, "tileRenderMode", modes, MODE_COUNT);
    if (mode == MODE_COUNT) {
        tti_warn(load, "the tile render mode \"%.40s\" is drawn as FitInside",
                 tti_node_text(load, definition, "tileRenderMode"));
        mode = FIT_INSIDE;
    }
    double borders[4] = {0}; // Top, right, bottom and left.
    if (mode == NINE_SLICE && tti_node_child_count(tti_node_find(definition, "nineSliceBorders")) == 4) {
        tti_node_reals(load, definition, "nineSliceBorders", borders, 4);
    }
    const double box[2] = {object->width, object->height};
    double shown[2];
    double scale = (mode == COVER ? fmax : fmin)(box[0] / picture.axes[0].length, box[1] / picture.axes[1].length);
    for (size_t i = 0; i < 2; i++) {
        struct axis *axis = &picture.axes[i];
        shown[i] = mode == FIT_INSIDE            ? axis->length * scale
                   : mode == FULL_SIZE_UNCROPPED ? axis->length
                   : mode == FULL_SIZE_CROPPED   ? fmin(box[i], axis->length)
                                                 : box[i];
        axis->size = mode >= FULL_SIZE_CROPPED ? ceil(shown[i]) : axis->size;
        axis->step = mode == COVER ? 1 / scale : 1;
        axis->start =
            mode == COVER || mode == FULL_SIZE_CROPPED ? (axis->length - shown[i] * axis->step) * pivot[i] : 0;
        axis->border_before = borders[i ? 0 : 3];
        axis->border_after = borders[i ? 2 : 1];
    }
    object->tile = number_picture(reader, &picture);
    object->transparency = 1 - tti_node_fraction(load, definition, "tileOpacity", 1);
    object->x += (box[0] - shown[0]) * pivot[0];
    object->y += (box[1] - shown[1]) * pivot[1];
    object->width = shown[0];
    object->height = shown[1];
}

static void draw_shape(struct load *load, const struct node *definition, twotri_object *object) {
    const char *mode = tti_node_text(load, definition, "renderMode");
    double width = object->width, height = object->height;
    const twotri_point cross[] = {{0, 0}, {width, height}, {width / 2, height / 2}, {width, 0}, {0, height}};
    if (same(mode, "Ellipse")) {
        object->shape = TWOTRI_SHAPE_ELLIPSE;
    } else if (same(mode, "Cross")) {
        object->shape = TWOTRI_SHAPE_POLYLINE;
        object->points = (const twotri_point *)tti_arena_copy(load, &load->arena, cross, sizeof cross);
        object->point_count = COUNT_OF(cross);
    } else if (same(mode, "Tile")) { // Its picture is missing, and its box is usually too faint to see.
        object->color.a = UINT8_MAX;
    }
}

static void read_entity_colors(struct load *load, const struct node *entity, const struct node *definition,
                               twotri_object *object) {
    twotri_color color = {255, 255, 255, 255};
    if (!tti_parse_color(tti_node_text(load, entity, "__smartColor"), &color)) {
        tti_parse_color(tti_node_text(load, definition, "color"), &color);
    }
    object->color = object->fill = color;
    object->color.a = (uint8_t)round_half_up(255 * tti_node_fraction(load, definition, "lineOpacity", 1));
    object->fill.a = tti_node_flag(load, definition, "hollow", false)
                         ? 0
                         : (uint8_t)round_half_up(255 * tti_node_fraction(load, definition, "fillOpacity", 1));
}

void tti_ldtk_read_entities(struct ldtk_reader *reader, const struct node *instance, double scale,
                            struct layer_plan *layer) {
    static const char *const extras[] = {"__pivot", "__tags", "__tile"};
    struct load *load = reader->load;
    bool drawn = load->options.draw_entities;
    const struct node *first = tti_node_first(load, instance, "", "entityInstances");
    layer->objects = NEW(load, tti_node_length(first), struct object_plan);
    layer->desc.index_order = drawn;
    FOR_EACH(entity, load, layer->objects ? first : NULL) {
        struct object_plan *plan = &layer->objects[layer->object_count++];
        twotri_object *object = &plan->object;
        double position[2] = {0, 0};
        double pivot[2] = {0, 0};
        tti_node_reals(load, entity, "px", position, 2);
        tti_node_reals(load, entity, "__pivot", pivot, 2);
        object->name = tti_node_text(load, entity, "iid");
        object->class_name = tti_node_text(load, entity, "__identifier");
        object->properties = tti_ldtk_read_fields(load, reader->project->path, entity, extras, COUNT_OF(extras));
        object->width = tti_node_real(load, entity, "width", 0);
        object->height = tti_node_real(load, entity, "height", 0);
        object->x = position[0] - pivot[0] * object->width;
        object->y = position[1] - pivot[1] * object->height;

        int64_t uid = ldtk_uid(load, entity, "defUid");
        const struct node *definition = tti_hash_map_find(&reader->project->entities_by_uid, &uid, sizeof uid);
        read_entity_colors(load, entity, definition, object);
        struct picture picture = read_picture(reader, tti_node_find(entity, "__tile"), drawn && layer->shown);
        object->picture = picture.sheet ? number_picture(reader, &picture) : 0;
        if (drawn && picture.sheet && object->width >= 1 && object->height >= 1) {
            draw_picture(reader, definition, pivot, picture, object);
        }
        object->x *= scale;
        object->y *= scale;
        object->width *= scale;
        object->height *= scale;
        if (drawn && !object->tile) {
            draw_shape(load, definition, object);
        }
        tti_plan_reserve_object(load, plan, 0);
    }
}

void tti_ldtk_finish_entities(struct ldtk_reader *reader) {
    struct load *load = reader->load;
    size_t count = reader->pictures.count;
    struct asset *asset = count ? tti_assets_get(load, (struct asset_key){.kind = ASSET_EMBEDDED_TILESET}) : NULL;
    struct tileset_plan *tileset = asset ? tti_plan_new_tileset(load, reader->plan, asset) : NULL;
    if (tileset) {
        tileset->desc = (twotri_tileset_desc){.name = "__entities", .object_alignment = TWOTRI_ALIGN_TOP_LEFT};
        tileset->tiles = (struct tile_plan *)tti_arena_copy(load, &load->arena, reader->pictures.items,
                                                            count * sizeof *tileset->tiles);
        tileset->tile_count = count;
        tti_plan_finish_tileset(load, tileset);
        uint32_t before = tti_ldtk_use_tileset(reader, tileset, count) - 1;
        for (size_t i = 0; i < reader->plan->layers.count; i++) {
            const struct layer_plan *layer = reader->plan->layers.items[i];
            for (struct object_plan *plan = layer->objects; plan && plan < layer->objects + layer->object_count;
                 plan++) {
                plan->object.picture += plan->object.picture ? before : 0;
                plan->object.tile += plan->object.tile ? before : 0;
            }
        }
    }
    heap_free(&load->heap, reader->pictures.items);
}
