/// twotri::reference: a plain painter on the CPU, and the comparison that holds a GPU's picture to it. It needs no GL.
/// The rules at the top of twotri.h hold here too. Memory comes from the map's allocator. A view's hook is not run.
#ifndef TWOTRI_REFERENCE_H
#define TWOTRI_REFERENCE_H

#include <twotri.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The least PSNR, in decibels, at which a smooth picture matches the ideal.
#define TWOTRI_REFERENCE_MIN_PSNR 30.0

/// Paints what twotri_scene_capture() should give for the same view and options. For the smooth filter that is the
/// ideal: each pass and each sprite averaged over the pixel's square, by brute force. Fails with
/// TWOTRI_ERROR_UNSUPPORTED on a sprite that has a `texture` but no `image`.
TWOTRI_API bool twotri_reference_draw(const twotri_map *map, const twotri_view *view,
                                      const twotri_capture_options *options, uint8_t *pixels, twotri_error *error);

/// Pictures of one size, as twotri_scene_capture() writes them with the options that go with them.
typedef struct twotri_reference_pictures {
    const uint8_t *actual; ///< The picture to judge.
    uint8_t *expected;     ///< Receives the painter's picture; may be NULL.
    /// Receives an opaque picture: wrong pixels in red, over a dim grey copy of the expected one. May be NULL.
    uint8_t *difference;
} twotri_reference_pictures;

typedef struct twotri_comparison {
    /// Nearest: no pixel is wrong. Smooth: `psnr` is at least TWOTRI_REFERENCE_MIN_PSNR.
    bool matches;
    /// Smooth: the pixels that are, on their own, further from the ideal than that PSNR allows on average.
    size_t wrong_pixels;
    int32_t first_x, first_y;      ///< The first wrong pixel, from the top left of the pictures.
    twotri_color expected, actual; ///< Its colours, premultiplied.
    double psnr;                   ///< Of the premultiplied pictures, in decibels; infinity if they are equal.
    char summary[256];             ///< All of the above in one sentence.
} twotri_comparison;

/// Judges a picture of the view. With the nearest filter a pixel must equal the painter's byte for byte where it is
/// opaque, and lie within 2/255 where it is blended, and 1 more for each further pass or sprite that is blended there.
/// Only where an image is not placed 1:1 on whole map pixels is any texel within 1/64 of a screen pixel right.
/// So is either answer that near the edge of a shape. Overlay, dodge, burn and soft light magnify the rounding of what
/// is behind them, so there a pixel may be what they make of any colour within that rounding. Returns true if the
/// comparison could be made, whatever its result.
TWOTRI_API bool twotri_reference_compare(const twotri_map *map, const twotri_view *view,
                                         const twotri_capture_options *options,
                                         const twotri_reference_pictures *pictures, twotri_comparison *result,
                                         twotri_error *error);

/// The peak signal-to-noise ratio between two RGBA pictures, over all four channels, in decibels; infinity if they are
/// equal.
TWOTRI_API double twotri_reference_psnr(const uint8_t *a, const uint8_t *b, size_t pixel_count);

#ifdef __cplusplus
}
#endif

#endif
