// Hands a sprite from the vertex shader to the fragment shader.
void tt_set_sprite_varyings(uvec4 place, uvec4 steps, uvec4 start, uvec4 look) {
    tt_sprite_address = place.z;
    tt_sprite_stride = place.w & 0xFFFFu;
    tt_sprite_fraction_bits = uvec2(place.w >> 16, place.w >> 24) & 255u;

    tt_sprite_step_right = steps.xy;
    tt_sprite_step_down = steps.zw;

    tt_sprite_start = start.xy;
    tt_sprite_first_texel = start.zw;

    tt_sprite_size = tt_unpack_pair(look.x);
    vec4 flash = vec4((uvec4(look.y) >> uvec4(0u, 8u, 16u, 24u)) & 255u) / 255.0;
    vec4 tint = vec4(tt_unpack_pair(look.z), tt_unpack_pair(look.w)) / 65535.0;
    tt_sprite_tint = vec4(tint.rgb * (1.0 - flash.a), 1.0) * tint.a;
    tt_sprite_flash = flash.rgb * flash.a * tint.a;
}
