// What both stages share. Before it come the #version line, layout.h and the program's TT_ switches.
precision highp float;
precision highp int;
#ifdef GL_ES // GLSL 3.30 has no precision for samplers.
precision highp sampler2D;
precision highp isampler2D;
precision highp usampler2D;
precision highp sampler2DArray;
precision highp usampler2DArray;
#endif

// Constants travel as flat varyings, which a software rasterizer reads much faster than uniforms.
flat TT_VARYING uvec4 tt_steps;
flat TT_VARYING uvec4 tt_start;
flat TT_VARYING uvec4 tt_phase;
flat TT_VARYING uvec4 tt_bin;
flat TT_VARYING uvec4 tt_range;
flat TT_VARYING uvec4 tt_window;
flat TT_VARYING vec4 tt_look;
flat TT_VARYING uvec4 tt_lattice;
#if TT_SMOOTH
flat TT_VARYING vec2 tt_least_widths;
#endif
TT_VARYING vec2 tt_pixel; // From the patch's top left.
#if TT_HOOKED
TT_VARYING vec3 tt_position_and_time;
#endif
#if TT_SPRITES
flat TT_VARYING vec4 tt_sprite_matrix;
flat TT_VARYING uvec4 tt_sprite_anchor;
flat TT_VARYING uvec4 tt_sprite_picture;
flat TT_VARYING vec4 tt_sprite_color;
flat TT_VARYING ivec4 tt_sprite_order;
#endif

// A store is one long row of texels, folded into an array texture. So no image is too large, and none needs padding.
ivec3 tt_fold(uint address) {
    const uint mask = (1u << TT_STORE_BITS) - 1u;
    return ivec3(address & mask, (address >> TT_STORE_BITS) & mask, address >> (2u * TT_STORE_BITS));
}

ivec2 tt_pair(uint word) {
    return ivec2(int(word << 16), int(word)) >> 16;
}
