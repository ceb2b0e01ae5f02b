// Counts every GL call that a renderer makes, from within its get_proc. It serves one thread and one driver.
#ifndef TWOTRI_SUPPORT_GL_COUNTER_H
#define TWOTRI_SUPPORT_GL_COUNTER_H

#include <twotri.h>

struct gl_counts {
    size_t calls;   ///< Of any kind.
    size_t queries; ///< glGet*, glIs* and glCheckFramebufferStatus, each of which can stall a driver.
    size_t draws;
    size_t programs_linked;
};

/// Set it to zero to start counting.
extern struct gl_counts gl_counts;

/// A function that counts and then calls `function`, the GL function of that name. NULL if `function` is NULL, or if
/// the name is neither in glad's header nor in later_functions.inc: no call goes uncounted.
twotri_proc gl_counted(const char *name, twotri_proc function);

#endif
