// A context without a display, through EGL.
#include "common/error.h"
#include "context.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEVICES = 32 };

struct context {
    EGLDisplay display;
    EGLContext handle;
    EGLenum api;
    bool debug;
};

// Drivers set themselves up lazily, and not all of them do so safely from two threads at once.
static pthread_mutex_t creation_lock = PTHREAD_MUTEX_INITIALIZER;

static bool has_extension(const char *extensions, const char *name) {
    return extensions && strstr(extensions, name);
}

static EGLContext create_handle(EGLDisplay display, enum context_api api, bool debug) {
    EGLint renderable = api == CONTEXT_GLES ? EGL_OPENGL_ES3_BIT : EGL_OPENGL_BIT;
    const EGLint wanted[] = {EGL_SURFACE_TYPE, 0, EGL_RENDERABLE_TYPE, renderable, EGL_NONE};
    EGLConfig config;
    EGLint count = 0;
    if (!eglChooseConfig(display, wanted, &config, 1, &count) || count == 0) {
        return EGL_NO_CONTEXT;
    }
    EGLint profile =
        api == CONTEXT_CORE ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
    EGLint flags = debug ? EGL_CONTEXT_OPENGL_DEBUG_BIT_KHR : 0;
    const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION,
                              3,
                              EGL_CONTEXT_MINOR_VERSION,
                              3,
                              EGL_CONTEXT_OPENGL_PROFILE_MASK,
                              profile,
                              EGL_CONTEXT_FLAGS_KHR,
                              flags,
                              EGL_NONE};
    const EGLint gles[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_FLAGS_KHR, flags, EGL_NONE};
    return eglCreateContext(display, config, EGL_NO_CONTEXT, api == CONTEXT_GLES ? gles : desktop);
}

// Displays are never terminated: EGL hands the same one to every thread, and does not count its users.
static bool open_on(struct context *context, EGLDisplay display, enum context_api api) {
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL) || !eglBindAPI(context->api)) {
        return false;
    }
    context->display = display;
    context->handle = create_handle(display, api, context->debug);
    if (context->handle == EGL_NO_CONTEXT) {
        return false;
    }
    if (!context_make_current(context)) {
        eglDestroyContext(display, context->handle);
        return false;
    }
    return true;
}

static EGLDisplay platform_display(EGLenum platform, void *native) {
    PFNEGLGETPLATFORMDISPLAYEXTPROC get =
        (PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT");
    return get ? get(platform, native, NULL) : EGL_NO_DISPLAY;
}

static bool open_on_device(struct context *context, enum context_api api, bool software) {
    PFNEGLQUERYDEVICESEXTPROC list = (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    PFNEGLQUERYDEVICESTRINGEXTPROC ask = (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    if (!list || !ask || !list(MAX_DEVICES, devices, &count)) {
        return false;
    }
    for (EGLint i = 0; i < count; i++) {
        if (has_extension(ask(devices[i], EGL_EXTENSIONS), "EGL_MESA_device_software") == software &&
            open_on(context, platform_display(EGL_PLATFORM_DEVICE_EXT, devices[i]), api)) {
            return true;
        }
    }
    return false;
}

// Mesa's own switch. It refuses hardware devices under it, and other vendors' should then be passed over too.
static bool software_is_forced(void) {
    const char *value = getenv("LIBGL_ALWAYS_SOFTWARE");
    return value && value[0] && strchr("1tTyY", value[0]);
}

static bool open_on_best_display(struct context *context, enum context_api api) {
    setenv("EGL_LOG_LEVEL", "fatal", 0); // Mesa warns of each device that it tries and cannot open.
    const char *platforms = eglQueryString(EGL_NO_DISPLAY, EGL_EXTENSIONS);
    bool devices = has_extension(platforms, "EGL_EXT_platform_device");
    bool surfaceless = has_extension(platforms, "EGL_MESA_platform_surfaceless");
    return (devices && !software_is_forced() && open_on_device(context, api, false)) ||
           (surfaceless && open_on(context, platform_display(EGL_PLATFORM_SURFACELESS_MESA, NULL), api)) ||
           (devices && open_on_device(context, api, true)) ||
           (!surfaceless && open_on(context, eglGetDisplay(EGL_DEFAULT_DISPLAY), api));
}

static struct context *create(enum context_api api, bool debug, twotri_error *error) {
    struct context *context = calloc(1, sizeof *context);
    if (!context) {
        error_out_of_memory(error);
        return NULL;
    }
    context->api = api == CONTEXT_GLES ? EGL_OPENGL_ES_API : EGL_OPENGL_API;
    context->debug = debug;
    pthread_mutex_lock(&creation_lock);
    bool opened = open_on_best_display(context, api);
    pthread_mutex_unlock(&creation_lock);
    if (!opened) {
        free(context);
        error_set(error, TWOTRI_ERROR_UNSUPPORTED,
                  "no EGL driver offers %s; without a GPU, install Mesa (on Debian, libegl-mesa0 and libgl1-mesa-dri)",
                  context_api_name(api));
        return NULL;
    }
    return context;
}

struct context *context_create(enum context_api api, twotri_error *error) {
    return create(api, false, error);
}

struct context *context_create_debug(enum context_api api, twotri_error *error) {
    return create(api, true, error);
}

void context_destroy(struct context *context) {
    if (!context) {
        return;
    }
    if (eglGetCurrentContext() == context->handle) {
        eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglReleaseThread();
    }
    eglDestroyContext(context->display, context->handle);
    free(context);
}

bool context_make_current(struct context *context) {
    return eglBindAPI(context->api) &&
           eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, context->handle);
}

twotri_proc context_get_proc(const char *name) {
    return eglGetProcAddress(name);
}
