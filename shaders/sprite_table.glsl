// Reads the sprite that a vertex belongs to, and puts two triangles over its pixels.
uniform usampler2DArray tt_sprites;

uvec4 tt_fetch_sprite(uint texel, uint texels_each) {
    uint first = tt_constants[TT_DRAW].y + tt_quad() * texels_each;
    return texelFetch(tt_sprites, tt_fold(first + texel, TT_TABLE_BITS), 0);
}

void tt_emit_sprite_vertex(uint texels_each) {
    uvec4 place = tt_fetch_sprite(TT_SPRITE_PLACE, texels_each);
    tt_place_corner(tt_unpack_pair(place.x), tt_unpack_pair(place.y), vec2(0.0));
    tt_set_sprite_varyings(place, tt_fetch_sprite(TT_SPRITE_STEPS, texels_each), tt_fetch_sprite(TT_SPRITE_START, texels_each),
                     tt_fetch_sprite(TT_SPRITE_LOOK, texels_each));
}
