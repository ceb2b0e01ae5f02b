// Turns a map's layers and a view's sprites into planes.
#include "painter.h"
#include "shape.h"

#include <math.h>
#include <string.h>

/// A layer's style with its groups' folded in.
struct inherited_style {
    bool hidden;
    double tint[4];
    twotri_point offset, parallax_factor;
};

static void inherit(struct inherited_style *inherited, const twotri_style *style) {
    inherited->hidden = inherited->hidden || style->hidden;
    inherited->tint[3] *= 1 - style->transparency;
    if (style->has_tint) {
        tti_ref_tint(inherited->tint, style->tint);
    }
    inherited->offset.x += style->offset.x;
    inherited->offset.y += style->offset.y;
    inherited->parallax_factor.x *= 1 - style->parallax_lag.x;
    inherited->parallax_factor.y *= 1 - style->parallax_lag.y;
}

static struct inherited_style style_of(const twotri_map *map, const twotri_layer_desc *layer) {
    struct inherited_style inherited = {.tint = {1, 1, 1, 1}, .parallax_factor = {1, 1}};
    inherit(&inherited, &layer->style);
    for (const twotri_group_desc *group = twotri_map_group(map, layer->group); group;
         group = twotri_map_group(map, group->parent)) {
        inherit(&inherited, &group->style);
    }
    return inherited;
}

static bool is_drawn(const twotri_view *view, int layer, const struct inherited_style *inherited) {
    for (size_t i = 0; view->layers && i < view->layer_count; i++) {
        if (view->layers[i] == layer) {
            return true;
        }
    }
    return !view->layers && !inherited->hidden;
}

static twotri_point snapped(const twotri_view *view, twotri_point point) {
    return view->snap ? (twotri_point){floor(point.x + 0.5), floor(point.y + 0.5)} : point;
}

static twotri_point from_origin(const struct plane *plane, twotri_point point) {
    return (twotri_point){point.x - plane->origin.x, point.y - plane->origin.y};
}

double tti_ref_scale(const twotri_view *view) {
    return (view->zoom != 0 ? view->zoom : 1) * (view->pixel_ratio != 0 ? view->pixel_ratio : 1);
}

/// The plane of the map's own pixels.
static struct plane map_plane(const twotri_view *view, const twotri_transform *transform) {
    int exponent = -transform->shift;
    struct plane plane = {
        .layer = TWOTRI_NO_LAYER,
        .origin = {(double)transform->origin_x, (double)transform->origin_y},
        .pixels = {ldexp((double)transform->start_x, exponent), ldexp((double)transform->start_y, exponent),
                   ldexp(transform->cosine, exponent), ldexp(transform->sine, exponent)},
        .exact = true,
    };
    // The transform rounds its steps, so it is exact only at the viewport's centre.
    double i = (view->width - 1) / 2.0;
    double j = (view->height - 1) / 2.0;
    double cosine = cos(view->rotation) / tti_ref_scale(view);
    double sine = sin(view->rotation) / tti_ref_scale(view);
    twotri_point rounding = {plane.pixels.cosine - cosine, plane.pixels.sine - sine};
    plane.ideal = (struct lattice){plane.pixels.x + i * rounding.x + j * rounding.y,
                                   plane.pixels.y - i * rounding.y + j * rounding.x, cosine, sine};
    return plane;
}

static bool is_magnified(const twotri_view *view) {
    return view->low_resolution && tti_ref_scale(view) > 1;
}

/// The same, with a sample in the middle of each map pixel if the view is at low resolution.
static struct plane sampled_plane(const twotri_view *view, const twotri_transform *transform) {
    struct plane plane = map_plane(view, transform);
    if (is_magnified(view)) {
        plane.pixels = plane.ideal = (struct lattice){0.5, 0.5, 1, 0};
    }
    return plane;
}

static struct plane screen_plane(const twotri_view *view) {
    double unit = view->pixel_ratio != 0 ? 1 / view->pixel_ratio : 1;
    struct lattice pixels = {unit / 2, unit / 2, unit, 0};
    return (struct plane){.layer = TWOTRI_NO_LAYER, .pixels = pixels, .ideal = pixels, .exact = unit == 1};
}

