#include "gl/source.h"

#include "embedded_shaders.h"

#include <stdio.h>
#include <twotri.h>

_Static_assert(TT_BLEND_NORMAL == TWOTRI_BLEND_NORMAL && TT_BLEND_ADD == TWOTRI_BLEND_ADD &&
                   TT_BLEND_MULTIPLY == TWOTRI_BLEND_MULTIPLY && TT_BLEND_SCREEN == TWOTRI_BLEND_SCREEN &&
                   TT_BLEND_OVERLAY == TWOTRI_BLEND_OVERLAY && TT_BLEND_EXCLUSION == TWOTRI_BLEND_EXCLUSION,
               "a blend mode is handed to the shader as it is");

enum { MOST_FILES = 18 };
_Static_assert(MOST_FILES + 6 <= MOST_SOURCE_PARTS, "three parts go before the files, and three after");

#define PASS_VERTEX constants_glsl, corner_glsl, pass_vert
#define SPRITE_VERTEX sprite_varyings_glsl, corner_glsl, sprite_words_glsl, sprite_table_glsl
#define COVERED_VERTEX constants_glsl, SPRITE_VERTEX, covered_sprite_vert
#define WINDOW constants_glsl, point_glsl, window_glsl, output_glsl, backdrop_glsl
#define LOOKUP WINDOW, bins_glsl, atlas_glsl
#define SPRITE                                                                                                         \
    sprite_varyings_glsl, point_glsl, output_glsl, backdrop_glsl, atlas_glsl, sprite_in_atlas_glsl, sprite_glsl
#define COVERED sprite_varyings_glsl, LOOKUP, stacks_glsl, sprite_in_atlas_glsl, sprite_glsl

/// The files in shaders/ that make each program, after layout.h and common.glsl.
static const struct {
    const unsigned char *vertex[MOST_FILES], *fragment[MOST_FILES];
    int taps;
} programs[PROGRAM_KINDS] = {
    [PROGRAM_PAGES] = {{PASS_VERTEX}, {WINDOW, pages_nearest_glsl, pass_frag}, 1},
    [PROGRAM_SMOOTH_2] = {{PASS_VERTEX}, {WINDOW, pages_smooth_glsl, pass_frag}, 2},
    [PROGRAM_SMOOTH_3] = {{PASS_VERTEX}, {WINDOW, pages_smooth_glsl, pass_frag}, 3},
    [PROGRAM_SMOOTH_4] = {{PASS_VERTEX}, {WINDOW, pages_smooth_glsl, pass_frag}, 4},
    [PROGRAM_SMOOTH_6] = {{PASS_VERTEX}, {WINDOW, pages_smooth_glsl, pass_frag}, 6},
    [PROGRAM_GRADIENTS] = {{sprite_varyings_glsl, gradient_varyings_glsl, corner_glsl, atlas_glsl, sprite_words_glsl,
                            gradient_vert},
                           {SPRITE, gradient_varyings_glsl, gradient_glsl, sprite_frag},
                           0},
    [PROGRAM_ENTRIES] = {{PASS_VERTEX}, {LOOKUP, entries_glsl, lookup_nearest_glsl, pass_frag}, 0},
    [PROGRAM_STACKS] = {{PASS_VERTEX}, {LOOKUP, stacks_glsl, lookup_nearest_glsl, pass_frag}, 0},
    [PROGRAM_AVERAGED_ENTRIES] = {{PASS_VERTEX}, {LOOKUP, entries_glsl, box_glsl, lookup_average_glsl, pass_frag}, 0},
    [PROGRAM_AVERAGED_STACKS] = {{PASS_VERTEX}, {LOOKUP, stacks_glsl, box_glsl, lookup_average_glsl, pass_frag}, 0},
    [PROGRAM_SPRITES] = {{SPRITE_VERTEX, sprite_vert}, {SPRITE, sprite_nearest_glsl, sprite_frag}, 0},
    [PROGRAM_SMOOTH_SPRITES] = {{SPRITE_VERTEX, sprite_vert}, {SPRITE, box_glsl, sprite_smooth_glsl, sprite_frag}, 0},
    [PROGRAM_COVERED_SPRITES] = {{COVERED_VERTEX},
                                 {COVERED, lookup_nearest_glsl, sprite_nearest_glsl, covered_sprite_frag},
                                 0},
    [PROGRAM_COVERED_SMOOTH_SPRITES] =
        {{COVERED_VERTEX}, {COVERED, box_glsl, lookup_average_glsl, sprite_smooth_glsl, covered_sprite_frag}, 0},
};

/// Browsers count a sampler as used even behind a constant false, and then check whatever texture the host has on its
/// unit. So the files that declare one are swapped, and not switched by tt_has().
static const unsigned char *file_for(const unsigned char *file, unsigned features) {
    if (file == backdrop_glsl && !(features & TT_READS_BACKDROP)) {
        return no_backdrop_glsl;
    }
    return file == sprite_in_atlas_glsl && features & TT_OWN_TEXTURE ? sprite_in_texture_glsl : file;
}

static void add_text(struct source *source, const void *text) {
    source->parts[source->count++] = text;
}

void tti_shader_source(struct source *source, struct dialect dialect, struct program_key key, bool fragment,
                       const char *hook) {
    const char *flat = fragment ? "flat in" : "flat out";
    (void)snprintf(source->numbers, sizeof source->numbers,
                   "#version %s\n#define TT_VARYING %s\n#define TT_ATLAS_BITS %uu\n#define TT_TABLE_BITS %uu\n"
                   "#define TT_FEATURES %uu\n#define TT_TAPS %d\n"
                   "#define TT_CONSTANT %s\n#define TT_READS_CONSTANTS %d\n",
                   dialect.es ? "300 es" : "330 core", fragment ? "in" : "out", dialect.atlas_bits, dialect.table_bits,
                   key.features, programs[key.kind].taps, dialect.constants_are_varyings ? flat : "",
                   fragment != dialect.constants_are_varyings);
    source->count = 0;
    add_text(source, source->numbers);
    add_text(source, layout_h);
    add_text(source, common_glsl);
    for (const unsigned char *const *file = fragment ? programs[key.kind].fragment : programs[key.kind].vertex; *file;
         file++) {
        add_text(source, file_for(*file, key.features));
    }
    if (fragment) {
        add_text(source, "#line 1\n");
        add_text(source, hook ? (const void *)hook : no_hook_glsl);
        add_text(source, "\n");
    }
}
