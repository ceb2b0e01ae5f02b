// An interpolated image that is upright and much magnified is a grid of gradients, each between four texels. With a
// quad for each, the texels are fetched here, and not for every pixel.
uniform uvec2 tt_rectangles[TT_MOST_RECTANGLES];

vec4 tt_corner_color(uvec2 texel) {
    uvec2 inside = uvec2(max(min(ivec2(texel), ivec2(tt_sprite_size) - 1), 0));
    return tt_premultiply(tt_fetch_texel(tt_sprite_address + inside.y * tt_sprite_stride + inside.x)) * tt_sprite_tint;
}

void main() {
    tt_set_sprite_varyings(tt_constants[TT_SPRITE_PLACE], tt_constants[TT_SPRITE_STEPS], tt_constants[TT_SPRITE_START],
                     tt_constants[TT_SPRITE_LOOK]);
    tt_edge_ramp = uintBitsToFloat(tt_constants[TT_GRADIENT_EDGE]);
    uint quad = tt_quad(), columns = max(tt_constants[TT_GRADIENT_GRID].x, 1u);
    uvec2 gradient = uvec2(quad % columns, quad / columns);

    uvec2 first = tt_unpack_pair(tt_rectangles[0].x), end = tt_unpack_pair(tt_rectangles[0].y);
    uvec2 steps = max(uvec2(tt_sprite_step_right.x, tt_sprite_step_down.y), 1u);
    uvec2 position = tt_sprite_start + first * steps, one = uvec2(1u) << tt_sprite_fraction_bits;
    // The first pixel at or past each of its sides.
    uvec2 passed = position & (one - 1u);
    uvec2 near = max(gradient * one, passed) - passed, far = (gradient + 1u) * one - passed;
    tt_place_corner(min(first + (near + steps - 1u) / steps, end), min(first + (far + steps - 1u) / steps, end), vec2(0.0));

    uvec2 texel = tt_sprite_first_texel + (position >> tt_sprite_fraction_bits) + gradient;
    tt_top_left_color = tt_corner_color(texel);
    tt_top_right_color = tt_corner_color(texel + uvec2(1u, 0u));
    tt_bottom_left_color = tt_corner_color(texel + uvec2(0u, 1u));
    tt_bottom_right_color = tt_corner_color(texel + 1u);
}
