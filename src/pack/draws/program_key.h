// Which shader program a draw needs.
#ifndef TWOTRI_PACK_PROGRAM_KEY_H
#define TWOTRI_PACK_PROGRAM_KEY_H

#include "layout.h"

#include <twotri.h>

enum program_kind {
    PROGRAM_PAGES,
    PROGRAM_SMOOTH_2, ///< Pages through the smooth filter, by its taps along each axis.
    PROGRAM_SMOOTH_3,
    PROGRAM_SMOOTH_4,
    PROGRAM_SMOOTH_6,
    PROGRAM_GRADIENTS, ///< An interpolated image, upright and much magnified.
    PROGRAM_ENTRIES,
    PROGRAM_STACKS,
    PROGRAM_AVERAGED_ENTRIES, ///< This only fills pages,
    PROGRAM_AVERAGED_STACKS,  ///< and so does this, unless it reads the backdrop.
    PROGRAM_SPRITES,
    PROGRAM_SMOOTH_SPRITES,
    PROGRAM_COVERED_SPRITES,
    PROGRAM_COVERED_SMOOTH_SPRITES,
    PROGRAM_KINDS,
};

struct program_key {
    enum program_kind kind;
    unsigned features; ///< See layout.h.
};

/// The features that change the result, so that no other program can stand in.
#define EXACT_FEATURES (TT_HOOKED | TT_DECODES_SRGB | TT_OWN_TEXTURE | TT_INTERPOLATED | TT_READS_BACKDROP)

/// Keeps the features that the kind has a use for, and adds those that it always has.
struct program_key tti_program_key(enum program_kind kind, unsigned features);

/// What drawing in a blend mode needs, if there is a hook for it or not. The modes other than normal, add and screen
/// filter what is behind, which the hook has recoloured already, so it leaves them alone.
unsigned tti_blend_features(twotri_blend blend, bool hooked);

static inline bool program_draws_sprites(enum program_kind kind) {
    return kind >= PROGRAM_SPRITES;
}

#endif
