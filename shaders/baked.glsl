// tt_resolve() for a pass that was composited on the CPU. One fetch brings a bin of 2x2 texels.
#if TT_LOOKUP == TT_LOOKUP_BAKED && TT_SMOOTH
// The weights, out of 256, of four texels in a row for a box whose middle is `at` texels along them, from 1 to 3.
// The morph turns them into those of the next level of detail, whose texels are these bins, so levels join unseen.
uvec4 tt_weights(float at, float reciprocal_width, float morph) {
    vec3 box = clamp((vec3(1.0, 2.0, 3.0) - at) * reciprocal_width + 0.5, 0.0, 1.0);
    vec3 coarser = vec3(0.75, 1.5, 1.25) - vec3(0.25, 0.5, 0.25) * at;
    uvec3 sums = uvec3(ivec3(mix(box, coarser, morph) * 256.0 + 0.5));
    return uvec4(sums, 256u) - uvec4(0u, sums);
}

// Weighs two of the four channels of 4x4 texels at once; each comes back in a half of the word, times 256.
uint tt_weigh(uvec4 rows[4], uint shift, uvec4 across, uvec4 down) {
    const uint channels = 0x00FF00FFu;
    uvec4 columns = ((rows[0] >> shift) & channels) * down.x + ((rows[1] >> shift) & channels) * down.y +
                    ((rows[2] >> shift) & channels) * down.z + ((rows[3] >> shift) & channels) * down.w;
    columns = (((columns + 0x00800080u) >> 8) & channels) * across;
    return columns.x + columns.y + columns.z + columns.w;
}

// `point` is one texel up and left of the pixel's middle. The range has a transparent rim wherever the map ends.
vec4 tt_resolve(tt_point point) {
    tt_spot spot = tt_spot_of_point(point.whole);
    uvec2 bin = uvec2(clamp(ivec2(spot.bin), ivec2(0), ivec2(tt_range.xy) - 2));
    ivec2 first = tt_window_texel(bin);
    ivec2 second = tt_window_texel(bin + 1u);
    uvec4 top_left = texelFetch(tt_bins, first, 0);
    uvec4 top_right = texelFetch(tt_bins, ivec2(second.x, first.y), 0);
    uvec4 bottom_left = texelFetch(tt_bins, ivec2(first.x, second.y), 0);
    uvec4 bottom_right = texelFetch(tt_bins, second, 0);
    uvec4 rows[4] = uvec4[4](uvec4(top_left.xy, top_right.xy), uvec4(top_left.zw, top_right.zw),
                             uvec4(bottom_left.xy, bottom_right.xy), uvec4(bottom_left.zw, bottom_right.zw));

    vec2 at = vec2(ivec2(spot.local)) + point.fraction + 1.0;
    uvec4 across = tt_weights(at.x, tt_look.x, tt_look.z);
    uvec4 down = tt_weights(at.y, tt_look.y, tt_look.w);
    uvec2 sums = uvec2(tt_weigh(rows, 0u, across, down), tt_weigh(rows, 8u, across, down));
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
