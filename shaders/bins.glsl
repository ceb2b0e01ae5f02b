// Map point to bin. On an orthogonal map a bin is a cell; where cells interlock it is a quarter of one.
// The index texture says what is in each bin.
uniform usampler2D tt_index;
uniform usampler2DArray tt_table;

struct tt_place {
    uvec2 bin;   // From the first bin in range.
    uvec2 pixel; // Within the bin.
};

tt_place tt_place_of_point(uvec2 point) {
    if (tt_has(TT_DIVIDES)) {
        uvec2 bin = tt_divide(point >> tt_bin_shift, tt_bin_reciprocal);
        return tt_place(bin + tt_first_unit, point - bin * tt_bin_size);
    }
    return tt_place((point >> tt_bin_shift) + tt_first_unit, point & (tt_bin_size - 1u));
}

// Zero out of range. The planes lie one below the other.
uvec4 tt_fetch_bin(uvec2 bin, uint plane) {
    uvec2 in_range = tt_keep_in_range(bin);
    uvec4 words = texelFetch(tt_index, ivec2(tt_window_texel(in_range) + uvec2(0u, plane * tt_window_size.y)), 0);
    return bin == in_range ? words : uvec4(0u);
}

uvec4 tt_fetch_table(uint address) {
    return texelFetch(tt_table, tt_fold(address, TT_TABLE_BITS), 0);
}
