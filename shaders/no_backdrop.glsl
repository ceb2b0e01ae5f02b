// Takes the place of backdrop.glsl where GL does the blending. These are not called.
vec4 tt_backdrop_color() {
    return vec4(0.0);
}

vec4 tt_as_normal(vec4 front, vec4 back) {
    return front;
}
