// The regular expressions of Tiled's worlds. All ways through one are tried side by side, so none can take long.
#ifndef TWOTRI_LOAD_TILED_PATTERN_H
#define TWOTRI_LOAD_TILED_PATTERN_H

#include "load/state/load.h"

struct pattern;

/// Fails the load on what it does not know: look-around, references, flags and the rarer escapes.
struct pattern *tti_pattern_compile(struct load *load, const char *text);
size_t tti_pattern_group_count(const struct pattern *pattern);
/// Finds the match that Perl would, and gives the start and end of its first two groups; NULL for one that took no
/// part. It adds the steps that it took to `steps`.
bool tti_pattern_match(struct pattern *pattern, const char *text, const char *groups[4], uint64_t *steps);

#endif
