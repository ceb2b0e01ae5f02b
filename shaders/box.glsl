// Averaging over a box that lies on a grid of squares. A large box is cut into blocks, each sampled at its middle.
struct tt_box {
    vec2 low, high;
    vec2 first_square, block_size;
    ivec2 blocks;
};

struct tt_sample {
    vec2 middle;
    float area;
};

tt_box tt_cut_box(vec2 low, vec2 high, float most_blocks) {
    vec2 first = floor(low);
    vec2 squares = max(ceil(high) - first, 1.0);
    vec2 block_size = ceil(squares / most_blocks);
    return tt_box(low, high, first, block_size, ivec2(clamp(ceil(squares / block_size), 1.0, most_blocks)));
}

tt_sample tt_sample_block(tt_box box, ivec2 block) {
    vec2 corner = box.first_square + vec2(block) * box.block_size;
    vec2 low = max(corner, box.low);
    vec2 size = max(min(corner + box.block_size, box.high) - low, 0.0);
    return tt_sample(low + 0.5 * size, size.x * size.y);
}

ivec2 tt_next_block(tt_box box, ivec2 block) {
    return block.x + 1 < box.blocks.x ? ivec2(block.x + 1, block.y) : ivec2(0, block.y + 1);
}
