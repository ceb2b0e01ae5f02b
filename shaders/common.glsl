// The start of every shader. Before it come layout.h and the TT_ numbers that say which program this is.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp isampler2D;
precision highp usampler2D;
precision highp sampler2DArray;
precision highp usampler2DArray;
#endif

uniform uvec4 tt_constants[TT_CONSTANTS];

TT_VARYING vec2 tt_pixel;        // From the patch's top left.
TT_VARYING vec2 tt_map_position; // For a hook.

// The features are constant, so the compiler drops what a program does not have.
bool tt_has(uint feature) {
    return (TT_FEATURES & feature) != 0u;
}

// The atlas and the tables are each one long row of texels, folded into an array texture.
// So no image is too large, and none needs padding.
ivec3 tt_fold(uint address, uint side_bits) {
    uint mask = (1u << side_bits) - 1u;
    return ivec3(address & mask, (address >> side_bits) & mask, address >> (2u * side_bits));
}

uvec2 tt_unpack_pair(uint word) {
    return uvec2(word & 0xFFFFu, word >> 16);
}
