// Slips a sprite between the tiles of a pass that is already drawn, with no depth buffer.

// Only the pieces in front of the sprite count. cover.c in src/pack makes the same test, to see if any is.
bool tt_piece_counts(uint piece, uvec2 corner) {
    ivec4 order = ivec4(tt_fetch_piece(piece, TT_PIECE_ORDER));
    int rank = order.x, depth_in_bin = order.y, z = order.z;
    bool loose = order.w != 0;
    uvec2 depth_axis = tt_constants[TT_NARROW].zw;
    int layers_ahead = 2 * rank - tt_sprite_half_ranks;
    int ahead = int(uint(depth_in_bin) + corner.x * depth_axis.x + corner.y * depth_axis.y - uint(tt_sprite_depth));
    return layers_ahead != 0 ? layers_ahead > 0 : loose || (ahead != 0 ? ahead > 0 : z > tt_sprite_z);
}

void main() {
    vec4 sprite = tt_apply_hook(tt_sprite_color());
    vec4 front = tt_apply_hook(tt_pass_color());
    // The framebuffer holds `front` over what is behind. Blending this over it puts the sprite between the two.
    vec4 color = vec4(sprite.a * front.rgb + (1.0 - front.a) * sprite.rgb, sprite.a);
    // Where it is wholly hidden it adds nothing, or the blend's rounding would change an opaque pixel.
    tt_write(tt_is_opaque(front) ? vec4(0.0) : color);
}
