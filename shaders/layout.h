// The bit layouts that C packs and GLSL unpacks. Both languages read this file.
// A pair is two 16-bit numbers in one word, the first in the low half.

// What a program can do. One with a feature also draws correctly what does not need it, only slower.
#define TT_TRANSPARENT 1u      // Some pixels are not opaque, or lie outside the range of the window.
#define TT_REPEATS 2u          // The range goes round the window more than once.
#define TT_DIVIDES 4u          // A bin's sides are not powers of two.
#define TT_LAYERED 8u          // A bin has more than one entry.
#define TT_ANIMATED 16u        // Some entries are animated.
#define TT_STYLED 32u          // Some tiles are tinted or faded.
#define TT_WARPED 64u          // Some pieces are stretched, or turned by other than quarter turns.
#define TT_HAS_BLEND_MODE 128u // The pass has a blend mode.
#define TT_HOOKS_LIGHT 256u    // The hook gets what is added or screened.
// These change the result.
#define TT_HOOKED 512u
#define TT_DECODES_SRGB 1024u
#define TT_OWN_TEXTURE 2048u    // Sprites come from a 2D texture, and not from the atlas.
#define TT_INTERPOLATED 4096u   // Sprites are sampled bilinearly.
#define TT_READS_BACKDROP 8192u // The shader works the blend mode out, from a copy of what is behind.
#define TT_ALL_FEATURES 16383u

#define TT_BLEND_NORMAL 0u
#define TT_BLEND_ADD 1u
#define TT_BLEND_MULTIPLY 2u
#define TT_BLEND_SCREEN 3u
#define TT_BLEND_OVERLAY 4u // From here on, GL cannot blend them.
#define TT_BLEND_DARKEN 5u
#define TT_BLEND_LIGHTEN 6u
#define TT_BLEND_COLOR_DODGE 7u
#define TT_BLEND_COLOR_BURN 8u
#define TT_BLEND_HARD_LIGHT 9u
#define TT_BLEND_SOFT_LIGHT 10u
#define TT_BLEND_DIFFERENCE 11u
#define TT_BLEND_EXCLUSION 12u

// An entry is a tile that fills its cell; 0 is none. A bin holds its entries front first, four to a plane.
// The address is of the tile's first texel in the atlas; or, if it is animated, of the table's texel that has that.
#define TT_ENTRY_FLIP_X 0x80000000u
#define TT_ENTRY_FLIP_Y 0x40000000u
#define TT_ENTRY_FLIP_DIAGONAL 0x20000000u
#define TT_ENTRY_ANIMATED 0x10000000u
#define TT_ENTRY_RANK_SHIFT 24u // The layer's place in the pass, from the back. The table has its colour there.
#define TT_ENTRY_RANKS 16u
#define TT_ENTRY_ADDRESS 0x00FFFFFFu

// A stack is a list of nodes, front first. A node is (piece, next node), and node 0 is the empty stack.
// With a blend mode that GL cannot blend, it is back first.
#define TT_LONGEST_STACK 4096

// A piece is the part of a tile that lies in one bin. It is these texels of the table.
// Depth is what tiles and sprites are sorted by, usually the y of their foot: the greater is in front.
// The clip's bytes are the piece's first x and y in the bin, and its width and height less one.
#define TT_PIECE_PICTURE 0u // (atlas address for the bin's top left pixel, pair of address steps, clip, 0)
#define TT_PIECE_COLOR 1u   // Floats.
#define TT_PIECE_ORDER 2u   // (rank, depth from the bin's top left, z, 1 if it is a loose tile)
#define TT_PIECE_TEXELS 3u
// A warped piece's picture is (address of its first texel, pair of width and height, clip, row stride), and it takes
// the room of the next piece too.
#define TT_PIECE_MATRIX 3u // Floats, from the bin's pixels to texels.
#define TT_PIECE_CORNER 4u // Floats: the texel at the bin's top left, as a whole x and y and then their fractions.

// A sprite is these texels. In a 2D texture, its address is the pair for its top left texel.
// Its layout is the row stride in 16 bits, and then the bits of fraction of x and of y in 8 each.
#define TT_SPRITE_PLACE 0u // (pair for its top left in the patch, pair for its bottom right, address, layout)
#define TT_SPRITE_STEPS 1u // From pixels to its texels, as TT_STEPS.
#define TT_SPRITE_START 2u // (fixed-point x and y at the patch's first pixel, whole x and y to add)
#define TT_SPRITE_LOOK 3u  // (pair of width and height, flash as bytes, pairs for the tint out of 65535)
#define TT_SPRITE_ORDER 4u // Only if tiles cover it: (twice the rank, plus 1 if it is above that layer, depth, z, 0).
#define TT_SPRITE_TEXELS 4u
#define TT_COVERED_SPRITE_TEXELS 5u

// A draw's constants. A point is in map pixels for a lookup, and in texels for pages.
// A unit is what one texel of the window stands for: a bin for a lookup, and a point for pages.
#define TT_STEPS 0      // The fixed-point step of one pixel to the right, and of one down.
#define TT_START 1      // The fixed-point position of the patch's first pixel, and the bits of fraction.
#define TT_ORIGINS 2    // Added to the whole point; then added to its unit, to count from the first unit in range.
#define TT_BIN 3        // A bin's size, and how many times 2 divides each side.
#define TT_RANGE 4      // How many units are in range, and where the first is in the window.
#define TT_WINDOW 5     // The window's size, its planes, and the pass's blend mode.
#define TT_FILTER 6     // Floats: the size in points of the box to average, and how far to fade into the next level.
#define TT_LEAST_BOX 7  // The first two words, as floats: how far that box may narrow.
#define TT_DEPTH_AXIS 7 // The last two words: the direction in which depth grows.
#define TT_TARGET 8     // The viewport's size, and where the patch's first pixel is in it.
#define TT_DRAW 9       // (1 if the first row is the top one, the first sprite's texel, the time as a float, see below)
#define TT_POSITION 10  // Floats, for a hook: the map position at the top left, and its step to the right.
#define TT_MAP_STEPS 11 // For a hook, in fixed point: the fraction at the first pixel, and the cosine and sine.
#define TT_MAP_ORIGIN 12 // (the whole x and y at the first pixel, the bits of fraction, 0)
#define TT_BLENDING 13   // (the framebuffer's pixel at the backdrop's first texel, 1 if that is sRGB, the blend mode)
#define TT_CONSTANTS 14

// A grid of gradients has a sprite's first four texels as its first constants, and then these.
#define TT_GRADIENT_GRID 4 // (columns, 0, 0, 0)
// Floats. A pixel's coverage is its distance from an edge, in texels, times .xy, plus .z at the left and top or .w at
// the right and bottom.
#define TT_GRADIENT_EDGE 5

// In the last word of TT_DRAW, for sprites that tiles cover: what the hook leaves alone.
#define TT_UNHOOKED_SPRITES 1u
#define TT_UNHOOKED_TILES 2u

#define TT_MOST_RECTANGLES 192 // In one draw call. Each is a pair for its top left and a pair for its bottom right.
