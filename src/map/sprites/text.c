// Laying out text: to measure it, and to queue a sprite for each glyph.
#include "base/utf8.h"
#include "map/sprites/font.h"
#include "map/sprites/sprites.h"

#include <math.h>

struct pen {
    const char *text;
    twotri_point at; ///< From the top left of the text's box.
};

/// Steps over one character or line break. Returns the glyph to draw where the pen was, if any.
static const struct glyph *advance(const twotri_font *font, struct pen *pen) {
    if (pen->text[0] == '\r' && pen->text[1] == '\n') {
        pen->text++;
    }
    int32_t character = utf8_next(&pen->text);
    if (character == '\n') {
        pen->at = (twotri_point){0, pen->at.y + font->line_height};
        return NULL;
    }
    const struct glyph *glyph = tti_font_glyph(font, character);
    pen->at.x += glyph ? glyph->advance : 0;
    return glyph;
}

twotri_point twotri_font_measure(const twotri_font *font, const char *text) {
    twotri_point size = {0, 0};
    for (struct pen pen = {text, {0, 0}}; font && pen.text && *pen.text;) {
        advance(font, &pen);
        size = (twotri_point){fmax(size.x, pen.at.x), pen.at.y + font->line_height};
    }
    return size;
}

/// Glyphs differ only in their origin, so they turn, scale, snap and sort as one picture.
static twotri_sprite glyph_sprite(twotri_sprite sprite, twotri_point box, twotri_point at, twotri_area source) {
    sprite.source = source;
    sprite.origin.x -= sprite.flip_x ? box.x - at.x - source.width : at.x;
    sprite.origin.y -= sprite.flip_y ? box.y - at.y - source.height : at.y;
    return sprite;
}

bool twotri_sprites_add_text(twotri_sprites *sprites, const twotri_font *font, const char *text,
                             const twotri_sprite *sprite, twotri_error *error) {
    if (!font || !text) {
        return FAIL_ARGUMENT(error, "text needs a font and a string");
    }
    twotri_sprite whole = sprite ? *sprite : (twotri_sprite){0};
    whole.tile = 0;
    whole.image = font->image;
    whole.source = (twotri_area){0};
    // Tried alone first, so that a bad sprite is refused even if the text has no ink.
    size_t count = twotri_sprites_count(sprites);
    if (!twotri_sprites_add(sprites, &whole, error)) {
        return false;
    }
    tti_sprites_truncate(sprites, count);

    twotri_point box = twotri_font_measure(font, text);
    for (struct pen pen = {text, {0, 0}}; *pen.text;) {
        twotri_point at = pen.at;
        const struct glyph *glyph = advance(font, &pen);
        if (!glyph || !glyph->source.width) {
            continue;
        }
        twotri_sprite piece = glyph_sprite(whole, box, at, glyph->source);
        if (!twotri_sprites_add(sprites, &piece, error)) {
            tti_sprites_truncate(sprites, count);
            return false;
        }
    }
    return true;
}
