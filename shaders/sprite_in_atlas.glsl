// A sprite's texel, premultiplied, when its picture is in the atlas.
vec4 tt_fetch_sprite_texel(uvec2 texel, bool inside) {
    return tt_premultiply(tt_fetch_texel(inside ? tt_sprite_address + texel.y * tt_sprite_stride + texel.x : 0u));
}
