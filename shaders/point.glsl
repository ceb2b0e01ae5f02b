// Pixel to point. Whole numbers decide, so every driver gives the same answer and there are no seams.
struct tt_point {
    uvec2 whole;
    vec2 fraction;
};

// An affine map in fixed point.
struct tt_transform {
    uvec2 start, step_right, step_down;
    uvec2 fraction_bits;
    uvec2 origin; // Whole points, added last so that they take no bits from the fraction.
};

tt_point tt_transform_pixel(tt_transform transform) {
    uvec2 pixel = uvec2(ivec2(tt_pixel));
    uvec2 position = transform.start + pixel.x * transform.step_right + pixel.y * transform.step_down;
    uvec2 one = uvec2(1u) << transform.fraction_bits;
    return tt_point(transform.origin + (position >> transform.fraction_bits),
                    vec2(ivec2(position & (one - 1u))) / vec2(ivec2(one)));
}
