// Where a unit is in its window. A window is a texture that wraps round, so that a moving camera need only refill the
// edge that comes into view. The range is the part of the pass that the patch reads.
tt_point tt_point_of_pixel() {
    return tt_transform_pixel(tt_transform(tt_start, tt_step_right, tt_step_down, tt_fraction_bits, tt_first_point));
}

// Exact below 2^20, which a patch keeps to: the float's error stays under the half that is added.
uvec2 tt_divide(uvec2 value, vec2 reciprocal) {
    return uvec2(ivec2((vec2(ivec2(value)) + 0.5) * reciprocal));
}

// `texel` is less than twice the window's size.
uvec2 tt_wrap_once(uvec2 texel) {
    return min(texel, texel - tt_window_size);
}

// `unit` counts from the first in range.
uvec2 tt_window_texel(uvec2 unit) {
    uvec2 texel = unit + tt_range_corner;
    if (tt_has(TT_REPEATS)) {
        return texel - tt_window_size * tt_divide(texel, 1.0 / vec2(ivec2(tt_window_size)));
    }
    return tt_wrap_once(texel);
}

// Units before the range have wrapped round to huge numbers, so one comparison finds both sides.
uvec2 tt_keep_in_range(uvec2 unit) {
    return tt_has(TT_TRANSPARENT) ? min(unit, tt_range_size - 1u) : unit;
}
