// Laying out text: to measure it, and to queue a sprite for each glyph.
#include "base/utf8.h"
#include "map/sprites/font.h"
#include "map/sprites/sprites.h"

#include <math.h>

struct line {
    const char *end;
    const char *next; ///< Where the next line starts, or NULL after the last.
    double width;
};

static struct line first_line(const twotri_font *font, const char *text, const twotri_text_box *box) {
    double limit = box && box->wrap && box->width > 0 ? box->width : INFINITY;
    struct line line = {text, NULL, 0}, whole_words = line;
    while (*line.end) {
        const char *after = line.end + (line.end[0] == '\r' && line.end[1] == '\n');
        int32_t character = utf8_next(&after);
        if (character == '\n') {
            line.next = after;
            break;
        }
        const struct glyph *glyph = tti_font_glyph(font, character);
        double width = line.width + (glyph ? glyph->advance : 0);
        if (character == ' ') {
            // The spaces at a break belong to neither line.
            whole_words = whole_words.next == line.end ? whole_words : line;
            whole_words.next = after;
        } else if (width > limit && line.end != text) {
            return whole_words.end != text ? whole_words : (struct line){line.end, line.end, line.width};
        }
        line = (struct line){after, NULL, width};
    }
    return line;
}

twotri_point twotri_font_measure_box(const twotri_font *font, const char *text, const twotri_text_box *box) {
    twotri_point size = {0, 0};
    for (text = font && text && *text ? text : NULL; text;) {
        struct line line = first_line(font, text, box);
        size = (twotri_point){fmax(size.x, line.width), size.y + font->line_height};
        text = line.next;
    }
    return size;
}

twotri_point twotri_font_measure(const twotri_font *font, const char *text) {
    return twotri_font_measure_box(font, text, NULL);
}

/// Glyphs differ only in their origin, so they turn, scale, snap and sort as one picture.
static twotri_sprite glyph_sprite(twotri_sprite sprite, twotri_point box, twotri_point at, twotri_area source) {
    sprite.source = source;
    sprite.origin.x -= sprite.flip_x ? box.x - at.x - source.width : at.x;
    sprite.origin.y -= sprite.flip_y ? box.y - at.y - source.height : at.y;
    return sprite;
}

static bool add_glyphs(twotri_sprites *sprites, const twotri_font *font, const char *text, const twotri_text_box *box,
                       twotri_sprite whole, twotri_error *error) {
    twotri_point own = twotri_font_measure_box(font, text, box);
    twotri_point size = {box->width > 0 ? box->width : own.x, box->height > 0 ? box->height : own.y};
    int place = box->alignment ? (int)box->alignment - TWOTRI_ALIGN_TOP_LEFT : 0;
    int halves_across = place % 3, halves_down = place / 3;
    // Rounded, to keep glyphs on whole pixels.
    twotri_point at = {0, floor((size.y - own.y) * halves_down / 2)};
    while (text) {
        struct line line = first_line(font, text, box);
        for (at.x = floor((size.x - line.width) * halves_across / 2); text < line.end;) {
            const struct glyph *glyph = tti_font_glyph(font, utf8_next(&text));
            if (glyph && glyph->source.width) {
                twotri_sprite piece = glyph_sprite(whole, size, at, glyph->source);
                if (!twotri_sprites_add(sprites, &piece, error)) {
                    return false;
                }
            }
            at.x += glyph ? glyph->advance : 0;
        }
        text = line.next;
        at.y += font->line_height;
    }
    return true;
}

bool twotri_sprites_add_text_box(twotri_sprites *sprites, const twotri_font *font, const char *text,
                                 const twotri_text_box *box, const twotri_sprite *sprite, twotri_error *error) {
    if (!font || !text) {
        return FAIL_ARGUMENT(error, "text needs a font and a string");
    }
    twotri_text_box frame = box ? *box : (twotri_text_box){0};
    if (frame.width < 0 || frame.height < 0 || !isfinite(frame.width + frame.height) ||
        (unsigned)frame.alignment > TWOTRI_ALIGN_BOTTOM_RIGHT) {
        return FAIL_ARGUMENT(error, "a text box's size or alignment is out of range");
    }
    twotri_sprite whole = sprite ? *sprite : (twotri_sprite){0};
    whole.tile = whole.texture = 0;
    whole.point_count = 0;
    whole.image = font->image;
    whole.source = (twotri_area){0};
    // Tried alone first, so that a bad sprite is refused even if the text has no ink.
    size_t count = twotri_sprites_count(sprites);
    if (!twotri_sprites_add(sprites, &whole, error)) {
        return false;
    }
    tti_sprites_truncate(sprites, count);
    bool ok = add_glyphs(sprites, font, text, &frame, whole, error);
    if (!ok) {
        tti_sprites_truncate(sprites, count);
    }
    return ok;
}

bool twotri_sprites_add_text(twotri_sprites *sprites, const twotri_font *font, const char *text,
                             const twotri_sprite *sprite, twotri_error *error) {
    return twotri_sprites_add_text_box(sprites, font, text, NULL, sprite, error);
}
