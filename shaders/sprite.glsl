// Pixel to a sprite's texel.
uniform sampler2D tt_own_texture;

tt_point tt_sprite_point() {
    return tt_transform_pixel(tt_transform(tt_sprite_start, tt_sprite_step_right, tt_sprite_step_down,
                                           tt_sprite_fraction_bits, tt_sprite_first_texel));
}

// Premultiplied, and transparent outside the sprite.
vec4 tt_fetch_sprite_texel(uvec2 texel) {
    bool inside = all(lessThan(texel, tt_sprite_size));
    if (tt_has(TT_OWN_TEXTURE)) {
        uvec2 wanted = tt_pair(tt_sprite_address) + texel;
        uvec2 in_texture = min(wanted, uvec2(textureSize(tt_own_texture, 0)) - 1u);
        vec4 color = texelFetch(tt_own_texture, ivec2(in_texture), 0);
        return inside && wanted == in_texture ? color : vec4(0.0);
    }
    return tt_premultiply(tt_fetch_texel(inside ? tt_sprite_address + texel.y * tt_sprite_stride + texel.x : 0u));
}

vec4 tt_style(vec4 color) {
    return tt_has(TT_STYLED) ? color * tt_sprite_tint + vec4(tt_sprite_flash * color.a, 0.0) : color;
}

vec4 tt_sprite_texel(uvec2 texel) {
    return tt_style(tt_fetch_sprite_texel(texel));
}

// Bilinear between the middles of the texels, and flat beyond the outermost. `offset` is from the texel's top left.
vec4 tt_interpolate(uvec2 texel, vec2 offset) {
    vec2 before = floor(offset - 0.5), share = offset - 0.5 - before;
    ivec2 first = ivec2(texel) + ivec2(before);
    uvec4 sides = uvec4(clamp(ivec4(first, first + 1), ivec4(0), ivec4(tt_sprite_size, tt_sprite_size) - 1));
    uvec2 rows = tt_sprite_address + sides.yw * tt_sprite_stride;
    vec4 weights = vec4(1.0 - share.x, share.x, 1.0 - share.x, share.x) * vec4(vec2(1.0 - share.y), share.yy);
    uvec4 addresses = rows.xxyy + sides.xzxz;
    vec4 sum = vec4(0.0);
    for (int i = 0; i < 4; i++) {
        vec4 color = tt_fetch_texel(addresses[i]);
        sum += vec4(color.rgb, 1.0) * (color.a * weights[i]);
    }
    return tt_style(sum);
}
