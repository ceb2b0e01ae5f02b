vec4 recolor(vec4 color, vec2 position, float time) {
    return color;
}
