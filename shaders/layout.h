// The bit layouts that C packs and GLSL unpacks. Both languages read this file.

// How a pass finds the pixel's colour.
#define TT_LOOKUP_NONE 0    // No pass: sprites with nothing in front of them.
#define TT_LOOKUP_PLAIN 1   // One layer of tiles that fill their cells: a bin is one entry.
#define TT_LOOKUP_ALIGNED 2 // Several such layers: a bin is its entries, front first, four to a plane.
#define TT_LOOKUP_STACK 3   // Anything else: a bin is the first node of a list of pieces.
#define TT_LOOKUP_BAKED 4   // Composited on the CPU: a bin is 2x2 premultiplied texels.

#define TT_BLEND_NORMAL 0
#define TT_BLEND_ADD 1
#define TT_BLEND_MULTIPLY 2
#define TT_BLEND_SCREEN 3

// Where a pass is known to be opaque. What is opaque needs no blending, and fewer checks.
#define TT_COVER_SOME 0
#define TT_COVER_RANGE 1 // In every bin in range.
#define TT_COVER_ALL 2   // And every pixel is in range.

// An entry; 0 is empty. The address is of the tile's first texel in the atlas, or of its frame in the pass's table.
#define TT_ENTRY_FLIP_X 0x80000000u
#define TT_ENTRY_FLIP_Y 0x40000000u
#define TT_ENTRY_FLIP_DIAGONAL 0x20000000u
#define TT_ENTRY_ANIMATED 0x10000000u
#define TT_ENTRY_PLAIN_ADDRESS 0x0FFFFFFFu
#define TT_ENTRY_ALIGNED_ADDRESS 0x00FFFFFFu
#define TT_ENTRY_RANK_SHIFT 24u // The layer's place in the pass, from the back.
#define TT_ENTRY_RANK_MASK 15u

// A node is these texels; node 0 is the empty list. A pair is two 16-bit numbers, the first in the low half.
// (address for the bin's top left pixel, pair of address steps, clip, next node).
// The clip's bytes are the first x and y of the piece in the bin, and its width and height less one.
// A warped piece has the address of its first texel, and for steps the whole part of its texel at the bin's top left.
#define TT_NODE_PIECE 0u
// (pair of rank and z, inverted tint, depth, frame's place in the table or 0, with the flags below).
#define TT_NODE_DETAIL 1u
// Only in a pass with warped pieces: the matrix from pixels to texels; and
// (the rest of the texel at the bin's top left as two floats, pair of width and height, row stride).
#define TT_NODE_MATRIX 2u
#define TT_NODE_WARP 3u
#define TT_DETAIL_WARPED 0x80000000u
#define TT_DETAIL_LOOSE 0x40000000u
#define TT_DETAIL_FRAME 0x3FFFFFFFu

// A pass's table has each layer's colour as floats, then (address, pair of width and height, row stride) of each
// animation's present frame.

// A sprite is these texels. Map pixels count from the projection's origin.
#define TT_SPRITE_BOX 0u     // Its pixels in the view: left, top, right, bottom.
#define TT_SPRITE_MATRIX 1u  // From map pixels to texels.
#define TT_SPRITE_ANCHOR 2u  // A map pixel near it, and the fraction of the texel there as two floats.
#define TT_SPRITE_PICTURE 3u // (address, row stride, pair of width and height, pair for the whole texel at the anchor).
#define TT_SPRITE_COLOR 4u   // Floats.
#define TT_SPRITE_ORDER 5u   // (twice the rank and 1 more if above that layer, depth, z, 1 if on whole pixels).
#define TT_SPRITE_TEXELS 6u

// A draw's constants. A point is in map pixels, or in texels for baked bins.
#define TT_STEPS 0     // The fixed-point step of a pixel to the right, and of one down.
#define TT_START 1     // The fixed-point position of the patch's first pixel, and the bits of fraction.
#define TT_PHASE 2     // Added to the whole point; added to its bin, to count from the first bin in range.
#define TT_BIN 3       // A bin's size, and its logarithm, or its reciprocal as floats.
#define TT_RANGE 4     // How many bins are in range, and where the first is in the window.
#define TT_WINDOW 5    // The window's size, its planes, and map pixels in a screen pixel as a float.
#define TT_LOOK 6      // Floats: a plain layer's colour; or the smooth filter's widths and its fades.
#define TT_LATTICE 7   // The bins after which the map repeats, and the direction in which depth grows.
#define TT_PATCH 8     // The patch's width, height, left and top in the view.
#define TT_ORIGIN 9    // Added to a point to count from the projection's origin; 1 if top down; the time as a float.
#define TT_POSITION 10 // Floats: the map position at the patch's top left, and its step to the right.
#define TT_LEAST_WIDTHS 11 // Floats: how far a wide box of the smooth filter may narrow.
#define TT_CONSTANTS 12
