flat TT_VARYING vec4 tt_top_left_color, tt_top_right_color, tt_bottom_left_color, tt_bottom_right_color;
flat TT_VARYING vec4 tt_edge_ramp; // See TT_GRADIENT_EDGE.
