// The ways in which a host can leave GL, each of which would spoil a careless guest's picture.
#ifndef TWOTRI_TESTS_DISTURBANCES_H
#define TWOTRI_TESTS_DISTURBANCES_H

#include "snapshot.h"

/// The scissor box of the disturbances leaves out this many of the target's first rows and columns.
enum { SCISSOR_MARGIN = 8 };

struct disturbance {
    const char *name;
    void (*apply)(const struct host *host, const struct disturbance *self);
    enum scope scope;
    GLenum key;
    GLint value;
    bool needs_samples; ///< It does its harm only on a multisampled target.
};

extern const struct disturbance disturbances[];
extern const size_t disturbance_count;

/// Applies all that the context has.
void disturb_everything(const struct host *host);

#endif
