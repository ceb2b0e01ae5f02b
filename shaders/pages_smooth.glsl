// The smooth filter: TT_TAPS by TT_TAPS texels of the pages, each weighed by its share of the pixel's box.
// From 4 taps on they come in pairs, which are the texels of the next level. Evening out the weights within each pair
// then fades into that level without reading it.
uniform sampler2D tt_pages;

const bool tt_paired = TT_TAPS >= 4;
const float tt_half_taps = 0.5 * float(TT_TAPS);

struct tt_taps {
    uvec2 first;     // The first texel to read.
    vec2 box_middle; // From there.
    vec2 box_size;
};

tt_taps tt_find_taps(tt_point point) {
    if (!tt_paired) {
        // The transform has moved the point to the box's top left.
        return tt_taps(point.whole, point.fraction + 0.5 * tt_box_size, tt_box_size);
    }
    uvec2 first = point.whole & ~1u;
    vec2 middle = vec2(ivec2(point.whole - first)) + point.fraction + (tt_half_taps - 1.0);
    // The box narrows where it would stick out of the two nearest pairs. Cutting it off would flicker.
    vec2 off_center = 2.0 * abs(middle - tt_half_taps);
    vec2 room = TT_TAPS == 4 ? 4.0 - off_center : max(2.0 + off_center, uintBitsToFloat(tt_constants[TT_LEAST_BOX].xy));
    return tt_taps(first, middle, min(tt_box_size, room));
}

// The share of the box that lies before each texel, and before the end.
void tt_find_shares(tt_taps taps, out vec2 before[TT_TAPS + 1]) {
    vec2 reciprocal = 1.0 / taps.box_size;
    before[0] = vec2(0.0);
    before[TT_TAPS] = vec2(1.0);
    for (int i = 1; i < TT_TAPS; i++) {
        before[i] = clamp((float(i) - taps.box_middle) * reciprocal + 0.5, 0.0, 1.0);
    }
    if (tt_paired) {
        vec2 fade = uintBitsToFloat(tt_constants[TT_FILTER].zw);
        for (int i = 1; i < TT_TAPS; i += 2) {
            before[i] = mix(before[i], 0.5 * (before[i - 1] + before[i + 1]), fade);
        }
    }
}

// Where the map ends, the range has a transparent rim. Its size leaves out the texels that cannot be a first tap.
vec4 tt_pass_color() {
    tt_taps taps = tt_find_taps(tt_point_of_pixel());
    vec2 before[TT_TAPS + 1];
    tt_find_shares(taps, before);

    uvec2 first = taps.first + tt_first_unit;
    uvec2 in_range = tt_keep_in_range(first);
    uvec2 texels[TT_TAPS];
    texels[0] = tt_window_texel(in_range);
    for (int i = 1; i < TT_TAPS; i++) {
        texels[i] = tt_wrap_once(texels[i - 1] + 1u);
    }

    vec4 sum = vec4(0.0);
    for (int y = 0; y < TT_TAPS; y++) {
        for (int x = 0; x < TT_TAPS; x++) {
            float weight = (before[x + 1].x - before[x].x) * (before[y + 1].y - before[y].y);
            sum += texelFetch(tt_pages, ivec2(texels[x].x, texels[y].y), 0) * weight;
        }
    }
    return first == in_range ? sum : vec4(0.0);
}
