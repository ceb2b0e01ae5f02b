// Pixel to a sprite's texel.
tt_point tt_sprite_point() {
    return tt_transform_pixel(tt_transform(tt_sprite_start, tt_sprite_step_right, tt_sprite_step_down,
                                           tt_sprite_fraction_bits, tt_sprite_first_texel));
}

// Premultiplied.
vec4 tt_sprite_texel(uvec2 texel) {
    uint address = tt_sprite_address + texel.y * tt_sprite_stride + texel.x;
    return tt_premultiply(tt_fetch_texel(all(lessThan(texel, tt_sprite_size)) ? address : 0u) * tt_sprite_tint);
}
