// Two triangles over the patch, or over each sprite's part of it. There are no vertex buffers.
uniform uvec4 tt_constants[TT_CONSTANTS];

#if TT_SPRITES
uniform usampler2DArray tt_sprites;

uvec4 tt_sprite_texel(uint texel) {
    return texelFetch(tt_sprites, tt_fold(uint(gl_VertexID) / 6u * TT_SPRITE_TEXELS + texel), 0);
}

// Hands the sprite on, counted from the patch's own first point, and returns its box in the patch.
vec4 tt_load_sprite() {
    uvec2 origin = tt_constants[TT_ORIGIN].xy;
    uvec2 depth_at_origin = origin * tt_constants[TT_LATTICE].zw;
    tt_sprite_matrix = uintBitsToFloat(tt_sprite_texel(TT_SPRITE_MATRIX));
    tt_sprite_anchor = tt_sprite_texel(TT_SPRITE_ANCHOR) - uvec4(origin, 0u, 0u);
    tt_sprite_picture = tt_sprite_texel(TT_SPRITE_PICTURE);
    tt_sprite_color = uintBitsToFloat(tt_sprite_texel(TT_SPRITE_COLOR));
    tt_sprite_order = ivec4(tt_sprite_texel(TT_SPRITE_ORDER) - uvec4(0u, depth_at_origin.x + depth_at_origin.y, 0u, 0u));
    ivec4 area = ivec4(tt_constants[TT_PATCH]);
    return vec4(clamp(ivec4(tt_sprite_texel(TT_SPRITE_BOX)) - area.zwzw, ivec4(0), area.xyxy));
}
#endif

void main() {
    vec2 size = vec2(tt_constants[TT_PATCH].xy);
#if TT_SPRITES
    vec4 box = tt_load_sprite();
#else
    vec4 box = vec4(0.0, 0.0, size);
#endif
    // Anticlockwise either way up, so that a two-sided stencil test sees front faces.
    bool top_down = tt_constants[TT_ORIGIN].z != 0u;
    uvec2 corner = (uvec2(0x2Cu, 0x32u) >> (uint(gl_VertexID) % 6u)) & 1u;
    tt_pixel = mix(box.xy, box.zw, bvec2(top_down ? corner.yx : corner));
    gl_Position = vec4((2.0 * tt_pixel / size - 1.0) * vec2(1.0, top_down ? 1.0 : -1.0), 0.0, 1.0);

    tt_steps = tt_constants[TT_STEPS];
    tt_start = tt_constants[TT_START];
    tt_phase = tt_constants[TT_PHASE];
    tt_bin = tt_constants[TT_BIN];
    tt_range = tt_constants[TT_RANGE];
    tt_window = tt_constants[TT_WINDOW];
    tt_look = uintBitsToFloat(tt_constants[TT_LOOK]);
    tt_lattice = tt_constants[TT_LATTICE];
#if TT_SMOOTH
    tt_least_widths = uintBitsToFloat(tt_constants[TT_LEAST_WIDTHS].xy);
#endif
#if TT_HOOKED
    vec4 position = uintBitsToFloat(tt_constants[TT_POSITION]);
    tt_position_and_time = vec3(position.xy + mat2(position.zw, -position.w, position.z) * tt_pixel,
                                uintBitsToFloat(tt_constants[TT_ORIGIN].w));
#endif
}
