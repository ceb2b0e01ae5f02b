// The sprite's colour at the middle of the pixel.
vec4 tt_sprite_color() {
    return tt_sprite_texel(tt_sprite_point().whole);
}