static void shift_plane(const struct painter *painter, struct plane *plane, const struct inherited_style *inherited) {
    const twotri_view *view = &painter->view;
    twotri_point center = snapped(view, (twotri_point){view->center_x, view->center_y});
    twotri_point still = twotri_map_describe(painter->snapshot.map)->parallax_origin;
    still = (twotri_point){still.x + plane->desc->parallax_origin.x, still.y + plane->desc->parallax_origin.y};
    if (!view->no_parallax) {
        plane->lag = (twotri_point){1 - inherited->parallax_factor.x, 1 - inherited->parallax_factor.y};
    }
    twotri_point shift = snapped(view, (twotri_point){inherited->offset.x + plane->lag.x * (center.x - still.x),
                                                      inherited->offset.y + plane->lag.y * (center.y - still.y)});
    twotri_point whole = {floor(shift.x), floor(shift.y)};
    twotri_area clip = plane->desc->clip;
    twotri_point corner = {clip.x - plane->origin.x - (shift.x - whole.x),
                           clip.y - plane->origin.y - (shift.y - whole.y)};
    plane->clipped = clip.width > 0 && clip.height > 0;
    plane->clip = (struct box){corner.x, corner.y, corner.x + clip.width, corner.y + clip.height};
    plane->origin = (twotri_point){plane->origin.x - whole.x, plane->origin.y - whole.y};
    plane->pixels.x -= shift.x - whole.x;
    plane->pixels.y -= shift.y - whole.y;
    plane->ideal.x -= shift.x - whole.x;
    plane->ideal.y -= shift.y - whole.y;
    plane->fraction = (twotri_point){inherited->offset.x - floor(inherited->offset.x),
                                     inherited->offset.y - floor(inherited->offset.y)};
    plane->exact = view->snap || (plane->lag.x == 0 && plane->lag.y == 0 && shift.x == whole.x && shift.y == whole.y);
}

/// Adds a quad that takes the layer's opacity, tint and blend mode.
static void add_to_layer(struct painter *painter, struct plane *plane, struct quad quad) {
    for (int channel = 0; channel < 4; channel++) {
        quad.tint[channel] *= plane->tint[channel];
    }
    quad.blend = plane->desc->blend;
    tti_ref_append(&painter->memory, &plane->quads, &quad, sizeof quad);
}

static void note_height(struct painter *painter, struct plane *plane, int32_t z) {
    const int32_t *heights = plane->heights.items;
    for (size_t i = 0; i < plane->heights.count; i++) {
        if (heights[i] == z) {
            return;
        }
    }
    tti_ref_append(&painter->memory, &plane->heights, &z, sizeof z);
}

static void note_chunk(struct painter *painter, struct plane *plane, twotri_area chunk) {
    tti_ref_extend(&plane->used, chunk.x, chunk.y);
    tti_ref_extend(&plane->used, chunk.x + (chunk.width - 1.0), chunk.y + (chunk.height - 1.0));
    note_height(painter, plane, 0);

    struct list blocks = {0};
    size_t count = twotri_map_blocks(painter->snapshot.map, plane->layer, chunk, NULL, 0);
    if (count > 0 && tti_ref_resize(&painter->memory, &blocks, count, sizeof(twotri_block))) {
        twotri_map_blocks(painter->snapshot.map, plane->layer, chunk, blocks.items, count);
        for (size_t i = 0; i < count; i++) {
            note_height(painter, plane, ((const twotri_block *)blocks.items)[i].z);
        }
    }
    tti_ref_release(&painter->memory, &blocks);
}

static void note_cells(struct painter *painter, struct plane *plane) {
    plane->used = tti_ref_empty_box();
    plane->reach = tti_ref_reach(painter->snapshot, &plane->grid);
    struct list chunks = {0};
    size_t count = twotri_map_chunks(painter->snapshot.map, plane->layer, NULL, 0);
    if (count > 0 && tti_ref_resize(&painter->memory, &chunks, count, sizeof(twotri_area))) {
        twotri_map_chunks(painter->snapshot.map, plane->layer, chunks.items, count);
        for (size_t i = 0; i < count; i++) {
            note_chunk(painter, plane, ((const twotri_area *)chunks.items)[i]);
        }
    }
    tti_ref_release(&painter->memory, &chunks);
}

