// Fonts, measuring text, and the sprites that text becomes.
#include "support/check.h"
#include "support/counting_allocator.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { GLYPH_WIDTH = 4, GLYPH_HEIGHT = 6, COLUMNS = 3, ROWS = 2, LINE_HEIGHT = 10 };

#define E_ACUTE "\xC3\xA9"
#define SMILEY "\xF0\x9F\x98\x80"
#define REPLACEMENT "\xEF\xBF\xBD"

/// Six glyphs, of which the first has no ink.
static twotri_image *make_sheet(void) {
    uint8_t pixels[ROWS * GLYPH_HEIGHT][COLUMNS * GLYPH_WIDTH][4];
    memset(pixels, 255, sizeof pixels);
    for (int y = 0; y < GLYPH_HEIGHT; y++) {
        memset(pixels[y], 0, sizeof pixels[y] / COLUMNS);
    }
    twotri_image_desc desc = {(const uint8_t *)pixels, .width = COLUMNS * GLYPH_WIDTH, .height = ROWS * GLYPH_HEIGHT};
    twotri_image *image = NULL;
    assert_succeeds(image = twotri_image_create(&desc, &error));
    return image;
}

/// Glyph i advances by i + 2. The font alone keeps its image alive.
static twotri_font *make_font(const char *characters) {
    static const int32_t advances[COLUMNS * ROWS] = {2, 3, 4, 5, 6, 7};
    twotri_image *sheet = make_sheet();
    twotri_font_desc desc = {sheet,
                             GLYPH_WIDTH,
                             GLYPH_HEIGHT,
                             characters,
                             characters ? advances : NULL,
                             .line_height = characters ? LINE_HEIGHT : 0};
    twotri_font *font = NULL;
    assert_succeeds(font = twotri_font_create(&desc, &error));
    twotri_image_destroy(sheet);
    return font;
}

static twotri_sprites *make_queue(twotri_allocator allocator) {
    twotri_map_desc desc = {.width = 1, .height = 1, .cell_width = 8, .cell_height = 8, .allocator = allocator};
    twotri_map *map = NULL;
    twotri_sprites *sprites = NULL;
    assert_succeeds(map = twotri_map_create(&desc, &error));
    assert_succeeds(sprites = twotri_sprites_create(map, &error));
    twotri_map_destroy(map);
    return sprites;
}

static void assert_point(twotri_point point, double x, double y) {
    if (point.x != x || point.y != y) {
        fail_test("(%g, %g) should be (%g, %g)", point.x, point.y, x, y);
    }
}

/// `expected` has a digit for each sprite: the place of its glyph in the sheet.
static void assert_glyphs(const twotri_font *font, const char *text, const char *expected) {
    twotri_sprites *sprites = make_queue((twotri_allocator){0});
    assert_succeeds(twotri_sprites_add_text(sprites, font, text, NULL, &error));
    char found[16] = {0};
    assert_true(twotri_sprites_count(sprites) < sizeof found);
    for (size_t i = 0; i < twotri_sprites_count(sprites); i++) {
        twotri_area source = twotri_sprites_get(sprites, i)->source;
        found[i] = (char)('0' + source.y / GLYPH_HEIGHT * COLUMNS + source.x / GLYPH_WIDTH);
    }
    assert_string_equal(found, expected);
    twotri_sprites_destroy(sprites);
}

static void box_is_the_widest_line_by_the_number_of_lines(void **state) {
    (void)state;
    twotri_font *font = make_font(" ba?");
    assert_point(twotri_font_measure(font, "a b"), 9, 10);
    assert_point(twotri_font_measure(font, "b\naa\nb"), 8, 30);
    assert_point(twotri_font_measure(font, "b\r\naa\r\n"), 8, 30);
    assert_point(twotri_font_measure(font, "b\ra"), 3 + 5 + 4, 10);
    assert_point(twotri_font_measure(font, ""), 0, 0);
    assert_point(twotri_font_measure(font, NULL), 0, 0);
    twotri_font_destroy(font);
}

static void font_without_characters_starts_at_space_and_is_monospaced(void **state) {
    (void)state;
    twotri_font *font = make_font(NULL);
    assert_glyphs(font, "% !#", "513");
    assert_point(twotri_font_measure(font, "% !#\n!"), 4 * GLYPH_WIDTH, 2 * GLYPH_HEIGHT);
    twotri_font_destroy(font);
}

