// tt_resolve() for a pass that was composited on the CPU. One fetch brings a bin of 2x2 texels.
#if TT_LOOKUP == TT_LOOKUP_BAKED && TT_SMOOTH
// The smooth filter weighs each texel by its share of the pixel's box. It reads 2x2 bins; or 3x3 for a wide box.
// It fades into the next level of detail, whose texels are these bins, by evening out the weights within each bin.
#define TT_BINS_READ (2 + TT_WIDE)

// Along one axis: where each bin lies in the window, and the weights of its two texels, out of 256.
struct tt_taps {
    ivec3 place;
    uvec2 first, second, third;
};

// The box's middle is `at` texels from the start of `bin`.
tt_taps tt_find_taps(int bin, int window_size, float at, float width, float least_width, float fade) {
    int second = bin + 1 == window_size ? 0 : bin + 1;
    ivec3 place = ivec3(bin, second, second + 1 == window_size ? 0 : second + 1);
    // The box narrows where it would stick out of the two nearest bins. Cutting it off would flicker.
    float room = TT_WIDE != 0 ? max(2.0 + 2.0 * abs(at - 3.0), least_width) : 4.0 - 2.0 * abs(at - 2.0);
    float reciprocal_width = 1.0 / min(width, room);
    // The share of the box that lies before the middle of each bin, and before the end of the first two.
    vec3 middles = clamp((vec3(1.0, 3.0, 5.0) - at) * reciprocal_width + 0.5, 0.0, 1.0);
    vec2 ends = clamp((vec2(2.0, 4.0) - at) * reciprocal_width + 0.5, 0.0, 1.0);
#if !TT_WIDE
    ends.y = 1.0;
#endif
#if TT_FADES
    middles = mix(middles, 0.5 * (vec3(0.0, ends) + vec3(ends, 1.0)), fade);
#endif
    uvec3 middle = uvec3(ivec3(middles * 256.0 + 0.5));
    uvec2 end = uvec2(ivec2(ends * 256.0 + 0.5));
    return tt_taps(place, uvec2(middle.x, end.x - middle.x), uvec2(middle.y - end.x, end.y - middle.y),
                   uvec2(middle.z - end.y, 256u - middle.z));
}

// Each word holds two channels, so one multiplication weighs both: red and blue of the left and right texel, and then
// their green and alpha.
const uint tt_channel_pair = 0x00FF00FFu;

uvec4 tt_weigh_bin(int x, int y, uvec2 down) {
    uvec4 texels = texelFetch(tt_bins, ivec2(x, y), 0);
    return (uvec4(texels.xy, texels.xy >> 8) & tt_channel_pair) * down.x +
           (uvec4(texels.zw, texels.zw >> 8) & tt_channel_pair) * down.y;
}

uvec2 tt_weigh_column(int x, uvec2 across, tt_taps down) {
    uvec4 sums = tt_weigh_bin(x, down.place.x, down.first) + tt_weigh_bin(x, down.place.y, down.second);
#if TT_WIDE
    sums += tt_weigh_bin(x, down.place.z, down.third);
#endif
    sums = (((sums + 0x00800080u) >> 8) & tt_channel_pair) * across.xyxy;
    return sums.xz + sums.yw;
}

// `point` is in the first bin to read. The range has a transparent rim wherever the map ends.
vec4 tt_resolve(tt_point point) {
    tt_spot spot = tt_spot_of_point(point.whole);
    ivec2 bin = tt_window_texel(uvec2(clamp(ivec2(spot.bin), ivec2(0), ivec2(tt_range.xy) - TT_BINS_READ)));
    vec2 at = vec2(ivec2(spot.local)) + point.fraction + float(TT_BINS_READ - 1);
    tt_taps across = tt_find_taps(bin.x, int(tt_window.x), at.x, tt_look.x, tt_least_widths.x, tt_look.z);
    tt_taps down = tt_find_taps(bin.y, int(tt_window.y), at.y, tt_look.y, tt_least_widths.y, tt_look.w);
    uvec2 sums = tt_weigh_column(across.place.x, across.first, down) + tt_weigh_column(across.place.y, across.second, down);
#if TT_WIDE
    sums += tt_weigh_column(across.place.z, across.third, down);
#endif
    return vec4(ivec4(sums & 0xFFFFu, sums >> 16)) * (1.0 / 65280.0);
}

#elif TT_LOOKUP == TT_LOOKUP_BAKED
vec4 tt_resolve(tt_point point) {
    tt_spot spot = tt_spot_of_point(point.whole);
    uvec4 texels = tt_fetch_bin(spot.bin, 0u);
    uvec2 row = spot.local.y == 0u ? texels.xy : texels.zw;
    uint texel = spot.local.x == 0u ? row.x : row.y;
    return vec4(ivec4((uvec4(texel) >> uvec4(0u, 8u, 16u, 24u)) & 255u)) * (1.0 / 255.0);
}
#endif
