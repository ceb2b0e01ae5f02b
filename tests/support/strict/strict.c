#include "parts.h"

#include <string.h>

struct gpu *strict_gpu;
const GladGLContext *driver;
GladGLContext strict_gl;

void strict_open(struct gpu *gpu, enum strict_sizes sizes) {
    strict_gpu = gpu;
    driver = &gpu->gl;
    limits_choose(sizes);
    textures_forget_all();
    (gpu->api == CONTEXT_GLES ? gladLoadGLES2Context : gladLoadGLContext)(&strict_gl, strict_get_proc);
}

/// These would make storage or draw behind the layer's back. To use one in twotri, give it a stand-in first.
static bool is_withheld(const char *name) {
    static const char *const parts[] = {"TexStorage",     "CopyTexImage", "CompressedTex", "TexImage1D",
                                        "DMultisample",   "Invalidate",   "MultiDraw",     "DrawRange",
                                        "GenerateMipmap", "BaseVertex",   "ProgramBinary"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (strstr(name, parts[i])) {
            return true;
        }
    }
    return false;
}

static twotri_proc stand_in_for(const char *name, twotri_proc function) {
    static const struct stand_in *const lists[] = {limit_stand_ins, storage_stand_ins, draw_stand_ins};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const struct stand_in *stand_in = lists[i]; stand_in->name; stand_in++) {
            if (strcmp(name, stand_in->name) == 0) {
                return stand_in->function;
            }
        }
    }
    return function;
}

twotri_proc strict_get_proc(const char *name) {
    twotri_proc function = is_withheld(name) ? NULL : context_get_proc(name);
    twotri_proc counted = function ? gl_counted(name, stand_in_for(name, function)) : NULL;
    if (function && !counted) {
        gpu_report(strict_gpu, "%s is missing from tests/support/gl_counter/later_functions.inc", name);
    }
    return counted;
}
