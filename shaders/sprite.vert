// Sprites with no tiles in front of them.
void main() {
    tt_hand_on_sprite(TT_SPRITE_ORDER);
}
