#include "map/sprites/font.h"
#include "base/search.h"
#include "base/utf8.h"
#include "map/sprites/font_built_in.h"

static const struct glyph *find_glyph(const twotri_font *font, int32_t character) {
    const struct sort_item *items = font->characters.items;
    size_t at = 0;
    BINARY_SEARCH(at, font->characters.count, items[at].keys[0] < character);
    return at < font->characters.count && items[at].keys[0] == character ? &font->glyphs[items[at].index] : NULL;
}

const struct glyph *tti_font_glyph(const twotri_font *font, int32_t character) {
    const struct glyph *glyph = find_glyph(font, character);
    glyph = glyph ? glyph : find_glyph(font, UTF8_REPLACEMENT);
    return glyph ? glyph : find_glyph(font, '?');
}

static bool count_characters(const char *characters, size_t *count, twotri_error *error) {
    for (*count = 0; *characters; ++*count) {
        if (utf8_next(&characters) == UTF8_BROKEN) {
            return FAIL_ARGUMENT(error, "a font's characters are not UTF-8, at character %zu", *count);
        }
    }
    return *count > 0 || FAIL_ARGUMENT(error, "a font needs at least one character");
}

static bool count_glyphs(const twotri_font_desc *desc, size_t *count, twotri_error *error) {
    const twotri_image_desc *sheet = &desc->image->desc;
    if (desc->glyph_width < 1 || desc->glyph_height < 1 || desc->glyph_width > sheet->width ||
        desc->glyph_height > sheet->height) {
        return FAIL_ARGUMENT(error, "a font's image of %dx%d pixels cannot be cut into glyphs of %dx%d",
                             (int)sheet->width, (int)sheet->height, (int)desc->glyph_width, (int)desc->glyph_height);
    }
    size_t room = (size_t)(sheet->width / desc->glyph_width) * (size_t)(sheet->height / desc->glyph_height);
    if (!desc->characters) {
        *count = room;
        return !desc->advances || FAIL_ARGUMENT(error, "a font with advances must list its characters");
    }
    return count_characters(desc->characters, count, error) &&
           (*count <= room ||
            FAIL_ARGUMENT(error, "a font has %zu characters, but its image holds %zu glyphs", *count, room));
}

static bool check_spacing(const twotri_font_desc *desc, size_t count, twotri_error *error) {
    for (size_t i = 0; desc->advances && i < count; i++) {
        if (desc->advances[i] < 0 || desc->advances[i] > TWOTRI_MAX_SIDE) {
            return FAIL_ARGUMENT(error, "the advance of a font's glyph %zu must be from 0 to %d", i, TWOTRI_MAX_SIDE);
        }
    }
    return (desc->line_height >= 0 && desc->line_height <= TWOTRI_MAX_SIDE) ||
           FAIL_ARGUMENT(error, "a font's line height must be from 0 to %d", TWOTRI_MAX_SIDE);
}

static bool has_ink(struct subimage subimage) {
    for (int32_t v = 0; v < subimage.source.height; v++) {
        for (int32_t u = 0; u < subimage.source.width; u++) {
            if (subimage_texel(subimage, u, v)[3]) {
                return true;
            }
        }
    }
    return false;
}

/// False if out of memory.
static bool cut_glyphs(twotri_font *font, const twotri_font_desc *desc, size_t count) {
    font->glyphs = heap_raw(&font->heap, count, sizeof *font->glyphs);
    if (!font->glyphs || !ARRAY_RESERVE(&font->heap, font->characters, count)) {
        return false;
    }
    const char *characters = desc->characters;
    int32_t columns = desc->image->desc.width / desc->glyph_width;
    for (int32_t i = 0; (size_t)i < count; i++) {
        twotri_area source = {i % columns * desc->glyph_width, i / columns * desc->glyph_height, desc->glyph_width,
                              desc->glyph_height};
        font->glyphs[i] = (struct glyph){desc->advances ? desc->advances[i] : desc->glyph_width,
                                         has_ink((struct subimage){desc->image, source}) ? source : (twotri_area){0}};
        int32_t character = characters ? utf8_next(&characters) : ' ' + i;
        font->characters.items[font->characters.count++] = (struct sort_item){{character}, (size_t)i};
    }
    return tti_sort(&font->heap, &font->characters);
}

static twotri_font *create_from_sheet(const twotri_font_desc *desc, twotri_error *error) {
    size_t count = 0;
    if (!count_glyphs(desc, &count, error) || !check_spacing(desc, count, error)) {
        return NULL;
    }
    twotri_font *font = heap_new_owner(desc->allocator, sizeof *font, error);
    if (!font) {
        return NULL;
    }
    image_retain(desc->image);
    font->image = desc->image;
    font->line_height = desc->line_height ? desc->line_height : desc->glyph_height;
    if (!cut_glyphs(font, desc, count)) {
        twotri_font_destroy(font);
        fail_memory(error);
        return NULL;
    }
    return font;
}

twotri_font *twotri_font_create(const twotri_font_desc *desc, twotri_error *error) {
    twotri_font_desc copy = desc ? *desc : (twotri_font_desc){0};
    if (copy.image) {
        return create_from_sheet(&copy, error);
    }
    int32_t advances[BUILT_IN_GLYPHS];
    twotri_image *sheet = tti_font_built_in(&copy, advances, error);
    twotri_font *font = sheet ? create_from_sheet(&copy, error) : NULL;
    twotri_image_destroy(sheet);
    return font;
}

void twotri_font_destroy(twotri_font *font) {
    if (font) {
        image_release(font->image);
        heap_free(&font->heap, font->glyphs);
        heap_free(&font->heap, font->characters.items);
        heap_free(&font->heap, font);
    }
}
