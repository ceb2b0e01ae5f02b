// A sprite's own colour at a point, and the colour of the pass's tiles in front of it.
#if TT_SPRITES
// The point in the sprite's texels, less the whole texel at its anchor: floats are exact only near zero.
vec2 tt_sprite_offset(tt_point point) {
    bool on_whole_pixels = TT_SMOOTH == 0 && tt_sprite_order.w != 0;
    vec2 from_anchor = vec2(ivec2(point.whole - tt_sprite_anchor.xy)) + (on_whole_pixels ? vec2(0.5) : point.fraction);
    return tt_sprite_matrix.xy * from_anchor.x + tt_sprite_matrix.zw * from_anchor.y +
           uintBitsToFloat(tt_sprite_anchor.zw);
}

// `offset` is whole.
vec4 tt_sprite_texel(vec2 offset) {
    vec2 texel = offset + vec2(tt_pair(tt_sprite_picture.w));
    bool inside = all(greaterThanEqual(texel, vec2(0.0))) && all(lessThan(texel, vec2(tt_pair(tt_sprite_picture.z))));
    uint address = tt_sprite_picture.x + uint(int(texel.y)) * tt_sprite_picture.y + uint(int(texel.x));
    return tt_premultiply(tt_fetch_texel(inside ? address : 0u) * tt_sprite_color);
}

#if TT_SMOOTH
// A box over a grid of squares, cut into blocks of `stride` squares that are each sampled once.
struct tt_box {
    vec2 low, high, first, stride;
    ivec2 count;
};

tt_box tt_cut_box(vec2 low, vec2 high, float most_blocks) {
    vec2 first = floor(low);
    vec2 squares = max(ceil(high) - first, 1.0);
    vec2 stride = ceil(squares / most_blocks);
    return tt_box(low, high, first, stride, ivec2(clamp(ceil(squares / stride), 1.0, most_blocks)));
}

// The square in the middle of a block's part of the box, and that part's area.
vec3 tt_box_block(tt_box box, ivec2 block) {
    vec2 corner = box.first + vec2(block) * box.stride;
    vec2 low = max(corner, box.low);
    vec2 size = max(min(corner + box.stride, box.high) - low, 0.0);
    return vec3(floor(low + 0.5 * size), size.x * size.y);
}

ivec2 tt_next_block(tt_box box, ivec2 block) {
    return block.x + 1 < box.count.x ? ivec2(block.x + 1, block.y) : ivec2(0, block.y + 1);
}

vec4 tt_sprite(tt_point point) {
    vec2 size = vec2(length(tt_sprite_matrix.xz), length(tt_sprite_matrix.yw)) * uintBitsToFloat(tt_window.w);
    vec2 middle = tt_sprite_offset(point);
    vec2 top_left = -vec2(tt_pair(tt_sprite_picture.w));
    vec2 low = middle - 0.5 * size;
    vec2 high = middle + 0.5 * size;
    tt_box box = tt_cut_box(max(low, top_left), min(high, top_left + vec2(tt_pair(tt_sprite_picture.z))), 32.0);
    vec4 sum = vec4(0.0);
    ivec2 block = ivec2(0);
    do {
        vec3 square = tt_box_block(box, block);
        sum += tt_sprite_texel(square.xy) * square.z;
        block = tt_next_block(box, block);
    } while (block.y < box.count.y);
    return sum / max((high.x - low.x) * (high.y - low.y), 1e-20);
}

#if TT_LOOKUP != TT_LOOKUP_NONE
vec4 tt_in_front(tt_point point) {
    float size = uintBitsToFloat(tt_window.w);
    tt_box box = tt_cut_box(point.fraction - 0.5 * size, point.fraction + 0.5 * size, 6.0);
    vec4 sum = vec4(0.0);
    float area = 0.0;
    ivec2 block = ivec2(0);
    do {
        vec3 square = tt_box_block(box, block);
        vec2 fraction = 0.5 * (max(box.low - square.xy, 0.0) + min(box.high - square.xy, 1.0));
        sum += tt_resolve(tt_point(point.whole + uvec2(ivec2(square.xy)), fraction)) * square.z;
        area += square.z;
        block = tt_next_block(box, block);
    } while (block.y < box.count.y);
    return sum / area;
}
#endif

#else
vec4 tt_sprite(tt_point point) {
    return tt_sprite_texel(floor(tt_sprite_offset(point)));
}

#if TT_LOOKUP != TT_LOOKUP_NONE
vec4 tt_in_front(tt_point point) {
    return tt_resolve(point);
}
#endif
#endif
#endif
