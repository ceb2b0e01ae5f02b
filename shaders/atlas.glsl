// Address to texel, and colours over each other.
uniform sampler2DArray tt_atlas;

// Straight alpha. Address 0 is transparent.
vec4 tt_fetch_texel(uint address) {
    return texelFetch(tt_atlas, tt_fold(address, TT_ATLAS_BITS), 0);
}

vec4 tt_premultiply(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

vec4 tt_over(vec4 front, vec4 back) {
    return front + back * (1.0 - front.a);
}

bool tt_is_opaque(vec4 color) {
    return color.a >= 0.99999;
}

// Pages hold bytes, so a lookup that is drawn straight to the screen rounds likewise to give the same picture.
vec4 tt_round_to_bytes(vec4 color) {
    return floor(color * 255.0 + 0.5) * (1.0 / 255.0);
}
