// The built-in font.
#ifndef TWOTRI_MAP_FONT_BUILT_IN_H
#define TWOTRI_MAP_FONT_BUILT_IN_H

#include <twotri.h>

enum { BUILT_IN_GLYPHS = 198 };

/// Fills in `desc` for the built-in font, with `advances` and a new image, which it returns.
twotri_image *tti_font_built_in(twotri_font_desc *desc, int32_t advances[BUILT_IN_GLYPHS], twotri_error *error);

#endif
