// The blend modes that GL cannot blend. The shader reads a copy of what is behind, and finds the colour that gives the
// right result when it is blended normally. So the framebuffer keeps its own precision and its samples.
uniform sampler2D tt_backdrop;

// Premultiplied.
vec4 tt_backdrop_color() {
    uvec4 blending = tt_constants[TT_BLENDING];
    vec4 color = texelFetch(tt_backdrop, ivec2(gl_FragCoord.xy) - ivec2(blending.xy), 0);
#ifdef GL_ES
    // The copy has the framebuffer's format, and reading it has decoded that.
    vec3 curve = 1.055 * pow(max(color.rgb, 0.0031308), vec3(1.0 / 2.4)) - 0.055;
    vec3 encoded = mix(curve, color.rgb * 12.92, lessThan(color.rgb, vec3(0.0031308)));
    color.rgb = blending.z != 0u ? floor(encoded * 255.0 + 0.5) / 255.0 : color.rgb;
#endif
    return clamp(color, 0.0, 1.0);
}

vec3 tt_hard_light(vec3 back, vec3 front) {
    return mix(2.0 * back * front, 1.0 - 2.0 * (1.0 - back) * (1.0 - front), greaterThan(front, vec3(0.5)));
}

// Black stays black even under white. Less than a hundredth of a byte is only rounding.
vec3 tt_color_dodge(vec3 back, vec3 front) {
    return mix(min(back / max(1.0 - front, 1e-5), 1.0), vec3(0.0), lessThan(back, vec3(1e-5)));
}

vec3 tt_soft_light(vec3 back, vec3 front) {
    vec3 lightest = mix(((16.0 * back - 12.0) * back + 4.0) * back, sqrt(back), greaterThan(back, vec3(0.25)));
    return back + (2.0 * front - 1.0) * mix(back * (1.0 - back), lightest - back, greaterThan(front, vec3(0.5)));
}

// The W3C's blend functions, which Qt and so Tiled use too. The colours are straight.
vec3 tt_mix_colors(uint mode, vec3 back, vec3 front) {
    if (mode == TT_BLEND_OVERLAY || mode == TT_BLEND_HARD_LIGHT) {
        return mode == TT_BLEND_OVERLAY ? tt_hard_light(front, back) : tt_hard_light(back, front);
    }
    if (mode == TT_BLEND_COLOR_DODGE || mode == TT_BLEND_COLOR_BURN) {
        float burns = float(mode == TT_BLEND_COLOR_BURN); // Burning is dodging with all three colours inverted.
        return abs(burns - tt_color_dodge(abs(burns - back), abs(burns - front)));
    }
    if (mode == TT_BLEND_SOFT_LIGHT) {
        return tt_soft_light(back, front);
    }
    if (mode == TT_BLEND_DARKEN || mode == TT_BLEND_LIGHTEN) {
        return mode == TT_BLEND_DARKEN ? min(back, front) : max(back, front);
    }
    if (mode == TT_BLEND_DIFFERENCE || mode == TT_BLEND_MULTIPLY) {
        return mode == TT_BLEND_DIFFERENCE ? abs(back - front) : back * front;
    }
    return back + front - (mode == TT_BLEND_SCREEN ? 1.0 : 2.0) * back * front;
}

vec3 tt_unpremultiply(vec4 color) {
    return clamp(color.rgb / max(color.a, 1e-9), 0.0, 1.0);
}

// The colour that, blended normally over `back`, gives what `front` gives in the draw's mode. Not for normal or add.
vec4 tt_as_normal(vec4 front, vec4 back) {
    vec3 mixed = tt_mix_colors(tt_constants[TT_BLENDING].w, tt_unpremultiply(back), tt_unpremultiply(front));
    return vec4(mix(front.rgb, front.a * mixed, back.a), front.a);
}
