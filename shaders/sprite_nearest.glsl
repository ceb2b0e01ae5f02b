// The sprite's colour at the middle of the pixel.
vec4 tt_sprite_color() {
    tt_point point = tt_sprite_point();
    if (tt_has(TT_INTERPOLATED)) {
        return tt_interpolate(point.whole, point.fraction) * float(all(lessThan(point.whole, tt_sprite_size)));
    }
    return tt_sprite_texel(point.whole);
}
