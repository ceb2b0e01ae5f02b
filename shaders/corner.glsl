// What both vertex shaders do: put one corner of a rectangle of pixels in the viewport.
// x and y are each 0 or 1, and six corners make the two triangles of a quad. z and w are the bytes of the quad's number.
layout(location = 0) in vec4 tt_corner;

// gl_VertexID would say this too, but softpipe gets it wrong in a long draw.
uint tt_quad() {
    return uint(tt_corner.z + 256.0 * tt_corner.w);
}

// The rectangle is moved by `shift` in the viewport.
void tt_place_corner(uvec2 top_left, uvec2 bottom_right, vec2 shift) {
    bool top_down = tt_constants[TT_DRAW].x != 0u;
    // Anticlockwise either way up, so that a two-sided stencil test sees front faces.
    tt_pixel = mix(vec2(top_left), vec2(bottom_right), bvec2(top_down ? tt_corner.yx : tt_corner.xy));
    vec2 clip = 2.0 * (tt_pixel + shift) / vec2(tt_constants[TT_TARGET].xy) - 1.0;
    gl_Position = vec4(clip.x, top_down ? clip.y : -clip.y, 0.0, 1.0);

    vec2 position = uintBitsToFloat(tt_constants[TT_POSITION].xy);
    vec2 right = uintBitsToFloat(tt_constants[TT_POSITION].zw);
    tt_map_position = position + mat2(right, -right.y, right.x) * tt_pixel;
}
