// Bin to tiles, and tile to texel: tt_resolve() gives the premultiplied colour of a pass at a point.
// Under a sprite it gives only the tiles in front of that sprite.
// Loops test at their end, because a software rasterizer runs a loop's body even for the test that leaves it.
#if TT_LOOKUP != TT_LOOKUP_NONE && TT_LOOKUP != TT_LOOKUP_BAKED
uniform usampler2DArray tt_table;

uvec4 tt_fetch_table(uint index) {
    return texelFetch(tt_table, tt_fold(index), 0);
}

// Each mode is associative, so a stack can be combined first and blended with the framebuffer once.
vec4 tt_combine(vec4 front, vec4 back) {
#if TT_BLEND == TT_BLEND_ADD
    return min(front + back, 1.0);
#elif TT_BLEND == TT_BLEND_MULTIPLY
    return front * back + front * (1.0 - back.a) + back * (1.0 - front.a);
#elif TT_BLEND == TT_BLEND_SCREEN
    return front + back - front * back;
#else
    return front + back * (1.0 - front.a);
#endif
}

bool tt_shows_through(vec4 color) {
    return TT_BLEND != TT_BLEND_NORMAL || color.a < 0.99999;
}

// `depth` counts from `corner`, the top left of the tile's bin.
bool tt_is_wanted(uint rank, uvec2 corner, uint depth, int z, bool loose) {
#if TT_SPRITES
    int layers_ahead = 2 * int(rank) - tt_sprite_order.x;
    int ahead = int(depth + corner.x * tt_lattice.z + corner.y * tt_lattice.w - uint(tt_sprite_order.y));
    return layers_ahead != 0 ? layers_ahead > 0 : loose || (ahead != 0 ? ahead > 0 : z > tt_sprite_order.z);
#else
    return true;
#endif
}

#if TT_LOOKUP == TT_LOOKUP_STACK
uniform usampler2DArray tt_nodes;

uvec4 tt_fetch_node(uint node, uint texel) {
    return texelFetch(tt_nodes, tt_fold(node * (TT_WARPED != 0 ? 4u : 2u) + texel), 0);
}

uvec4 tt_bytes(uint word) {
    return (uvec4(word) >> uvec4(0u, 8u, 16u, 24u)) & 255u;
}

// For a turned or stretched piece. `frame` is zero unless it is animated.
uint tt_warped_address(uint node, uvec4 piece, uvec4 frame, vec2 local) {
    uvec4 warp = tt_fetch_node(node, TT_NODE_WARP);
    vec4 matrix = uintBitsToFloat(tt_fetch_node(node, TT_NODE_MATRIX));
    vec2 rest = matrix.xy * local.x + matrix.zw * local.y + uintBitsToFloat(warp.xy);
    vec2 whole = vec2(tt_pair(piece.y));
    uvec3 picture = frame.x != 0u ? frame.xyz : uvec3(piece.x, warp.zw);
    vec2 size = vec2(tt_pair(picture.y));
    vec2 texel = picture.y == warp.z ? whole + floor(rest) : floor((whole + rest) * size / vec2(tt_pair(warp.z)));
    bool inside = all(greaterThanEqual(texel, vec2(0.0))) && all(lessThan(texel, size));
    return inside ? picture.x + uint(int(texel.y)) * picture.z + uint(int(texel.x)) : 0u;
}

vec4 tt_piece_color(uint node, uvec4 piece, uvec4 detail, uvec2 local, vec2 fraction) {
    uvec2 steps = uvec2(tt_pair(piece.y));
    uvec4 frame = uvec4(0u);
#if TT_ANIMATED
    frame = (detail.w & TT_DETAIL_FRAME) != 0u ? tt_fetch_table(detail.w & TT_DETAIL_FRAME) : frame;
#endif
    uint address = frame.x + piece.x + local.x * steps.x + local.y * steps.y;
#if TT_WARPED
    if ((detail.w & TT_DETAIL_WARPED) != 0u) {
        // A point on a pixel's edge belongs to that pixel even where a mirrored frame lies 1:1.
        const float inset = 1.0 / 65536.0;
        address = tt_warped_address(node, piece, frame, vec2(ivec2(local)) + clamp(fraction, inset, 1.0 - inset));
    }
#endif
    uvec4 clip = tt_bytes(piece.z);
    vec4 color = tt_fetch_texel(all(lessThanEqual(local - clip.xy, clip.zw)) ? address : 0u);
#if TT_STYLED
    color *= uintBitsToFloat(tt_fetch_table(detail.x & 0xFFFFu)) * vec4(ivec4(tt_bytes(~detail.y))) / 255.0;
#endif
    return tt_premultiply(color);
}