/// Only what lies in the map is repeated.
static bool is_cut_by_wrap(const struct plane *plane, const twotri_loose_tile *tile) {
    const struct grid *grid = &plane->grid;
    return (plane->desc->wrap_x && (tile->x < 0 || tile->x >= grid->extent.x * grid->cell.x)) ||
           (plane->desc->wrap_y && (tile->y < 0 || tile->y >= grid->extent.y * grid->cell.y));
}

static void add_loose_tiles(struct painter *painter, struct plane *plane) {
    struct list tiles = {0};
    size_t count = twotri_map_loose_tiles(painter->snapshot.map, plane->layer, NULL, 0);
    if (count > 0 && tti_ref_resize(&painter->memory, &tiles, count, sizeof(twotri_loose_tile))) {
        twotri_map_loose_tiles(painter->snapshot.map, plane->layer, tiles.items, count);
        for (size_t i = 0; i < count; i++) {
            const twotri_loose_tile *tile = (const twotri_loose_tile *)tiles.items + i;
            struct quad quad;
            if (!is_cut_by_wrap(plane, tile) && tti_ref_cell_quad(painter->snapshot, &plane->grid, tile->tile, &quad)) {
                tti_ref_move(&quad, tile->x - plane->origin.x, tile->y + plane->grid.cell.y - plane->origin.y);
                quad.tint[3] = 1 - tile->transparency / 255.0;
                quad.order = (struct order){.band = BAND_LOOSE_TILES, .foot = (double)i};
                add_to_layer(painter, plane, quad);
            }
        }
    }
    tti_ref_release(&painter->memory, &tiles);
}

static bool holds_sprites(const twotri_sprites *sprites, int layer) {
    for (size_t i = 0; sprites && i < twotri_sprites_count(sprites); i++) {
        const twotri_sprite *sprite = twotri_sprites_get(sprites, i);
        if (sprite->place == TWOTRI_SPRITE_IN_LAYER && sprite->layer == layer) {
            return true;
        }
    }
    return false;
}

static void add_objects(struct painter *painter, struct plane *plane) {
    // Tiled sorts by the stored y. On an isometric map that is not the y on screen, by which sprites sort.
    const twotri_map_desc *map = twotri_map_describe(painter->snapshot.map);
    bool by_foot = map->orientation == TWOTRI_ISOMETRIC && holds_sprites(painter->view.sprites, plane->layer);
    const twotri_object *object;
    for (size_t i = 0; (object = twotri_map_object(painter->snapshot.map, plane->layer, i)) != NULL; i++) {
        twotri_point position = from_origin(plane, tti_ref_object_position(map, object));
        struct quad quad;
        if (tti_ref_object_quad(painter->snapshot, object, position, &quad)) {
            double foot = by_foot ? (object->x + object->y) / 2 : object->y;
            quad.order = (struct order){
                .foot = plane->desc->index_order ? 0 : foot, .z = -HUGE_VAL, .sprite = true, .sequence = (double)i};
            add_to_layer(painter, plane, quad);
        }
    }
}

static void add_image(struct painter *painter, struct plane *plane) {
    const twotri_layer_desc *layer = plane->desc;
    struct picture picture = tti_ref_picture(layer->image, layer->source, 0);
    twotri_rect rect = {0, 0, picture.width * (layer->scale.x != 0 ? layer->scale.x : 1),
                        picture.height * (layer->scale.y != 0 ? layer->scale.y : 1)};
    struct quad quad = tti_ref_quad(picture, rect, from_origin(plane, (twotri_point){0, 0}), 0);
    quad.interpolate = layer->interpolate && !quad.aligned;
    quad.repeat_x = layer->wrap_x;
    quad.repeat_y = layer->wrap_y;
    if (layer->wrap_x) {
        quad.bounds.left = -HUGE_VAL;
        quad.bounds.right = HUGE_VAL;
    }
    if (layer->wrap_y) {
        quad.bounds.top = -HUGE_VAL;
        quad.bounds.bottom = HUGE_VAL;
    }
    add_to_layer(painter, plane, quad);
}

