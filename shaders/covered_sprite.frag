// Slips a sprite between the tiles of a pass that is already drawn, with no depth buffer.

// Only the pieces in front of the sprite count. cover.c in src/pack makes the same test, to see if any is.
bool tt_includes_piece(uint piece, uvec2 corner) {
    ivec4 order = ivec4(tt_fetch_piece(piece, TT_PIECE_ORDER));
    int rank = order.x, depth_in_bin = order.y, z = order.z;
    bool loose = order.w != 0;
    uvec2 depth_axis = tt_constants[TT_DEPTH_AXIS].zw;
    int layers_ahead = 2 * rank - tt_sprite_half_ranks;
    int ahead = int(uint(depth_in_bin) + corner.x * depth_axis.x + corner.y * depth_axis.y - uint(tt_sprite_depth));
    return layers_ahead != 0 ? layers_ahead > 0 : loose || (ahead != 0 ? ahead > 0 : z > tt_sprite_z);
}

vec4 tt_hook_unless(uint unhooked, vec4 color, bool is_light) {
    vec4 recolored = tt_apply_hook(color, is_light);
    return tt_has(TT_HOOKED) && (tt_constants[TT_DRAW].w & unhooked) == 0u ? recolored : color;
}

// The framebuffer holds `front` over what is behind. Blending this over it puts the sprite between the two.
vec4 tt_slip_behind(vec4 front, vec4 sprite) {
    if (tt_has(TT_READS_BACKDROP)) {
        vec4 behind = clamp((tt_backdrop_color() - front) / max(1.0 - front.a, 1e-5), 0.0, 1.0);
        if (tt_constants[TT_BLENDING].w == TT_BLEND_ADD) {
            return (1.0 - front.a) * min(sprite, 1.0 - behind); // GL adds it.
        }
        sprite = tt_as_normal(sprite, behind);
    }
    return vec4(sprite.a * front.rgb + (1.0 - front.a) * sprite.rgb, sprite.a);
}

void main() {
    tt_read_constants();
    // The other order crashes lavapipe, which loses hold of the atlas after the loops over the tiles.
    vec4 sprite = tt_hook_unless(TT_UNHOOKED_SPRITES, tt_sprite_color(), tt_draws_light());
    vec4 front = tt_hook_unless(TT_UNHOOKED_TILES, tt_pass_color(), false);
    vec4 color = tt_slip_behind(front, sprite);
    // Where it is wholly hidden it adds nothing, or the blend's rounding would change an opaque pixel.
    tt_write(tt_is_opaque(front) ? vec4(0.0) : color);
}
