// All of the host's GL state that a guest could disturb, read back value by value.
#ifndef TWOTRI_TESTS_SNAPSHOT_H
#define TWOTRI_TESTS_SNAPSHOT_H

#include "host.h"

// Beyond the GL 3.3 core and ES 3.0 that the loader knows.
#define GL_ALPHA_TEST 0x0BC0
#define GL_POLYGON_STIPPLE 0x0B42
#define GL_MAP_COLOR 0x0D10
#define GL_RED_SCALE 0x0D14
#define GL_ALPHA_BIAS 0x0D1D
#define GL_CLIP_ORIGIN 0x935C
#define GL_CLIP_DEPTH_MODE 0x935D
#define GL_ZERO_TO_ONE 0x935F
#define GL_UNPACK_FLIP_Y_WEBGL 0x9240
#define GL_UNPACK_PREMULTIPLY_ALPHA_WEBGL 0x9241

enum { HOST_UNITS = 16, MOST_VALUES = 400 };

/// The contexts in which a piece of state exists.
enum scope { ANYWHERE, DESKTOP, COMPATIBILITY, GLES, WEBGL, CLIP_CONTROL, SRGB_CONTROL, BUFFER_BLENDING };

bool host_has(const struct host *host, enum scope scope);

struct snapshot {
    size_t count;
    struct {
        const char *name;
        GLuint index;
        GLint numbers[4];
    } values[MOST_VALUES];
};

/// With `only_always_kept`, just what the header says survives even skip_state_guard.
void snapshot_take(const struct host *host, bool only_always_kept, struct snapshot *snapshot);
/// Fails, naming the value and `step`, at the first difference.
void assert_snapshots_equal(const struct snapshot *before, const struct snapshot *after, const char *step);

#endif
