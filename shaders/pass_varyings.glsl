// A draw's constants reach the fragment shader as flat varyings, which a software rasterizer reads much faster than
// uniforms. layout.h describes them.
flat TT_VARYING uvec2 tt_step_right, tt_step_down;
flat TT_VARYING uvec2 tt_start, tt_fraction_bits;
flat TT_VARYING uvec2 tt_first_point, tt_first_unit;
flat TT_VARYING uvec2 tt_bin_size, tt_bin_shift;
flat TT_VARYING vec2 tt_bin_reciprocal; // Of what is left of the size after that shift.
flat TT_VARYING uvec2 tt_range_size, tt_range_corner;
flat TT_VARYING uvec2 tt_window_size;
flat TT_VARYING vec2 tt_box_size;
