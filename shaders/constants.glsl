// Hands a draw's constants from the vertex shader to the fragment shader.
void tt_hand_on_constants() {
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
}