static twotri_point pen_for(const twotri_view *view, const struct plane *plane, const twotri_sprite *sprite) {
    double pixels = sprite->line_width * (view->pixel_ratio != 0 ? view->pixel_ratio : 1);
    if (pixels > 0 && is_magnified(view) && sprite->place != TWOTRI_SPRITE_ON_SCREEN) {
        pixels = fmax(pixels / tti_ref_scale(view), 1);
    }
    return (twotri_point){plane->ideal.cosine * pixels / 2, -plane->ideal.sine * pixels / 2};
}

static void add_sprite(struct painter *painter, struct plane *plane, const twotri_sprite *sprite, size_t index) {
    twotri_point ground = {sprite->x, sprite->y};
    twotri_point lift = {0, 0};
    if (sprite->place != TWOTRI_SPRITE_ON_SCREEN) {
        ground = snapped(&painter->view, ground);
        lift.y = -sprite->z * twotri_map_describe(painter->snapshot.map)->elevation_step;
    }
    twotri_point position = from_origin(plane, ground);
    position.y += snapped(&painter->view, lift).y;
    struct quad quad;
    if (sprite->point_count > 0) {
        painter->has_shapes = true;
        quad = tti_ref_shape_quad(sprite, position, pen_for(&painter->view, plane, sprite));
    } else if (!tti_ref_sprite_quad(painter->snapshot, sprite, position, &quad)) {
        return;
    }
    quad.tint[3] = 1 - sprite->transparency;
    if (sprite->has_tint) {
        tti_ref_tint(quad.tint, sprite->tint);
    }
    quad.flash = sprite->flash;
    quad.blend = sprite->blend;
    quad.order = (struct order){.band = BAND_ABOVE_LAYER, .sprite = true, .queued = true, .sequence = (double)index};
    if (sprite->place == TWOTRI_SPRITE_IN_LAYER || sprite->place == TWOTRI_SPRITE_ABOVE_LAYER_BY_FOOT) {
        quad.order.band = sprite->place == TWOTRI_SPRITE_IN_LAYER ? BAND_LAYER : BAND_BY_FOOT;
        quad.order.foot = tti_ref_foot(&plane->grid, (twotri_point){ground.x, ground.y + sprite->foot_offset});
        quad.order.z = sprite->z;
    }
    tti_ref_append(&painter->memory, &plane->quads, &quad, sizeof quad);
}

static void add_sprites(struct painter *painter, struct plane *plane, twotri_sprite_place place) {
    const twotri_sprites *sprites = painter->view.sprites;
    for (size_t i = 0; sprites && i < twotri_sprites_count(sprites); i++) {
        const twotri_sprite *sprite = twotri_sprites_get(sprites, i);
        if (sprite->place == place && (!plane->desc || sprite->layer == plane->layer)) {
            add_sprite(painter, plane, sprite, i);
        }
    }
}

static void fill_layer(struct painter *painter, struct plane *plane) {
    if (plane->desc->kind == TWOTRI_TILE_LAYER) {
        note_cells(painter, plane);
        add_loose_tiles(painter, plane);
    } else if (plane->desc->kind == TWOTRI_OBJECT_LAYER) {
        add_objects(painter, plane);
    } else if (plane->desc->image) {
        add_image(painter, plane);
    }
}

