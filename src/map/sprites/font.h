#ifndef TWOTRI_MAP_FONT_H
#define TWOTRI_MAP_FONT_H

#include "base/sort.h"
#include "map/tiles/image.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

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

/// Reads one character and steps over it. Each broken piece of UTF-8 reads as U+FFFD.
uint32_t tti_next_character(const char **text);
/// The glyph to draw for a character, or NULL if the font has neither it nor a stand-in.
const struct glyph *tti_font_glyph(const twotri_font *font, uint32_t character);

enum { BUILT_IN_GLYPHS = 104 };

/// Fills in `desc` for the built-in font, with `advances` and a new image, which it returns.
twotri_image *tti_font_built_in(twotri_font_desc *desc, int32_t advances[BUILT_IN_GLYPHS], twotri_error *error);

#endif
