// A sprite's texel, premultiplied, when its picture is a 2D texture.
uniform sampler2D tt_own_texture;

vec4 tt_fetch_sprite_texel(uvec2 texel, bool inside) {
    uvec2 wanted = tt_unpack_pair(tt_sprite_address) + texel;
    uvec2 in_texture = min(wanted, uvec2(textureSize(tt_own_texture, 0)) - 1u);
    vec4 color = texelFetch(tt_own_texture, ivec2(in_texture), 0);
    return inside && wanted == in_texture ? color : vec4(0.0);
}
