// A draw's constants by name; layout.h describes them. On a GPU the fragment shader reads them from uniforms itself.
// A software rasterizer reads flat varyings much faster, so there the vertex shader does it and hands them on.
TT_CONSTANT uvec2 tt_step_right, tt_step_down;
TT_CONSTANT uvec2 tt_start, tt_fraction_bits;
TT_CONSTANT uvec2 tt_first_point, tt_first_unit;
TT_CONSTANT uvec2 tt_bin_size, tt_bin_shift;
TT_CONSTANT vec2 tt_bin_reciprocal; // Of what is left of the size after that shift.
TT_CONSTANT uvec2 tt_range_size, tt_range_corner;
TT_CONSTANT uvec2 tt_window_size;
TT_CONSTANT vec2 tt_box_size;

void tt_read_constants() {
#if TT_READS_CONSTANTS
    tt_step_right = tt_constants[TT_STEPS].xy;
    tt_step_down = tt_constants[TT_STEPS].zw;
    tt_start = tt_constants[TT_START].xy;
    tt_fraction_bits = tt_constants[TT_START].zw;
    tt_first_point = tt_constants[TT_ORIGINS].xy;
    tt_first_unit = tt_constants[TT_ORIGINS].zw;
    tt_bin_size = tt_constants[TT_BIN].xy;
    tt_bin_shift = tt_constants[TT_BIN].zw;
    tt_bin_reciprocal = 1.0 / vec2(tt_bin_size >> tt_bin_shift);
    tt_range_size = tt_constants[TT_RANGE].xy;
    tt_range_corner = tt_constants[TT_RANGE].zw;
    tt_window_size = tt_constants[TT_WINDOW].xy;
    tt_box_size = uintBitsToFloat(tt_constants[TT_FILTER].xy);
#endif
}
