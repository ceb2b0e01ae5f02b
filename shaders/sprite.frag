// Draws a sprite with no tiles in front of it.
void main() {
    vec4 color = tt_apply_hook(tt_sprite_color(), tt_draws_light());
    tt_write(tt_has(TT_READS_BACKDROP) ? tt_as_normal(color, tt_backdrop_color()) : color);
}
