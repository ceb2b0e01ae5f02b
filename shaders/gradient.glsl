// The colour of one of an interpolated image's gradients. Its points count from the middle of the first texel.
vec4 tt_sprite_color() {
    tt_point point = tt_sprite_point();
    vec2 from_start = vec2(ivec2(point.whole)) + 0.5 + point.fraction;
    vec2 to_end = vec2(ivec2(tt_sprite_size - point.whole)) - 0.5 - point.fraction;
    vec2 inside = clamp(min(from_start * tt_edge_ramp.xy + tt_edge_ramp.z, to_end * tt_edge_ramp.xy + tt_edge_ramp.w), 0.0, 1.0);
    vec4 top = mix(tt_top_left_color, tt_top_right_color, point.fraction.x);
    vec4 bottom = mix(tt_bottom_left_color, tt_bottom_right_color, point.fraction.x);
    return mix(top, bottom, point.fraction.y) * (inside.x * inside.y);
}
