// Writes the shaders of every program that can be linked into the current directory, as a driver would get them.
#include "gl/source.h"

#include <stdio.h>

/// Its name would clash with ours if any of ours lacked the prefix.
static const char hook[] = "uniform sampler2D atlas;\n"
                           "vec4 recolor(vec4 color, vec2 position, float time) {\n"
                           "    return color * texture(atlas, position + time);\n"
                           "}";

static bool write_stage(struct program_key key, bool es, bool fragment) {
    char path[64];
    (void)snprintf(path, sizeof path, "%s-%d-%u.%s", es ? "es" : "gl", key.kind, key.features,
                   fragment ? "frag" : "vert");
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    struct source source;
    tti_shader_source(&source, (struct dialect){es, 11, 9, false}, key, fragment,
                      key.features & TT_HOOKED ? hook : NULL);
    for (int i = 0; i < source.count; i++) {
        fputs(source.parts[i], file);
    }
    return fclose(file) == 0;
}

int main(void) {
    bool ok = true;
    for (enum program_kind kind = 0; kind < PROGRAM_KINDS; kind++) {
        for (unsigned features = 0; features <= TT_ALL_FEATURES; features++) {
            struct program_key key = tti_program_key(kind, features);
            // Desktop OpenGL can always switch sRGB encoding off.
            for (int es = (features & TT_DECODES_SRGB) != 0; key.features == features && es < 2; es++) {
                ok = ok && write_stage(key, es, false) && write_stage(key, es, true);
            }
        }
    }
    return ok ? 0 : 1;
}
