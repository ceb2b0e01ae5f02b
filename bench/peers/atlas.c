#include "peers/atlas.h"

#include "must.h"

#include <math.h>
#include <string.h>

enum { RECENT = 1 << 16, PADDING = 1 };

static int32_t clamp(int32_t value, int32_t least, int32_t most) {
    return value < least ? least : value > most ? most : value;
}

static twotri_tile_desc frame_of(const struct atlas_tile *entry, size_t frame) {
    twotri_tile_desc desc = entry->desc;
    if (desc.frame_count) {
        twotri_tileset_get_tile(entry->tileset, entry->desc.frames[frame].id, &desc);
    }
    return desc;
}

/// A frame is stretched to its tile's size.
static twotri_color texel_of(const struct atlas_tile *entry, const twotri_tile_desc *frame, int32_t x, int32_t y) {
    const twotri_image_desc *image = twotri_image_describe(frame->image);
    x = frame->source.x + x * frame->source.width / entry->desc.source.width;
    y = frame->source.y + y * frame->source.height / entry->desc.source.height;
    const uint8_t *texel = image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * 4;
    return (twotri_color){scale_byte(texel[0], entry->tint.r), scale_byte(texel[1], entry->tint.g),
                          scale_byte(texel[2], entry->tint.b), scale_byte(texel[3], entry->tint.a)};
}

static void trim(struct atlas_tile *entry) {
    twotri_area source = entry->desc.source;
    twotri_cell first = {source.width, source.height};
    twotri_cell end = {0, 0};
    size_t frames = entry->desc.frame_count ? entry->desc.frame_count : 1;
    size_t solid = 0;
    for (size_t i = 0; i < frames; i++) {
        twotri_tile_desc frame = frame_of(entry, i);
        for (int32_t y = 0; y < source.height; y++) {
            for (int32_t x = 0; x < source.width; x++) {
                uint8_t alpha = texel_of(entry, &frame, x, y).a;
                solid += alpha == 255;
                if (alpha) {
                    first = (twotri_cell){clamp(first.x, 0, x), clamp(first.y, 0, y)};
                    end = (twotri_cell){clamp(end.x, x + 1, source.width), clamp(end.y, y + 1, source.height)};
                }
            }
        }
    }
    entry->trimmed = end.x ? (twotri_area){first.x, first.y, end.x - first.x, end.y - first.y} : (twotri_area){0};
    entry->opaque = solid == frames * (size_t)entry->trimmed.width * (size_t)entry->trimmed.height;
}

static struct atlas_tile make_entry(const twotri_map *map, uint32_t id, twotri_color tint) {
    uint32_t local = 0;
    struct atlas_tile entry = {.id = id, .tint = tint, .tileset = twotri_map_find_tile(map, id, &local)};
    if (entry.tileset && twotri_tileset_get_tile(entry.tileset, local, &entry.desc)) {
        trim(&entry);
    }
    return entry;
}

uint32_t atlas_add(struct atlas *atlas, const twotri_map *map, twotri_tile tile, twotri_color tint) {
    if (!atlas->recent) {
        atlas->recent = zeroed(RECENT, sizeof *atlas->recent);
    }
    uint32_t id = tile & TWOTRI_TILE_ID_MASK;
    uint32_t *recent = &atlas->recent[id % RECENT];
    const struct atlas_tile *known = *recent ? &atlas->tiles[*recent - 1] : NULL;
    if (!known || known->id != id || memcmp(&known->tint, &tint, sizeof tint) != 0) {
        atlas->tiles = grown(atlas->tiles, atlas->count, sizeof *atlas->tiles);
        atlas->tiles[atlas->count++] = make_entry(map, id, tint);
        *recent = (uint32_t)atlas->count;
    }
    return *recent - 1;
}

/// Lays the tiles out on shelves, and is false if the atlas is too small for that.
static bool arrange(struct atlas *atlas) {
    twotri_cell next = {0, 0};
    int32_t bottom = 0;
    for (size_t i = 0; i < atlas->count; i++) {
        struct atlas_tile *entry = &atlas->tiles[i];
        twotri_cell size = {entry->trimmed.width + 2 * PADDING, entry->trimmed.height + 2 * PADDING};
        if (next.x + size.x > atlas->width) {
            next = (twotri_cell){0, bottom};
        }
        if (size.x > atlas->width || next.y + size.y > atlas->height) {
            return false;
        }
        entry->place = (twotri_cell){next.x + PADDING, next.y + PADDING};
        bottom = clamp(next.y + size.y, bottom, atlas->height);
        next.x += size.x;
    }
    return true;
}

static twotri_area padded(const struct atlas_tile *entry) {
    return (twotri_area){entry->place.x - PADDING, entry->place.y - PADDING, entry->trimmed.width + 2 * PADDING,
                         entry->trimmed.height + 2 * PADDING};
}

static void paint_frame(const struct atlas_tile *entry, size_t number, twotri_color *pixels, int32_t stride) {
    twotri_tile_desc frame = frame_of(entry, number);
    twotri_area part = entry->trimmed;
    for (int32_t y = 0; part.width && y < padded(entry).height; y++) {
        for (int32_t x = 0; x < padded(entry).width; x++) {
            pixels[y * stride + x] = texel_of(entry, &frame, part.x + clamp(x - PADDING, 0, part.width - 1),
                                              part.y + clamp(y - PADDING, 0, part.height - 1));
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
    atlas->animated = zeroed(atlas->count, sizeof *atlas->animated);
    for (uint32_t i = 0; i < atlas->count; i++) {
        twotri_area area = padded(&atlas->tiles[i]);
        paint_frame(&atlas->tiles[i], 0, atlas->pixels + area.y * atlas->width + area.x, atlas->width);
        if (atlas->tiles[i].desc.frame_count > 1) {
            atlas->animated[atlas->animated_count++] = i;
        }
    }
}

void atlas_free(struct atlas *atlas) {
    free(atlas->tiles);
    free(atlas->recent);
    free(atlas->animated);
    free(atlas->pixels);
}

static size_t frame_at(const twotri_tile_desc *desc, double time) {
    int64_t cycle = 0;
    bool ends = false;
    for (size_t i = 0; i < desc->frame_count; i++) {
        cycle += desc->frames[i].milliseconds;
        ends |= desc->frames[i].milliseconds == 0;
    }
    int64_t left = llround(time * 1e6) / 1000;
    left = ends || !cycle ? left : left % cycle;
    size_t frame = 0;
    for (; desc->frames[frame].milliseconds && left >= desc->frames[frame].milliseconds; frame++) {
        left -= desc->frames[frame].milliseconds;
    }
    return frame;
}

void animate(struct animator *animator, double time) {
    const struct atlas *atlas = animator->atlas;
    for (size_t i = 0; i < atlas->animated_count; i++) {
        const struct atlas_tile *entry = &atlas->tiles[atlas->animated[i]];
        size_t frame = frame_at(&entry->desc, time);
        if (frame != frame_at(&entry->desc, animator->time)) {
            twotri_area area = padded(entry);
            twotri_color *pixels = zeroed((size_t)area.width * (size_t)area.height, sizeof *pixels);
            paint_frame(entry, frame, pixels, area.width);
            animator->upload(animator->user, area, pixels);
            free(pixels);
        }
    }
    animator->time = time;
}
