// The sprite's colour, averaged over the pixel.
vec4 tt_sprite_color() {
    tt_point middle = tt_sprite_point();
    vec2 right = vec2(ivec2(tt_sprite_step_right));
    vec2 down = vec2(ivec2(tt_sprite_step_down));
    vec2 size = sqrt(right * right + down * down) / vec2(ivec2(1) << ivec2(tt_sprite_fraction_bits));
    vec2 low = middle.fraction - 0.5 * size;
    vec2 high = middle.fraction + 0.5 * size;
    vec2 top_left = -vec2(ivec2(middle.whole));
    // An interpolated sprite changes within a texel, so its squares are smaller, and sampled where the box is.
    float squares = tt_has(TT_INTERPOLATED) ? 4.0 : 1.0;
    tt_box box = tt_cut_box(squares * max(low, top_left), squares * min(high, top_left + vec2(ivec2(tt_sprite_size))),
                            32.0 / squares);
    vec4 sum = vec4(0.0);
    ivec2 block = ivec2(0);
    do {
        tt_sample part = tt_sample_block(box, block);
        sum += part.area * (tt_has(TT_INTERPOLATED) ? tt_interpolate(middle.whole, part.middle / squares)
                                                    : tt_sprite_texel(middle.whole + uvec2(ivec2(floor(part.middle)))));
        block = tt_next_block(box, block);
    } while (block.y < box.blocks.y);
    return sum / max(squares * squares * (high.x - low.x) * (high.y - low.y), 1e-20);
}
