// Writes the shaders of every program that can be linked into the current directory, as a driver would get them.
#include "gl/source.h"

#include <stdio.h>

/// Its name would clash with ours if any of ours lacked the prefix.
static const char hook[] = "uniform sampler2D atlas;\n"
                           "vec4 recolor(vec4 color, vec2 position, float time) {\n"
                           "    return color * texture(atlas, position + time);\n"
                           "}";

static bool write_stage(struct program_key key, struct dialect dialect, bool fragment) {
    char path[64];
    (void)snprintf(path, sizeof path, "%s-%s-%d-%u.%s", dialect.es ? "es" : "gl",
                   dialect.constants_are_varyings ? "varyings" : "uniforms", key.kind, key.features,
                   fragment ? "frag" : "vert");
    FILE *file = fopen(path, "w");
    if (!file) {
        return false;
    }
    struct source source;
    tti_shader_source(&source, dialect, key, fragment, key.features & TT_HOOKED ? hook : NULL);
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
            for (int form = 0; key.features == features && form < 4; form++) {
                struct dialect dialect = {form & 1, 11, 9, form & 2};
                bool is_used = dialect.es || !(features & TT_DECODES_SRGB); // Desktop OpenGL can switch encoding off.
                ok = ok && (!is_used || (write_stage(key, dialect, false) && write_stage(key, dialect, true)));
            }
        }
    }
    return ok ? 0 : 1;
}
