// Sprites that tiles cover. The fragment shader looks those tiles up.
void main() {
    tt_emit_sprite_vertex(TT_COVERED_SPRITE_TEXELS);
    ivec4 order = ivec4(tt_fetch_sprite(TT_SPRITE_ORDER, TT_COVERED_SPRITE_TEXELS));
    tt_sprite_half_ranks = order.x;
    tt_sprite_depth = order.y;
    tt_sprite_z = order.z;
    tt_read_constants();
}
