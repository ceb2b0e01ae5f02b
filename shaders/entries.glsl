// Cell to tile and tile to texel, for orthogonal layers whose tiles fill their cells. One such layer takes two fetches
// a pixel. Loops test at their end, because a software rasterizer runs the body even for the test that leaves it.
uint tt_tile_address(uint entry) {
    uint address = entry & TT_ENTRY_ADDRESS;
    if (!tt_has(TT_ANIMATED)) {
        return address;
    }
    bool animated = (entry & TT_ENTRY_ANIMATED) != 0u;
    uint frame = tt_fetch_table(animated ? address : 0u).x;
    return animated ? frame : address;
}

uvec2 tt_texel_in_tile(uint entry, uvec2 pixel_in_cell) {
    uvec2 mirrored = tt_bin_size - 1u - pixel_in_cell;
    uvec2 texel = uvec2((entry & TT_ENTRY_FLIP_X) != 0u ? mirrored.x : pixel_in_cell.x,
                        (entry & TT_ENTRY_FLIP_Y) != 0u ? mirrored.y : pixel_in_cell.y);
    return (entry & TT_ENTRY_FLIP_DIAGONAL) != 0u ? texel.yx : texel;
}

// Straight alpha.
vec4 tt_entry_color(uint entry, uvec2 pixel_in_cell) {
    uvec2 texel = tt_texel_in_tile(entry, pixel_in_cell);
    uint address = tt_tile_address(entry) + texel.y * tt_bin_size.x + texel.x;
    vec4 color = tt_fetch_texel(entry != 0u || !tt_has(TT_TRANSPARENT | TT_LAYERED) ? address : 0u);
    if (tt_has(TT_STYLED)) {
        color *= uintBitsToFloat(tt_fetch_table((entry >> TT_ENTRY_RANK_SHIFT) & (TT_ENTRY_RANKS - 1u)));
    }
    return color;
}

vec4 tt_layers_color(tt_place cell) {
    uint planes = min(tt_constants[TT_WINDOW].z, TT_ENTRY_RANKS / 4u);
    vec4 color = vec4(0.0);
    uint plane = 0u;
    bool plane_was_full;
    do {
        uvec4 entries = tt_fetch_bin(cell.bin, plane);
        plane_was_full = entries.w != 0u;
        // Zeros come in from the right, so this ends within four iterations.
        do {
            color = tt_over(color, tt_premultiply(tt_entry_color(entries.x, cell.pixel)));
            entries = uvec4(entries.yzw, 0u);
        } while (entries.x != 0u && !tt_is_opaque(color));
        plane++;
    } while (plane_was_full && plane < planes && !tt_is_opaque(color));
    return color;
}

// Premultiplied.
vec4 tt_tiles_color(tt_point point) {
    tt_place cell = tt_place_of_point(point.whole);
    if (tt_has(TT_LAYERED)) {
        return tt_layers_color(cell);
    }
    vec4 color = tt_entry_color(tt_fetch_bin(cell.bin, 0u).x, cell.pixel);
    return tt_has(TT_TRANSPARENT) ? tt_premultiply(color) : color;
}
