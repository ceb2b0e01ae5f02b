#include "gl/source.h"

#include "embedded_shaders.h"

_Static_assert(TT_BLEND_NORMAL == TWOTRI_BLEND_NORMAL && TT_BLEND_ADD == TWOTRI_BLEND_ADD &&
                   TT_BLEND_MULTIPLY == TWOTRI_BLEND_MULTIPLY && TT_BLEND_SCREEN == TWOTRI_BLEND_SCREEN,
               "a blend mode is handed to the shader as it is");

static void add(struct source *source, const void *text) {
    source->parts[source->count++] = text;
}

void tti_shader_source(struct source *source, struct dialect dialect, struct variant variant, bool fragment,
                       const char *hook) {
    (void)snprintf(source->switches, sizeof source->switches,
                   "#version %s\n#define TT_VARYING %s\n#define TT_STORE_BITS %uu\n#define TT_LOOKUP %d\n"
                   "#define TT_BLEND %d\n#define TT_SPRITES %d\n#define TT_SMOOTH %d\n#define TT_POWER_OF_TWO %d\n"
                   "#define TT_REPEATS %d\n#define TT_FLIPPED %d\n#define TT_ANIMATED %d\n#define TT_STYLED %d\n"
                   "#define TT_WARPED %d\n#define TT_HOOKED %d\n#define TT_DECODE_SRGB %d\n"
                   "#define TT_WIDE %d\n#define TT_FADES %d\n#define TT_COVER %d\n",
                   dialect.es ? "300 es" : "330 core", fragment ? "in" : "out", dialect.store_bits, variant.lookup,
                   variant.blend, variant.sprites, variant.smooth, variant.power_of_two, variant.repeats,
                   variant.flipped, variant.animated, variant.styled, variant.warped, variant.hooked,
                   variant.decode_srgb, variant.wide, variant.fades, variant.cover);
    source->count = 0;
    add(source, source->switches);
    add(source, layout_h);
    add(source, common_glsl);
    if (!fragment) {
        add(source, quad_vert);
        return;
    }
    add(source, locate_glsl);
    add(source, tiles_glsl);
    add(source, baked_glsl);
    add(source, sprite_glsl);
    add(source, pixel_frag);
    if (hook) {
        add(source, "#line 1\n");
        add(source, hook);
        add(source, "\n");
    }
}
