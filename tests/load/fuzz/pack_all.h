#ifndef TWOTRI_TESTS_LOAD_FUZZ_PACK_ALL_H
#define TWOTRI_TESTS_LOAD_FUZZ_PACK_ALL_H

#include <twotri.h>

/// Packs a few small views of the map, with both filters, and throws the result away. It needs no GL, so fuzzers can
/// run a file through all that a draw would do with it.
bool pack_all(const twotri_map *map, twotri_error *error);

#endif
