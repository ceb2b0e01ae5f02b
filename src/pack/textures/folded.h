// One long row of texels, folded into an array texture so that the driver's size limit does not bind it.
#ifndef TWOTRI_PACK_FOLDED_H
#define TWOTRI_PACK_FOLDED_H

#include "base/fail.h"
#include "pack/textures/device.h"

/// The logarithm of the side at which the row folds.
unsigned tti_folded_bits(const struct device *device, enum texel_format format);
/// The most texels that it can hold.
size_t tti_folded_limit(const struct device *device, enum texel_format format);
/// Grows the texture, whose format is set, and keeps its content.
bool tti_folded_reserve(struct device *device, struct texture *texture, size_t texels, twotri_error *error);
bool tti_folded_write(struct device *device, const struct texture *texture, size_t first, const void *texels,
                      size_t count, twotri_error *error);

#endif
