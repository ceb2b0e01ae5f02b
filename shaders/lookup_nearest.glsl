// The pass's colour at the middle of the pixel.
vec4 tt_pass_color() {
    vec4 color = tt_tiles_color(tt_point_of_pixel());
    return tt_has(TT_TRANSPARENT | TT_LAYERED | TT_STYLED) && !tt_has(TT_READS_BACKDROP) ? tt_round_to_bytes(color) : color;
}
