// Draws a pass: to the screen, or into pages.
bool tt_includes_piece(uint piece, uvec2 corner) {
    return true;
}

void main() {
    tt_read_constants();
    vec4 color = tt_apply_hook(tt_pass_color(), tt_draws_light());
    // Stacks, which alone have TT_HAS_BLEND_MODE, have blended each of their tiles already.
    tt_write(tt_has(TT_READS_BACKDROP) && !tt_has(TT_HAS_BLEND_MODE) ? tt_as_normal(color, tt_backdrop_color()) : color);
}
