// OpenGL ES, as src/webgl.ts provides it.
#ifndef TWOTRI_JS_WEBGL_H
#define TWOTRI_JS_WEBGL_H

#include <twotri.h>

twotri_proc js_get_proc(const char *name);

#endif
