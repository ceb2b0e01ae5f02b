// The pass's colour, averaged over the map pixels under the pixel.
vec4 tt_pass_color() {
    tt_point middle = tt_point_of_pixel();
    tt_box box = tt_cut_box(middle.fraction - 0.5 * tt_box_size, middle.fraction + 0.5 * tt_box_size, 6.0);
    vec4 sum = vec4(0.0);
    float area = 0.0;
    ivec2 block = ivec2(0);
    do {
        tt_sample part = tt_sample_block(box, block);
        vec2 square = floor(part.middle);
        vec2 fraction = 0.5 * (max(box.low - square, 0.0) + min(box.high - square, 1.0));
        sum += tt_tiles_color(tt_point(middle.whole + uvec2(ivec2(square)), fraction)) * part.area;
        area += part.area;
        block = tt_next_block(box, block);
    } while (block.y < box.blocks.y);
    return sum / area;
}