static void characters_of_any_length_find_their_glyphs(void **state) {
    (void)state;
    twotri_font *font = make_font(" " SMILEY "z\xE2\x82\xAC" E_ACUTE "z");
    assert_glyphs(font, "z" E_ACUTE "\xE2\x82\xAC" SMILEY, "2431");
    twotri_font_destroy(font);
}

static void missing_character_is_the_replacement_else_the_question_mark_else_nothing(void **state) {
    (void)state;
    static const char *const cases[][2] = {{" a?" REPLACEMENT, "131"}, {" a?", "121"}, {" a", "11"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        twotri_font *font = make_font(cases[i][0]);
        assert_glyphs(font, "a" SMILEY "a", cases[i][1]);
        twotri_font_destroy(font);
    }
}

static void broken_utf8_is_replaced_and_swallows_nothing_after_it(void **state) {
    (void)state;
    twotri_font *font = make_font(" z" REPLACEMENT);
    assert_glyphs(font, "\x80z", "21");
    assert_glyphs(font, "\xE2\x82z", "21");
    assert_glyphs(font, "z\xF0\x9F\x98", "12");
    assert_glyphs(font, "\xC1\xBA", "22");
    assert_glyphs(font, "\xE0\x81\xBA", "222");
    assert_glyphs(font, "\xF0\x80\x81\xBA", "2222");
    assert_glyphs(font, "\xED\xA0\x80", "222");
    assert_glyphs(font, "\xF4\x90\x80\x80", "2222");
    twotri_font_destroy(font);
}

static void glyphs_share_the_sprite_and_differ_in_origin(void **state) {
    (void)state;
    twotri_font *font = make_font(" ba");
    twotri_sprites *sprites = make_queue((twotri_allocator){0});
    twotri_sprite sprite = {.tile = 99, .source = {-1, -1, 1, 1}, .x = 50, .y = 60, .origin = {1, 2}, .rotation = 3};
    assert_succeeds(twotri_sprites_add_text(sprites, font, "b a\na", &sprite, &error));
    twotri_font_destroy(font);
    assert_int_equal(twotri_sprites_count(sprites), 3);
    assert_point(twotri_sprites_get(sprites, 0)->origin, 1, 2);
    assert_point(twotri_sprites_get(sprites, 1)->origin, 1 - 5, 2);
    const twotri_sprite *last = twotri_sprites_get(sprites, 2);
    assert_point(last->origin, 1, 2 - 10);
    assert_point((twotri_point){last->x, last->y}, 50, 60);
    assert_true(last->rotation == 3 && last->tile == 0);
    assert_int_equal(twotri_image_describe(last->image)->width, COLUMNS * GLYPH_WIDTH);
    twotri_sprites_destroy(sprites);
}

static void flips_mirror_the_whole_box(void **state) {
    (void)state;
    twotri_font *font = make_font(" ba");
    twotri_sprites *sprites = make_queue((twotri_allocator){0});
    twotri_sprite sprite = {.flip_x = true, .flip_y = true};
    assert_succeeds(twotri_sprites_add_text(sprites, font, "b a\na", &sprite, &error));
    // The box is 9 by 20, and each glyph 4 by 6.
    assert_point(twotri_sprites_get(sprites, 0)->origin, -5, -14);
    assert_point(twotri_sprites_get(sprites, 1)->origin, 0, -14);
    assert_point(twotri_sprites_get(sprites, 2)->origin, -5, -4);
    assert_true(twotri_sprites_get(sprites, 2)->flip_x && twotri_sprites_get(sprites, 2)->flip_y);
    twotri_sprites_destroy(sprites);
    twotri_font_destroy(font);
}

static void bad_sprite_is_refused_even_for_blank_text(void **state) {
    (void)state;
    twotri_font *font = make_font(" a");
    twotri_sprites *sprites = make_queue((twotri_allocator){0});
    twotri_sprite nowhere = {.x = NAN}, no_layer = {.place = TWOTRI_SPRITE_ABOVE_LAYER, .layer = 7};
    assert_fails(twotri_sprites_add_text(sprites, font, " ", &nowhere, &error), TWOTRI_ERROR_ARGUMENT, "number");
    assert_fails(twotri_sprites_add_text(sprites, font, "a", &no_layer, &error), TWOTRI_ERROR_ARGUMENT, "layer 7");
    assert_fails(twotri_sprites_add_text(sprites, NULL, "a", NULL, &error), TWOTRI_ERROR_ARGUMENT, "font");
    assert_fails(twotri_sprites_add_text(sprites, font, NULL, NULL, &error), TWOTRI_ERROR_ARGUMENT, "string");
    assert_int_equal(twotri_sprites_count(sprites), 0);
    twotri_sprites_destroy(sprites);
    twotri_font_destroy(font);
}

static void text_that_runs_out_of_memory_adds_nothing(void **state) {
    (void)state;
    twotri_font *font = make_font(" a");
    for (size_t nth = 1; nth <= 3; nth++) {
        struct allocations allocations = {0};
        twotri_sprites *sprites = make_queue(counting_allocator(&allocations));
        assert_succeeds(twotri_sprites_add_text(sprites, font, "a", NULL, &error));
        allocations.refuse = allocations.requests + nth;
        assert_fails(twotri_sprites_add_text(sprites, font, "aaaaaaaaaaaa", NULL, &error), TWOTRI_ERROR_MEMORY,
                     "memory");
        assert_int_equal(twotri_sprites_count(sprites), 1);
        twotri_sprites_destroy(sprites);
        assert_int_equal(allocations.live_blocks, 0);
    }
    twotri_font_destroy(font);
}

static void font_that_runs_out_of_memory_leaks_nothing(void **state) {
    (void)state;
    size_t failures = 0;
    for (bool made = false; !made; failures += !made) {
        struct allocations allocations = {.refuse = failures + 1};
        twotri_error error = {0};
        twotri_font_desc desc = {.allocator = counting_allocator(&allocations)};
        twotri_font *font = twotri_font_create(&desc, &error);
        made = font != NULL;
        assert_int_equal(error.code, made ? TWOTRI_OK : TWOTRI_ERROR_MEMORY);
        twotri_font_destroy(font);
        assert_int_equal(allocations.live_blocks, 0);
    }
    assert_true(failures >= 3);
}

static void bad_font_is_refused_with_its_cause(void **state) {
    (void)state;
    twotri_image *sheet = make_sheet();
    const int32_t backwards[] = {-1};
    const struct {
        twotri_font_desc desc;
        const char *words;
    } cases[] = {
        {{sheet, .glyph_width = 0, .glyph_height = 6}, "0x6"},
        {{sheet, .glyph_width = 4, .glyph_height = 13}, "4x13"},
        {{sheet, 4, 6, .characters = "abcdefg"}, "7 characters"},
        {{sheet, 4, 6, .characters = ""}, "at least one"},
        {{sheet, 4, 6, .characters = "a\xE9"}, "UTF-8"},
        {{sheet, 4, 6, .characters = "a", .advances = backwards}, "advance"},
        {{sheet, 4, 6, .advances = backwards}, "list its characters"},
        {{sheet, 4, 6, .line_height = -1}, "line height"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_fails(twotri_font_create(&cases[i].desc, &error), TWOTRI_ERROR_ARGUMENT, cases[i].words);
    }
    twotri_image_destroy(sheet);
}

/// A bit for each opaque pixel of the only sprite of `text`, row by row.
static uint64_t built_in_ink(const twotri_font *font, const char *text) {
    twotri_sprites *sprites = make_queue((twotri_allocator){0});
    assert_succeeds(twotri_sprites_add_text(sprites, font, text, NULL, &error));
    assert_int_equal(twotri_sprites_count(sprites), 1);
    const twotri_sprite *sprite = twotri_sprites_get(sprites, 0);
    const twotri_image_desc *sheet = twotri_image_describe(sprite->image);
    twotri_area source = sprite->source;
    uint64_t ink = 0;
    for (int i = 0; i < source.width * source.height; i++) {
        int x = i % source.width, y = i / source.width;
        if (sheet->pixels[4 * ((source.y + y) * sheet->width + source.x + x) + 3]) {
            assert_true(x < twotri_font_measure(font, text).x - 1);
            ink |= UINT64_C(1) << i;
        }
    }
    twotri_sprites_destroy(sprites);
    return ink;
}

static void built_in_font_has_a_glyph_of_its_own_for_all_of_latin_1(void **state) {
    (void)state;
    twotri_font *font = NULL;
    assert_succeeds(font = twotri_font_create(NULL, &error));
    uint64_t inks[256] = {[' '] = built_in_ink(font, REPLACEMENT)};
    for (int character = '!'; character < 256; character = character == '~' ? 0xA1 : character + 1) {
        char ascii[] = {(char)character, 0},
             latin[] = {(char)(0xC0 | character >> 6), (char)(0x80 | (character & 63)), 0};
        inks[character] = built_in_ink(font, character < 128 ? ascii : latin);
        for (int earlier = ' '; earlier < character; earlier++) {
            assert_true(inks[character] != inks[earlier]);
        }
    }
    assert_point(twotri_font_measure(font, "\xC2\xA0"), twotri_font_measure(font, " ").x, 11);
    assert_true(built_in_ink(font, SMILEY) == inks[' ']);
    // A strip with a glyph too many or too few would shift all that follow.
    assert_true(inks['.'] == UINT64_C(1) << 6 * 7);
    assert_true(built_in_ink(font, "\xC2\xB7") == UINT64_C(1) << 3 * 7);
    assert_point(twotri_font_measure(font, "Wi 1"), 8 + 2 + 4 + 6, 11);
    twotri_font_destroy(font);
}

/// `expected` has each glyph's position in the box.
static void assert_layout(const char *text, twotri_text_box box, const char *expected) {
    twotri_font *font = make_font(" a");
    twotri_sprites *sprites = make_queue((twotri_allocator){0});
    assert_succeeds(twotri_sprites_add_text_box(sprites, font, text, &box, NULL, &error));
    char found[80] = "";
    for (size_t i = 0, length = 0; i < twotri_sprites_count(sprites); i++, length = strlen(found)) {
        twotri_point origin = twotri_sprites_get(sprites, i)->origin;
        (void)snprintf(found + length, sizeof found - length, "%d,%d ", (int)-origin.x, (int)-origin.y);
    }
    assert_string_equal(found, expected);
    twotri_sprites_destroy(sprites);
    twotri_font_destroy(font);
}

static void text_wraps_at_spaces_and_within_long_words_and_aligns_each_line(void **state) {
    (void)state;
    twotri_text_box box = {.width = 8, .wrap = true};
    assert_layout("a a  aa\r\n a", box, "0,0 5,0 0,10 3,10 2,20 ");
    assert_layout("a aaa", box, "0,0 0,10 3,10 0,20 ");
    assert_layout("aa", (twotri_text_box){.width = 1, .wrap = true}, "0,0 0,10 ");
    assert_layout("aa", (twotri_text_box){.width = 1}, "0,0 3,0 ");
    assert_layout("aa  a", (twotri_text_box){8, 25, TWOTRI_ALIGN_BOTTOM_RIGHT, true}, "2,5 5,5 5,15 ");
    assert_layout("aa\na", (twotri_text_box){.height = 25, .alignment = TWOTRI_ALIGN_CENTER}, "0,2 3,2 1,12 ");
    twotri_font *font = make_font(" a");
    twotri_sprites *sprites = make_queue((twotri_allocator){0});
    assert_point(twotri_font_measure_box(font, "aa a", &box), 6, 2 * LINE_HEIGHT);
    box.height = NAN;
    assert_fails(twotri_sprites_add_text_box(sprites, font, "a", &box, NULL, &error), TWOTRI_ERROR_ARGUMENT,
                 "text box");
    twotri_sprites_destroy(sprites);
    twotri_font_destroy(font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(box_is_the_widest_line_by_the_number_of_lines),
        cmocka_unit_test(font_without_characters_starts_at_space_and_is_monospaced),
        cmocka_unit_test(characters_of_any_length_find_their_glyphs),
        cmocka_unit_test(missing_character_is_the_replacement_else_the_question_mark_else_nothing),
        cmocka_unit_test(broken_utf8_is_replaced_and_swallows_nothing_after_it),
        cmocka_unit_test(glyphs_share_the_sprite_and_differ_in_origin),
        cmocka_unit_test(flips_mirror_the_whole_box),
        cmocka_unit_test(bad_sprite_is_refused_even_for_blank_text),
        cmocka_unit_test(text_that_runs_out_of_memory_adds_nothing),
        cmocka_unit_test(font_that_runs_out_of_memory_leaks_nothing),
        cmocka_unit_test(bad_font_is_refused_with_its_cause),
        cmocka_unit_test(text_wraps_at_spaces_and_within_long_words_and_aligns_each_line),
        cmocka_unit_test(built_in_font_has_a_glyph_of_its_own_for_all_of_latin_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
