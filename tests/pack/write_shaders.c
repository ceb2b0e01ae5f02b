// Writes the shaders of many variants into the current directory, as the renderer would hand them to a driver.
#include "gl/source.h"

/// Its name would clash with ours if any of ours lacked the prefix.
static const char hook[] = "uniform sampler2D atlas;\n"
                           "vec4 recolor(vec4 color, vec2 position, float time) {\n"
                           "    return color * texture(atlas, position + time);\n"
                           "}";

static bool write_stage(const char *name, bool es, struct variant variant, bool fragment) {
    char path[64];
    (void)snprintf(path, sizeof path, "%s-%s.%s", es ? "es" : "gl", name, fragment ? "frag" : "vert");
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    struct source source;
    tti_shader_source(&source, (struct dialect){es, 11}, variant, fragment, variant.hooked ? hook : NULL);
    for (int i = 0; i < source.count; i++) {
        fputs(source.parts[i], file);
    }
    return fclose(file) == 0;
}

/// Each switch is on in some patterns and off in others, and each pair of switches takes all four values.
static struct variant variant_of(int lookup, bool sprites, bool smooth, int pattern) {
    static const uint8_t patterns[] = {0x00, 0xFF, 0x0F, 0xF0, 0x33, 0xCC, 0x55, 0xAA};
    unsigned on = patterns[pattern];
    return (struct variant){.lookup = (uint8_t)lookup,
                            .blend = (uint8_t)(pattern % (TWOTRI_BLEND_SCREEN + 1)),
                            .cover = (uint8_t)(sprites || smooth ? TT_COVER_SOME : pattern % (TT_COVER_ALL + 1)),
                            .sprites = sprites,
                            .smooth = smooth,
                            .wide = smooth && on & 4,
                            .fades = smooth && on & 2,
                            .power_of_two = on & 1,
                            .repeats = on & 2,
                            .flipped = on & 4,
                            .animated = on & 8,
                            .styled = on & 16,
                            .warped = on & 32,
                            .hooked = on & 64,
                            .decode_srgb = on & 128};
}

int main(void) {
    bool ok = true;
    for (int lookup = TT_LOOKUP_NONE; lookup <= TT_LOOKUP_BAKED; lookup++) {
        for (int i = 0; i < 4 * 8; i++) {
            bool sprites = i & 1, smooth = i & 2;
            bool exists = sprites ? lookup != TT_LOOKUP_BAKED
                                  : lookup != TT_LOOKUP_NONE && (!smooth || lookup == TT_LOOKUP_BAKED);
            char name[32];
            (void)snprintf(name, sizeof name, "%d-%d", lookup, i);
            for (int stage = 0; exists && stage < 4; stage++) {
                ok = write_stage(name, stage & 1, variant_of(lookup, sprites, smooth, i / 4), stage & 2) && ok;
            }
        }
    }
    return ok ? 0 : 1;
}
