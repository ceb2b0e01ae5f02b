// Sprites with no tiles in front of them.
void main() {
    tt_emit_sprite_vertex(TT_SPRITE_TEXELS);
}
