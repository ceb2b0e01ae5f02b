// The fragment shader's last part. A hook's source follows it.
layout(location = 0) out vec4 tt_color;

#if TT_HOOKED
vec4 recolor(vec4 color, vec2 position, float time);

// The hook runs for every pixel, so that it may take derivatives.
vec4 tt_hook(vec4 color) {
    vec4 straight = vec4(color.rgb / max(color.a, 1e-9), color.a);
    vec4 recolored = clamp(recolor(straight, tt_position_and_time.xy, tt_position_and_time.z), 0.0, 1.0);
    return color.a > 0.0 ? tt_premultiply(recolored) : vec4(0.0);
}
#else
vec4 tt_hook(vec4 color) {
    return color;
}
#endif

void main() {
    tt_point point = tt_point_of_pixel();
#if !TT_SPRITES
    vec4 color = tt_hook(tt_resolve(point));
#elif TT_LOOKUP == TT_LOOKUP_NONE
    vec4 color = tt_hook(tt_sprite(point));
#else
    // The framebuffer holds `front` over what is behind. Blending this over it slips the sprite between the two.
    vec4 sprite = tt_hook(tt_sprite(point));
    vec4 front = tt_hook(tt_in_front(point));
    // Where it is wholly hidden it adds nothing, or the blend's rounding would change an opaque pixel.
    vec4 color = front.a < 0.99999 ? vec4(sprite.a * front.rgb + (1.0 - front.a) * sprite.rgb, sprite.a) : vec4(0.0);
#endif
#if TT_DECODE_SRGB
    // OpenGL ES will encode it again.
    color.rgb = mix(pow((color.rgb + 0.055) / 1.055, vec3(2.4)), color.rgb / 12.92, lessThan(color.rgb, vec3(0.04045)));
#endif
    tt_color = color;
}