// A list is built from its end, so it cannot loop, and packing limits its length.
vec4 tt_resolve(tt_point point) {
    tt_spot spot = tt_spot_of_point(point.whole);
    uint node = tt_fetch_bin(spot.bin, 0u).x;
    vec4 color = vec4(0.0);
    int pieces_left = 4096; // TWOTRI_MAX_OVERLAP
    do {
        uvec4 piece = tt_fetch_node(node, TT_NODE_PIECE);
        uvec4 detail = tt_fetch_node(node, TT_NODE_DETAIL);
        bool wanted = tt_is_wanted(detail.x & 0xFFFFu, point.whole - spot.local, detail.z, tt_pair(detail.x).y,
                                   (detail.w & TT_DETAIL_LOOSE) != 0u);
        vec4 behind = tt_piece_color(node, piece, detail, spot.local, point.fraction);
        color = wanted ? tt_combine(color, behind) : color;
        node = wanted ? piece.w : 0u;
    } while (node != 0u && --pieces_left > 0 && tt_shows_through(color));
    return color;
}

#else
uint tt_rank(uint entry) {
    return TT_LOOKUP == TT_LOOKUP_PLAIN ? 0u : (entry >> TT_ENTRY_RANK_SHIFT) & TT_ENTRY_RANK_MASK;
}

// The entry, or 0 if it is not wanted.
uint tt_if_wanted(uint entry, tt_point point, tt_spot spot) {
    return tt_is_wanted(tt_rank(entry), point.whole - spot.local, tt_bin.y, 0, false) ? entry : 0u;
}

vec4 tt_entry_color(uint entry, uvec2 texel) {
    uint address = entry & (TT_LOOKUP == TT_LOOKUP_PLAIN ? TT_ENTRY_PLAIN_ADDRESS : TT_ENTRY_ALIGNED_ADDRESS);
#if TT_ANIMATED
    bool animated = (entry & TT_ENTRY_ANIMATED) != 0u;
    uint frame = tt_fetch_table(animated ? address : 0u).x;
    address = animated ? frame : address;
#endif
#if TT_FLIPPED
    uvec2 mirrored = tt_bin.xy - 1u - texel;
    texel = uvec2((entry & TT_ENTRY_FLIP_X) != 0u ? mirrored.x : texel.x,
                  (entry & TT_ENTRY_FLIP_Y) != 0u ? mirrored.y : texel.y);
    texel = (entry & TT_ENTRY_FLIP_DIAGONAL) != 0u ? texel.yx : texel;
#endif
    const bool opaque = TT_LOOKUP == TT_LOOKUP_PLAIN && TT_COVER != TT_COVER_SOME;
    vec4 color = tt_fetch_texel(opaque || entry != 0u ? address + (texel.y * tt_bin.x + texel.x) : 0u);
#if TT_STYLED
    color *= TT_LOOKUP == TT_LOOKUP_PLAIN ? tt_look : uintBitsToFloat(tt_fetch_table(tt_rank(entry)));
#endif
    return opaque ? color : tt_premultiply(color);
}

vec4 tt_resolve(tt_point point) {
    tt_spot spot = tt_spot_of_point(point.whole);
#if TT_LOOKUP == TT_LOOKUP_PLAIN
    return tt_entry_color(tt_if_wanted(tt_fetch_bin(spot.bin, 0u).x, point, spot), spot.local);
#else
    vec4 color = vec4(0.0);
    uint plane = 0u;
    bool plane_was_full;
    do {
        uvec4 entries = tt_fetch_bin(spot.bin, plane);
        plane_was_full = entries.w != 0u;
        do {
            color = tt_combine(color, tt_entry_color(tt_if_wanted(entries.x, point, spot), spot.local));
            entries = uvec4(entries.yzw, 0u);
        } while (tt_if_wanted(entries.x, point, spot) != 0u && tt_shows_through(color));
        plane++;
    } while (plane_was_full && plane < tt_window.z && tt_shows_through(color));
    return color;
#endif
}
#endif
#endif