static bool same_point(twotri_point a, twotri_point b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_still(const struct plane *plane) {
    const twotri_layer_desc *desc = plane->desc;
    bool scaled = (desc->scale.x != 0 && desc->scale.x != 1) || (desc->scale.y != 0 && desc->scale.y != 1);
    return (desc->kind == TWOTRI_TILE_LAYER || (desc->kind == TWOTRI_IMAGE_LAYER && !scaled)) && !desc->wrap_x &&
           !desc->wrap_y && same_point(plane->lag, (twotri_point){0, 0}) &&
           same_point(plane->fraction, (twotri_point){0, 0});
}

static bool can_share_pass(const struct plane *plane) {
    return plane->desc && plane->desc->kind == TWOTRI_TILE_LAYER && plane->desc->blend == TWOTRI_BLEND_NORMAL;
}

static bool share_pass(const struct plane *a, const struct plane *b) {
    return can_share_pass(a) && can_share_pass(b) && same_point(a->lag, b->lag) &&
           same_point(a->fraction, b->fraction) && a->desc->wrap_x == b->desc->wrap_x &&
           a->desc->wrap_y == b->desc->wrap_y && a->desc->no_hook == b->desc->no_hook &&
           ((a->still && b->still) || memcmp(&a->desc->clip, &b->desc->clip, sizeof a->desc->clip) == 0) &&
           (!(a->desc->wrap_x || a->desc->wrap_y) || same_point(a->grid.cell, b->grid.cell));
}

static void release_plane(struct painter *painter, struct plane *plane) {
    tti_ref_release(&painter->memory, &plane->heights);
    tti_ref_release(&painter->memory, &plane->quads);
    tti_ref_release(&painter->memory, &plane->nearby);
}

static void keep_plane(struct painter *painter, struct plane *plane) {
    size_t count = painter->planes.count;
    tti_ref_append(&painter->memory, &painter->planes, plane, sizeof *plane);
    if (painter->planes.count == count) {
        release_plane(painter, plane);
    }
}

/// Returns the number of passes.
static int add_layers(struct painter *painter, const twotri_transform *transform) {
    const twotri_map *map = painter->snapshot.map;
    struct plane pass_leader = {0};
    for (size_t position = 0; position < twotri_map_layer_count(map); position++) {
        struct plane plane = sampled_plane(&painter->view, transform);
        plane.layer = twotri_map_layer_at(map, position);
        plane.desc = twotri_map_layer(map, plane.layer);
        struct inherited_style inherited = style_of(map, plane.desc);
        if (!is_drawn(&painter->view, plane.layer, &inherited)) {
            continue;
        }
        memcpy(plane.tint, inherited.tint, sizeof plane.tint);
        plane.grid = tti_ref_grid(twotri_map_describe(map), plane.desc);
        shift_plane(painter, &plane, &inherited);
        plane.still = is_still(&plane);
        fill_layer(painter, &plane);

        bool draws_nothing = plane.desc->kind == TWOTRI_OBJECT_LAYER && plane.quads.count == 0;
        plane.pass = pass_leader.pass;
        if (plane.pass == 0 || !(draws_nothing || share_pass(&pass_leader, &plane))) {
            plane.pass++;
            pass_leader = plane;
        }
        add_sprites(painter, &plane, TWOTRI_SPRITE_IN_LAYER);
        add_sprites(painter, &plane, TWOTRI_SPRITE_ABOVE_LAYER_BY_FOOT);
        add_sprites(painter, &plane, TWOTRI_SPRITE_ABOVE_LAYER);
        keep_plane(painter, &plane);
    }
    return pass_leader.pass;
}

bool tti_ref_painter_init(struct painter *painter, const twotri_map *map, const twotri_view *view,
                          twotri_error *error) {
    twotri_transform transform;
    if (!twotri_view_transform(view, &transform, error)) {
        return false;
    }
    *painter = (struct painter){
        .snapshot = {.map = map, .microseconds = llround(view->time * 1e6)},
        .view = *view,
        .picture = map_plane(view, &transform),
        .memory = {.allocator = twotri_map_describe(map)->allocator},
    };
    int passes = add_layers(painter, &transform);

    struct plane top = sampled_plane(view, &transform);
    top.pass = passes + 1;
    add_sprites(painter, &top, TWOTRI_SPRITE_ON_TOP);
    keep_plane(painter, &top);
    painter->magnified = is_magnified(view) ? painter->planes.count : 0;

    struct plane screen = screen_plane(view);
    screen.pass = passes + 2;
    add_sprites(painter, &screen, TWOTRI_SPRITE_ON_SCREEN);
    keep_plane(painter, &screen);
    return true;
}

void tti_ref_painter_free(struct painter *painter) {
    for (size_t i = 0; i < painter->planes.count; i++) {
        release_plane(painter, (struct plane *)painter->planes.items + i);
    }
    tti_ref_release(&painter->memory, &painter->planes);
    tti_ref_release(&painter->memory, &painter->quads);
    tti_ref_release(&painter->memory, &painter->samples);
}
