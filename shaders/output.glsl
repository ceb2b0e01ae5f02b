// The last steps of every pixel: the host's hook, and the framebuffer.
layout(location = 0) out vec4 tt_output;

// A hook's source follows ours. Without one this is defined to change nothing, and is not called.
vec4 recolor(vec4 color, vec2 position, float time);

// These two are for the hook to call. The fixed-point sum keeps only its low bits, but those hold all the fraction.
vec2 tt_map_fraction() {
    uvec4 steps = tt_constants[TT_MAP_STEPS];
    uvec2 pixel = uvec2(ivec2(tt_pixel));
    uvec2 sum = steps.xy + pixel.x * uvec2(steps.z, 0u - steps.w) + pixel.y * steps.wz;
    uint one = 1u << tt_constants[TT_MAP_ORIGIN].z;
    return min(vec2(ivec2(sum & (one - 1u))) / float(one), 0.99999994);
}

// With the exact fraction taken off, a float is near enough to round to the right whole number.
ivec2 tt_map_pixel() {
    vec4 steps = vec4(ivec4(tt_constants[TT_MAP_STEPS])) / float(1u << tt_constants[TT_MAP_ORIGIN].z);
    vec2 from_origin = steps.xy + mat2(steps.z, -steps.w, steps.wz) * floor(tt_pixel);
    return ivec2(tt_constants[TT_MAP_ORIGIN].xy + uvec2(ivec2(floor(from_origin - tt_map_fraction() + 0.5))));
}

vec4 tt_recolor(vec4 straight) {
    return clamp(recolor(straight, tt_map_position, uintBitsToFloat(tt_constants[TT_DRAW].z)), 0.0, 1.0);
}

// The hook runs for every pixel, so that it may take derivatives. What is behind a light has already got whatever the
// hook adds to black, so the light does not get that again.
vec4 tt_apply_hook(vec4 color, bool is_light) {
    if (!tt_has(TT_HOOKED)) {
        return color;
    }
    vec4 recolored = tt_recolor(vec4(color.rgb / max(color.a, 1e-9), color.a));
    if (is_light) {
        recolored.rgb = max(recolored.rgb - tt_recolor(vec4(0.0, 0.0, 0.0, color.a)).rgb, 0.0);
    }
    return color.a > 0.0 ? vec4(recolored.rgb * recolored.a, recolored.a) : vec4(0.0);
}

bool tt_draws_light() {
    uint mode = tt_constants[TT_BLENDING].w;
    return tt_has(TT_HOOKS_LIGHT) && (mode == TT_BLEND_ADD || mode == TT_BLEND_SCREEN);
}

void tt_write(vec4 color) {
    if (tt_has(TT_DECODES_SRGB)) {
        // OpenGL ES will encode it again.
        vec3 curve = pow((color.rgb + 0.055) / 1.055, vec3(2.4));
        color.rgb = mix(curve, color.rgb / 12.92, lessThan(color.rgb, vec3(0.04045)));
    }
    tt_output = color;
}
