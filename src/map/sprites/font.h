// A font's glyphs, and finding one for a character.
#ifndef TWOTRI_MAP_FONT_H
#define TWOTRI_MAP_FONT_H

#include "base/sort.h"
#include "map/tiles/image.h"

struct glyph {
    int32_t advance;
    twotri_area source; ///< Empty if the glyph has no ink.
};

struct twotri_font {
    struct heap heap;
    const twotri_image *image;
    int32_t line_height;
    struct glyph *glyphs;
    sort_list characters; ///< The first key is a character, and the index is its glyph's.
};

/// The glyph to draw for a character or UTF8_BROKEN, or NULL if the font has neither it nor a stand-in.
const struct glyph *tti_font_glyph(const twotri_font *font, int32_t character);

#endif
