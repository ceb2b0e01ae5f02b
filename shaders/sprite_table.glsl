// Reads the sprite that a vertex belongs to, and puts two triangles over its pixels.
uniform usampler2DArray tt_sprites;

uvec4 tt_fetch_sprite(uint texel, uint texels_each) {
    uint first = tt_constants[TT_DRAW].y + uint(gl_VertexID) / 6u * texels_each;
    return texelFetch(tt_sprites, tt_fold(first + texel, TT_TABLE_BITS), 0);
}

void tt_hand_on_sprite(uint texels_each) {
    uvec4 place = tt_fetch_sprite(TT_SPRITE_PLACE, texels_each);
    tt_place_corner(tt_pair(place.x), tt_pair(place.y), vec2(0.0));
    tt_sprite_address = place.z;
    tt_sprite_stride = place.w & 0xFFFFu;
    tt_sprite_fraction_bits = uvec2(place.w >> 16, place.w >> 24) & 255u;

    uvec4 steps = tt_fetch_sprite(TT_SPRITE_STEPS, texels_each);
    tt_sprite_step_right = steps.xy;
    tt_sprite_step_down = steps.zw;

    uvec4 start = tt_fetch_sprite(TT_SPRITE_START, texels_each);
    tt_sprite_start = start.xy;
    tt_sprite_first_texel = start.zw;

    uvec4 look = tt_fetch_sprite(TT_SPRITE_LOOK, texels_each);
    tt_sprite_size = tt_pair(look.x);
    vec4 flash = vec4((uvec4(look.y) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
    vec4 tint = vec4(tt_pair(look.z), tt_pair(look.w)) / 65535.0;
    tt_sprite_tint = vec4(tint.rgb * (1.0 - flash.a), 1.0) * tint.a;
    tt_sprite_flash = flash.rgb * flash.a * tint.a;
}
