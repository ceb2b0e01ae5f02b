#include "tile.h"

#include <math.h>

#define SIXTY_DEGREES 1.0471975511965977462
#define ALL_FLIPS (TWOTRI_FLIP_X | TWOTRI_FLIP_Y | TWOTRI_FLIP_DIAGONAL)

/// A tile as it looks now.
struct art {
    const twotri_tileset_desc *tileset;
    twotri_point size; ///< Of the tile that was placed, whatever the size of its frame.
    twotri_tile_desc frame;
};

static uint32_t frame_at(const twotri_tile_desc *tile, struct snapshot snapshot) {
    int64_t microseconds = snapshot.microseconds;
    int64_t cycle = 0;
    bool ends = false;
    for (size_t i = 0; i < tile->frame_count; i++) {
        cycle += tile->frames[i].milliseconds * INT64_C(1000);
        microseconds += i < snapshot.phase % tile->frame_count ? tile->frames[i].milliseconds * INT64_C(1000) : 0;
        ends = ends || tile->frames[i].milliseconds == 0;
    }
    int64_t left = ends || cycle == 0 ? microseconds : (microseconds % cycle + cycle) % cycle;
    const twotri_frame *frame = tile->frames;
    while (frame->milliseconds != 0 && left >= frame->milliseconds * INT64_C(1000)) {
        left -= frame->milliseconds * INT64_C(1000);
        frame++;
    }
    return frame->id;
}

static bool find_art(struct snapshot snapshot, twotri_tile tile, struct art *art) {
    uint32_t id = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(snapshot.map, tile, &id);
    if (!tileset || !twotri_tileset_get_tile(tileset, id, &art->frame)) {
        return false;
    }
    struct picture placed = tti_ref_picture(art->frame.image, art->frame.source, 0);
    art->tileset = twotri_tileset_describe(tileset);
    art->size = (twotri_point){placed.width, placed.height};
    return art->frame.frame_count == 0 ||
           twotri_tileset_get_tile(tileset, frame_at(&art->frame, snapshot), &art->frame);
}

/// Where the art goes when it is drawn at `size` with its bottom left at (0, 0).
static twotri_rect fit(const struct art *art, twotri_point size, twotri_tile flips) {
    twotri_point drawn = size;
    if (art->tileset->keep_aspect) {
        if (size.x * art->size.y < size.y * art->size.x) {
            drawn.y = size.x * art->size.y / art->size.x;
        } else {
            drawn.x = size.y * art->size.x / art->size.y;
        }
    }
    twotri_point offset = {art->tileset->offset_x * drawn.x / art->size.x,
                           art->tileset->offset_y * drawn.y / art->size.y};
    if (flips & TWOTRI_FLIP_DIAGONAL) {
        size = (twotri_point){size.y, size.x};
        drawn = (twotri_point){drawn.y, drawn.x};
    }
    return (twotri_rect){offset.x + (size.x - drawn.x) / 2, offset.y - (size.y + drawn.y) / 2, drawn.x, drawn.y};
}

bool tti_ref_cell_quad(struct snapshot snapshot, const struct grid *grid, twotri_tile tile, struct quad *quad) {
    struct art art;
    if (!find_art(snapshot, tile, &art)) {
        return false;
    }
    twotri_tile flips = tile & ALL_FLIPS;
    int sixths = 0;
    if (grid->map->orientation == TWOTRI_HEXAGONAL) {
        sixths = ((tile & TWOTRI_FLIP_DIAGONAL) ? 1 : 0) + ((tile & TWOTRI_TURN_120) ? 2 : 0);
        flips &= ~TWOTRI_FLIP_DIAGONAL;
    }
    twotri_rect rect = fit(&art, art.tileset->fit_to_cell ? grid->cell : art.size, flips);
    twotri_point center = {rect.x + rect.width / 2, rect.y + rect.height / 2};
    *quad = tti_ref_quad(tti_ref_picture(art.frame.image, art.frame.source, flips),
                         (twotri_rect){-rect.width / 2, -rect.height / 2, rect.width, rect.height}, center,
                         sixths * SIXTY_DEGREES);
    return true;
}

bool tti_ref_object_quad(struct snapshot snapshot, const twotri_object *object, twotri_point position,
                         struct quad *quad) {
    struct art art;
    if (object->hidden || !find_art(snapshot, object->tile, &art)) {
        return false;
    }
    twotri_alignment alignment = art.tileset->object_alignment;
    if (alignment == TWOTRI_ALIGN_DEFAULT) {
        bool isometric = twotri_map_describe(snapshot.map)->orientation == TWOTRI_ISOMETRIC;
        alignment = isometric ? TWOTRI_ALIGN_BOTTOM : TWOTRI_ALIGN_BOTTOM_LEFT;
    }
    int column = (int)(alignment - TWOTRI_ALIGN_TOP_LEFT) % 3;
    int row = (int)(alignment - TWOTRI_ALIGN_TOP_LEFT) / 3;
    twotri_point size = {object->width != 0 ? object->width : art.size.x,
                         object->height != 0 ? object->height : art.size.y};
    twotri_tile flips = object->tile & ALL_FLIPS;
    twotri_rect rect = fit(&art, size, flips);
    rect.x -= size.x * column / 2;
    rect.y += size.y * (2 - row) / 2;
    *quad = tti_ref_quad(tti_ref_picture(art.frame.image, art.frame.source, flips), rect, position, object->rotation);
    quad->tint[3] = 1 - object->transparency;
    return true;
}

bool tti_ref_sprite_quad(struct snapshot snapshot, const twotri_sprite *sprite, twotri_point position,
                         struct quad *quad) {
    twotri_tile flips = (sprite->flip_x ? TWOTRI_FLIP_X : 0) | (sprite->flip_y ? TWOTRI_FLIP_Y : 0);
    struct picture picture;
    twotri_point size;
    struct art art;
    if (sprite->tile == 0 && sprite->image) {
        picture = tti_ref_picture(sprite->image, sprite->source, flips);
        size = (twotri_point){picture.width, picture.height};
    } else if (find_art(snapshot, sprite->tile, &art)) {
        flips ^= sprite->tile & ALL_FLIPS;
        picture = tti_ref_picture(art.frame.image, art.frame.source, flips);
        size = (flips & TWOTRI_FLIP_DIAGONAL) ? (twotri_point){art.size.y, art.size.x} : art.size;
    } else {
        return false;
    }
    *quad = tti_ref_quad(picture, tti_ref_sprite_rect(sprite, size), position, sprite->rotation);
    return true;
}

struct box tti_ref_reach(struct snapshot snapshot, const struct grid *grid) {
    // The other flips, and both of these together, cover the same ground as one of these.
    static const twotri_tile poses[] = {0, TWOTRI_FLIP_DIAGONAL, TWOTRI_TURN_120};
    struct box reach = {0};
    uint32_t first_id = 0;
    const twotri_tileset *tileset;
    for (size_t set = 0; (tileset = twotri_map_tileset(snapshot.map, set, &first_id)) != NULL; set++) {
        for (size_t index = 0; index < twotri_tileset_tile_count(tileset); index++) {
            twotri_tile tile = first_id + twotri_tileset_tile_id(tileset, index);
            for (size_t pose = 0; pose < sizeof poses / sizeof *poses; pose++) {
                struct quad quad;
                if (tti_ref_cell_quad(snapshot, grid, tile | poses[pose], &quad)) {
                    tti_ref_extend(&reach, quad.bounds.left, quad.bounds.top);
                    tti_ref_extend(&reach, quad.bounds.right, quad.bounds.bottom);
                }
            }
        }
    }
    return reach;
}
