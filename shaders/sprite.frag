// Draws a sprite with no tiles in front of it.
void main() {
    tt_write(tt_apply_hook(tt_sprite_color()));
}
