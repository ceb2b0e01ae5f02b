// Pixel to a sprite's texel.
tt_point tt_sprite_point() {
    return tt_transform_pixel(tt_transform(tt_sprite_start, tt_sprite_step_right, tt_sprite_step_down,
                                           tt_sprite_fraction_bits, tt_sprite_first_texel));
}

vec4 tt_style(vec4 color) {
    return tt_has(TT_STYLED) ? color * tt_sprite_tint + vec4(tt_sprite_flash * color.a, 0.0) : color;
}

// Premultiplied, and transparent outside the sprite.
vec4 tt_sprite_texel(uvec2 texel) {
    return tt_style(tt_fetch_sprite_texel(texel, all(lessThan(texel, tt_sprite_size))));
}

// Bilinear between the middles of the texels, and flat beyond the outermost. `offset` is from the texel's top left.
vec4 tt_interpolate(uvec2 texel, vec2 offset) {
    vec2 before = floor(offset - 0.5), share = offset - 0.5 - before;
    ivec2 first = ivec2(texel) + ivec2(before);
    uvec4 sides = uvec4(clamp(ivec4(first, first + 1), ivec4(0), ivec4(tt_sprite_size, tt_sprite_size) - 1));
    vec4 top = mix(tt_fetch_sprite_texel(sides.xy, true), tt_fetch_sprite_texel(sides.zy, true), share.x);
    vec4 bottom = mix(tt_fetch_sprite_texel(sides.xw, true), tt_fetch_sprite_texel(sides.zw, true), share.x);
    return tt_style(mix(top, bottom, share.y));
}
