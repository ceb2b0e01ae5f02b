// Bin to pieces of tiles and piece to texel, for any grid and tiles of any size.
uniform usampler2DArray tt_nodes;

// Whether a piece is to be drawn: each is, except under a sprite. `corner` is the top left of the piece's bin.
bool tt_includes_piece(uint piece, uvec2 corner);

uvec4 tt_fetch_piece(uint piece, uint texel) {
    return tt_fetch_table(piece * TT_PIECE_TEXELS + texel);
}

uint tt_warped_address(uint piece, uvec4 picture, vec2 point_in_bin) {
    vec4 corner = uintBitsToFloat(tt_fetch_piece(piece, TT_PIECE_CORNER));
    mat2 matrix = mat2(uintBitsToFloat(tt_fetch_piece(piece, TT_PIECE_MATRIX)));
    // The whole part comes last, because floats are exact only near zero.
    uvec2 texel = uvec2(ivec2(corner.xy + floor(matrix * point_in_bin + corner.zw)));
    return all(lessThan(texel, tt_unpack_pair(picture.y))) ? picture.x + texel.y * picture.w + texel.x : 0u;
}

// Premultiplied.
vec4 tt_piece_color(uint piece, uvec2 pixel_in_bin, vec2 fraction) {
    uvec4 picture = tt_fetch_piece(piece, TT_PIECE_PICTURE);
    uvec2 steps = uvec2(ivec2(picture.y << 16, picture.y) >> 16);
    uint address = picture.x + pixel_in_bin.x * steps.x + pixel_in_bin.y * steps.y;
    if (tt_has(TT_WARPED) && picture.w != 0u) {
        // A point on a pixel's edge belongs to that pixel even where a mirrored frame lies 1:1.
        const float inset = 1.0 / 65536.0;
        address = tt_warped_address(piece, picture, vec2(ivec2(pixel_in_bin)) + clamp(fraction, inset, 1.0 - inset));
    }
    uvec2 clip_corner = uvec2(picture.z, picture.z >> 8) & 255u;
    uvec2 clip_last = uvec2(picture.z >> 16, picture.z >> 24) & 255u;
    vec4 color = tt_fetch_texel(all(lessThanEqual(pixel_in_bin - clip_corner, clip_last)) ? address : 0u);
    if (tt_has(TT_STYLED)) {
        color *= uintBitsToFloat(tt_fetch_piece(piece, TT_PIECE_COLOR));
    }
    return tt_premultiply(color);
}

// Each mode that GL can blend is associative, so a stack can be combined first and blended with the framebuffer once.
vec4 tt_blend(uint mode, vec4 front, vec4 back) {
    if (mode >= TT_BLEND_OVERLAY) {
        return tt_over(back, front); // Such a stack is back first, and pages can only hold its tiles over each other.
    }
    if (mode == TT_BLEND_ADD) {
        return min(front + back, 1.0);
    }
    if (mode == TT_BLEND_MULTIPLY) {
        return front * back + front * (1.0 - back.a) + back * (1.0 - front.a);
    }
    return mode == TT_BLEND_SCREEN ? front + back - front * back : tt_over(front, back);
}

// Premultiplied. The loop tests at its end, because a software rasterizer runs the body even for the test that leaves.
vec4 tt_tiles_color(tt_point point) {
    uint mode = tt_has(TT_HAS_BLEND_MODE) ? tt_constants[TT_WINDOW].w : TT_BLEND_NORMAL;
    tt_place place = tt_place_of_point(point.whole);
    uint node = tt_fetch_bin(place.bin, 0u).x;
    bool reads_backdrop = tt_has(TT_HAS_BLEND_MODE) && tt_has(TT_READS_BACKDROP);
    vec4 backdrop = reads_backdrop ? tt_backdrop_color() : vec4(0.0);
    vec4 color = vec4(0.0);
    int iterations = 0; // Ends the loop even if the texture of nodes is corrupt.
    do {
        uvec2 piece_and_next = texelFetch(tt_nodes, tt_fold(node, TT_TABLE_BITS), 0).xy;
        bool included = tt_includes_piece(piece_and_next.x, point.whole - place.pixel);
        vec4 piece = tt_piece_color(included ? piece_and_next.x : 0u, place.pixel, point.fraction);
        color = reads_backdrop ? tt_over(tt_as_normal(piece, tt_over(color, backdrop)), color)
                               : tt_blend(mode, color, piece);
        node = included ? piece_and_next.y : 0u;
        iterations++;
    } while (node != 0u && iterations < TT_LONGEST_STACK && !(mode == TT_BLEND_NORMAL && tt_is_opaque(color)));
    return color;
}
