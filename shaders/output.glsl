// The last steps of every pixel: the host's hook, and the framebuffer.
layout(location = 0) out vec4 tt_output;

// A hook's source follows ours. Without one this is defined to change nothing, and is not called.
vec4 recolor(vec4 color, vec2 position, float time);

// The hook runs for every pixel, so that it may take derivatives.
vec4 tt_apply_hook(vec4 color) {
    if (!tt_has(TT_HOOKED)) {
        return color;
    }
    vec4 straight = vec4(color.rgb / max(color.a, 1e-9), color.a);
    vec4 recolored = clamp(recolor(straight, tt_map_position, uintBitsToFloat(tt_constants[TT_DRAW].z)), 0.0, 1.0);
    return color.a > 0.0 ? vec4(recolored.rgb * recolored.a, recolored.a) : vec4(0.0);
}

void tt_write(vec4 color) {
    if (tt_has(TT_DECODES_SRGB)) {
        // OpenGL ES will encode it again.
        vec3 curve = pow((color.rgb + 0.055) / 1.055, vec3(2.4));
        color.rgb = mix(curve, color.rgb / 12.92, lessThan(color.rgb, vec3(0.04045)));
    }
    tt_output = color;
}
