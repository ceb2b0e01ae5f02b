// Draws a pass: to the screen, or into pages.
bool tt_piece_counts(uint piece, uvec2 corner) {
    return true;
}

void main() {
    tt_write(tt_apply_hook(tt_pass_color()));
}
