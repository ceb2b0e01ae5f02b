#include "pack/draws/program_key.h"

/// What every lookup has unless it is one of the few that are worth a faster program.
#define GENERAL (TT_TRANSPARENT | TT_REPEATS | TT_DIVIDES)
#define OUTPUT (TT_HOOKED | TT_DECODES_SRGB)

static const struct {
    unsigned always, optional;
    unsigned rare; ///< With any of these, it has all of `with_rare` too. That keeps the programs few.
    unsigned with_rare;
} kinds[PROGRAM_KINDS] = {
    [PROGRAM_PAGES] = {0, OUTPUT | TT_TRANSPARENT, TT_HOOKED, TT_TRANSPARENT},
    [PROGRAM_SMOOTH_2] = {0, OUTPUT | TT_TRANSPARENT | TT_REPEATS, TT_HOOKED | TT_TRANSPARENT | TT_REPEATS,
                          TT_TRANSPARENT | TT_REPEATS},
    [PROGRAM_SMOOTH_3] = {TT_TRANSPARENT | TT_REPEATS, OUTPUT, 0, 0},
    [PROGRAM_SMOOTH_4] = {TT_TRANSPARENT | TT_REPEATS, OUTPUT, 0, 0},
    [PROGRAM_SMOOTH_6] = {TT_TRANSPARENT | TT_REPEATS, OUTPUT, 0, 0},
    [PROGRAM_ENTRIES] = {0, OUTPUT | GENERAL | TT_LAYERED | TT_ANIMATED | TT_STYLED, OUTPUT | TT_REPEATS,
                         GENERAL | TT_ANIMATED | TT_STYLED},
    [PROGRAM_STACKS] = {TT_TRANSPARENT, OUTPUT | GENERAL | TT_STYLED | TT_WARPED | TT_BLENDED,
                        OUTPUT | TT_REPEATS | TT_BLENDED, GENERAL | TT_STYLED | TT_BLENDED},
    [PROGRAM_AVERAGED_ENTRIES] = {GENERAL, TT_LAYERED | TT_ANIMATED | TT_STYLED, TT_STYLED, TT_ANIMATED},
    [PROGRAM_AVERAGED_STACKS] = {GENERAL, TT_STYLED | TT_BLENDED, TT_BLENDED, TT_STYLED},
    [PROGRAM_SPRITES] = {TT_TRANSPARENT, EXACT_FEATURES | TT_STYLED, EXACT_FEATURES, TT_STYLED},
    [PROGRAM_SMOOTH_SPRITES] = {TT_TRANSPARENT | TT_STYLED, EXACT_FEATURES, 0, 0},
    [PROGRAM_COVERED_SPRITES] = {GENERAL | TT_STYLED, EXACT_FEATURES | TT_WARPED, 0, 0},
    [PROGRAM_COVERED_SMOOTH_SPRITES] = {GENERAL | TT_STYLED, EXACT_FEATURES | TT_WARPED, 0, 0},
};

struct program_key tti_program_key(enum program_kind kind, unsigned features) {
    features &= kinds[kind].optional;
    return (struct program_key){kind, kinds[kind].always | features |
                                          (features & kinds[kind].rare ? kinds[kind].with_rare : 0)};
}
