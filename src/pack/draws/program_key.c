#include "pack/draws/program_key.h"

/// What every lookup has unless it is one of the few that are worth a faster program.
#define GENERAL (TT_TRANSPARENT | TT_REPEATS | TT_DIVIDES)
#define HOOKS (TT_HOOKED | TT_HOOKS_LIGHT)
#define OUTPUT (HOOKS | TT_DECODES_SRGB | TT_READS_BACKDROP)
#define SPRITES (OUTPUT | TT_OWN_TEXTURE)

static const struct {
    unsigned always, optional;
    unsigned rare; ///< With any of these, it has all of `with_rare` too. That keeps the programs few.
    unsigned with_rare;
} kinds[PROGRAM_KINDS] = {
    [PROGRAM_PAGES] = {0, HOOKS | TT_DECODES_SRGB | TT_TRANSPARENT, TT_HOOKED, TT_TRANSPARENT},
    [PROGRAM_SMOOTH_2] = {0, OUTPUT | TT_TRANSPARENT | TT_REPEATS, TT_HOOKED | TT_TRANSPARENT | TT_REPEATS,
                          TT_TRANSPARENT | TT_REPEATS},
    [PROGRAM_SMOOTH_3] = {TT_TRANSPARENT | TT_REPEATS, OUTPUT, 0, 0},
    [PROGRAM_SMOOTH_4] = {TT_TRANSPARENT | TT_REPEATS, OUTPUT, 0, 0},
    [PROGRAM_SMOOTH_6] = {TT_TRANSPARENT | TT_REPEATS, OUTPUT, 0, 0},
    [PROGRAM_GRADIENTS] = {TT_TRANSPARENT, OUTPUT, 0, 0},
    [PROGRAM_ENTRIES] = {0, OUTPUT | GENERAL | TT_LAYERED | TT_ANIMATED | TT_STYLED, OUTPUT | TT_REPEATS,
                         GENERAL | TT_ANIMATED | TT_STYLED},
    [PROGRAM_STACKS] = {TT_TRANSPARENT, OUTPUT | GENERAL | TT_STYLED | TT_WARPED | TT_HAS_BLEND_MODE,
                        OUTPUT | TT_REPEATS | TT_HAS_BLEND_MODE, GENERAL | TT_STYLED | TT_HAS_BLEND_MODE},
    [PROGRAM_AVERAGED_ENTRIES] = {GENERAL, TT_LAYERED | TT_ANIMATED | TT_STYLED, TT_STYLED, TT_ANIMATED},
    [PROGRAM_AVERAGED_STACKS] = {GENERAL,
                                 TT_STYLED | TT_HAS_BLEND_MODE | TT_WARPED | TT_DECODES_SRGB | TT_READS_BACKDROP,
                                 TT_HAS_BLEND_MODE, TT_STYLED},
    [PROGRAM_SPRITES] = {TT_TRANSPARENT, SPRITES | TT_INTERPOLATED | TT_STYLED, EXACT_FEATURES, TT_STYLED},
    [PROGRAM_SMOOTH_SPRITES] = {TT_TRANSPARENT | TT_STYLED, SPRITES | TT_INTERPOLATED, 0, 0},
    [PROGRAM_COVERED_SPRITES] = {GENERAL | TT_STYLED, SPRITES | TT_WARPED, 0, 0},
    [PROGRAM_COVERED_SMOOTH_SPRITES] = {GENERAL | TT_STYLED, SPRITES | TT_WARPED, 0, 0},
};

/// Leaves out what no draw of the kind has together.
static unsigned possible(enum program_kind kind, unsigned features) {
    bool covered = kind >= PROGRAM_COVERED_SPRITES, reads_backdrop = features & TT_READS_BACKDROP;
    // Tiles may be hooked where the sprite behind them is not; and a covered light reads the backdrop.
    features &= reads_backdrop && !covered ? ~TT_HOOKED : ~0U;
    features &= !(features & TT_HOOKED) || (covered && !reads_backdrop) ? ~TT_HOOKS_LIGHT : ~0U;
    features &= kind == PROGRAM_AVERAGED_STACKS && !reads_backdrop ? ~(TT_WARPED | TT_DECODES_SRGB) : ~0U;
    return features & (features & TT_OWN_TEXTURE ? ~TT_INTERPOLATED : ~0U);
}

struct program_key tti_program_key(enum program_kind kind, unsigned features) {
    features &= kinds[kind].optional;
    // One program of each kind serves all that read the backdrop.
    features = possible(kind, features | (features & TT_READS_BACKDROP ? kinds[kind].optional & ~EXACT_FEATURES : 0));
    return (struct program_key){kind, kinds[kind].always | features |
                                          (features & kinds[kind].rare ? kinds[kind].with_rare : 0)};
}

unsigned tti_blend_features(twotri_blend blend, bool hooked) {
    if (blend == TWOTRI_BLEND_NORMAL || blend == TWOTRI_BLEND_ADD || blend == TWOTRI_BLEND_SCREEN) {
        return !hooked ? 0 : blend == TWOTRI_BLEND_NORMAL ? TT_HOOKED : HOOKS;
    }
    return blend == TWOTRI_BLEND_MULTIPLY ? 0 : TT_READS_BACKDROP;
}
