// The whole lifetime of a renderer in a host's context, from its creation to its destruction, with every call that
// touches GL. After each call the host's state and GL's error flag must be as they were.
#ifndef TWOTRI_TESTS_LIFETIME_H
#define TWOTRI_TESTS_LIFETIME_H

#include "scenery.h"
#include "snapshot.h"

enum { LIFETIME_PICTURES = 9 };

struct lifetime_options {
    /// Called once the target is bound, before twotri's first call; may be NULL.
    void (*disturb)(const struct host *host, const void *detail);
    const void *detail;
    bool multisampled;
    bool prepares; ///< Start with twotri_scene_prepare(), which is slow.
    bool skip_state_guard;
    bool pending_error;  ///< The host leaves an error unread before each call.
    bool check_pictures; ///< Hold each picture to the CPU reference.
};

/// What was drawn and read back or captured, in turn.
struct lifetime_pictures {
    uint8_t pictures[LIFETIME_PICTURES][SCENERY_BYTES];
};

/// Runs in a context of its own.
void run_lifetime(const struct lifetime_options *options, struct lifetime_pictures *result);

#endif
