// Two triangles over each rectangle of the patch where the pass shows. Usually one rectangle covers it all.
uniform uvec2 tt_rectangles[TT_MOST_RECTANGLES];

void main() {
    uvec2 rectangle = tt_rectangles[tt_quad()];
    uvec2 top_left = tt_unpack_pair(rectangle.x);
    // When pages are filled, the viewport is their window, and that wraps round.
    uvec2 in_viewport = (top_left + tt_constants[TT_TARGET].zw) % tt_constants[TT_TARGET].xy;
    tt_place_corner(top_left, tt_unpack_pair(rectangle.y), vec2(in_viewport) - vec2(top_left));
    tt_read_constants();
}
