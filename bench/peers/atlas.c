#include "peers/atlas.h"

#include "must.h"

#include <string.h>

enum { RECENT = 1 << 16, PADDING = 1 };

static int32_t clamp(int32_t value, int32_t least, int32_t most) {
    return value < least ? least : value > most ? most : value;
}

static twotri_color texel_of(const struct stamp *stamp, int32_t x, int32_t y) {
    const twotri_image_desc *image = twotri_image_describe(stamp->picture.image);
    size_t row = (size_t)(stamp->picture.source.y + y) * (size_t)image->width;
    const uint8_t *texel = image->pixels + (row + (size_t)(stamp->picture.source.x + x)) * 4;
    return (twotri_color){scale_byte(texel[0], stamp->tint.r), scale_byte(texel[1], stamp->tint.g),
                          scale_byte(texel[2], stamp->tint.b), scale_byte(texel[3], stamp->tint.a)};
}

static void trim(struct stamp *stamp) {
    twotri_area source = stamp->picture.source;
    twotri_cell first = {source.width, source.height};
    twotri_cell end = {0, 0};
    int64_t solid = 0;
    for (int32_t y = 0; y < source.height; y++) {
        for (int32_t x = 0; x < source.width; x++) {
            uint8_t alpha = texel_of(stamp, x, y).a;
            solid += alpha == 255;
            if (alpha) {
                first = (twotri_cell){clamp(first.x, 0, x), clamp(first.y, 0, y)};
                end = (twotri_cell){clamp(end.x, x + 1, source.width), y + 1};
            }
        }
    }
    stamp->trimmed = end.x ? (twotri_area){first.x, first.y, end.x - first.x, end.y - first.y} : (twotri_area){0};
    stamp->opaque = solid == (int64_t)stamp->trimmed.width * stamp->trimmed.height;
}

static struct stamp make_stamp(const twotri_map *map, uint32_t id, twotri_color tint) {
    struct stamp stamp = {.id = id, .tint = tint};
    uint32_t local = 0;
    const twotri_tileset *tileset = twotri_map_find_tile(map, id, &local);
    if (!tileset || !twotri_tileset_get_tile(tileset, local, &stamp.picture)) {
        return stamp;
    }
    stamp.tileset = twotri_tileset_describe(tileset);
    stamp.size = (twotri_cell){stamp.picture.source.width, stamp.picture.source.height};
    if (stamp.picture.frame_count) {
        twotri_tileset_get_tile(tileset, stamp.picture.frames[0].id, &stamp.picture);
    }
    trim(&stamp);
    return stamp;
}

uint32_t atlas_stamp(struct atlas *atlas, const twotri_map *map, twotri_tile tile, twotri_color tint) {
    if (!atlas->recent) {
        atlas->recent = zeroed(RECENT, sizeof *atlas->recent);
    }
    uint32_t id = tile & TWOTRI_TILE_ID_MASK;
    uint32_t *recent = &atlas->recent[id % RECENT];
    const struct stamp *known = *recent ? &atlas->stamps[*recent - 1] : NULL;
    if (!known || known->id != id || memcmp(&known->tint, &tint, sizeof tint) != 0) {
        atlas->stamps = grown(atlas->stamps, atlas->count, sizeof *atlas->stamps);
        atlas->stamps[atlas->count++] = make_stamp(map, id, tint);
        *recent = (uint32_t)atlas->count;
    }
    return *recent - 1;
}

/// Lays the stamps out on shelves, and is false if the atlas is too small for that.
static bool arrange(struct atlas *atlas) {
    twotri_cell next = {0, 0};
    int32_t bottom = 0;
    for (size_t i = 0; i < atlas->count; i++) {
        struct stamp *stamp = &atlas->stamps[i];
        twotri_cell size = {stamp->trimmed.width + 2 * PADDING, stamp->trimmed.height + 2 * PADDING};
        if (next.x + size.x > atlas->width) {
            next = (twotri_cell){0, bottom};
        }
        if (size.x > atlas->width || next.y + size.y > atlas->height) {
            return false;
        }
        stamp->place = (twotri_cell){next.x + PADDING, next.y + PADDING};
        bottom = clamp(next.y + size.y, bottom, atlas->height);
        next.x += size.x;
    }
    return true;
}

static void paint_stamp(struct atlas *atlas, const struct stamp *stamp) {
    twotri_area part = stamp->trimmed;
    for (int32_t y = -PADDING; part.width && y < part.height + PADDING; y++) {
        twotri_color *row = atlas->pixels + (size_t)(stamp->place.y + y) * (size_t)atlas->width + stamp->place.x;
        for (int32_t x = -PADDING; x < part.width + PADDING; x++) {
            row[x] = texel_of(stamp, part.x + clamp(x, 0, part.width - 1), part.y + clamp(y, 0, part.height - 1));
        }
    }
}

void atlas_paint(struct atlas *atlas) {
    atlas->width = atlas->height = 16;
    while (!arrange(atlas)) {
        *(atlas->width > atlas->height ? &atlas->height : &atlas->width) *= 2;
        if (atlas->width > 16384) {
            DIE("the map's tiles do not fit in the peers' one atlas");
        }
    }
    atlas->pixels = zeroed((size_t)atlas->width * (size_t)atlas->height, sizeof *atlas->pixels);
    for (size_t i = 0; i < atlas->count; i++) {
        paint_stamp(atlas, &atlas->stamps[i]);
    }
}

void atlas_free(struct atlas *atlas) {
    free(atlas->stamps);
    free(atlas->recent);
    free(atlas->pixels);
}
