// Pixel to map point, and map point to bin. Whole numbers decide both, so every driver gives the same answer.
uniform usampler2D tt_bins;
uniform sampler2DArray tt_atlas;

struct tt_point {
    uvec2 whole;
    vec2 fraction;
};

struct tt_spot {
    uvec2 bin;   // From the first bin in range; bins before it wrap round to huge numbers.
    uvec2 local; // The point within the bin.
};

tt_point tt_point_of_pixel() {
    uvec2 pixel = uvec2(ivec2(tt_pixel));
    uvec2 position = tt_start.xy + pixel.x * tt_steps.xy + pixel.y * tt_steps.zw;
    uvec2 one = uvec2(1u) << tt_start.zw;
    return tt_point((position >> tt_start.zw) + tt_phase.xy, vec2(ivec2(position & (one - 1u))) / vec2(ivec2(one)));
}

tt_spot tt_spot_of_point(uvec2 point) {
#if TT_POWER_OF_TWO
    uvec2 bin = point >> tt_bin.zw;
    uvec2 local = point & (tt_bin.xy - 1u);
#else
    // Exact, since a patch spans under 2^20 points: the float's error stays below the half that is added.
    uvec2 bin = uvec2(ivec2((vec2(ivec2(point)) + 0.5) * uintBitsToFloat(tt_bin.zw)));
    uvec2 local = point - bin * tt_bin.xy;
#endif
    bin += tt_phase.zw;
#if TT_REPEATS
    // An axis that does not repeat has a period of 2^31, and keeps the sign of the bins before its first.
    bin = bin % tt_lattice.xy | (bin & 0x80000000u);
#endif
    return tt_spot(bin, local);
}

// The window is a torus, so that a moving camera uploads only the bins that come into view. `bin` is in range.
ivec2 tt_window_texel(uvec2 bin) {
    uvec2 texel = bin + tt_range.zw;
    return ivec2(min(texel, texel - tt_window.xy));
}

// Zero out of range.
uvec4 tt_fetch_bin(uvec2 bin, uint plane) {
    uvec2 in_range = TT_COVER == TT_COVER_ALL ? bin : min(bin, tt_range.xy - 1u);
    uvec4 words = texelFetch(tt_bins, tt_window_texel(in_range) + ivec2(0u, plane * tt_window.y), 0);
#if TT_COVER == TT_COVER_RANGE
    if (bin != in_range) {
        discard;
    }
#endif
    return TT_COVER != TT_COVER_SOME || bin == in_range ? words : uvec4(0u);
}

// Straight alpha. Address 0 is transparent.
vec4 tt_fetch_texel(uint address) {
    return texelFetch(tt_atlas, tt_fold(address), 0);
}

vec4 tt_premultiply(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}
