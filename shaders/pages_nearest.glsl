// Showing pages: the tiles were looked up when the pages were filled, so a pixel is one fetch.
uniform sampler2D tt_pages;

vec4 tt_pass_color() {
    uvec2 texel = tt_point_of_pixel().whole + tt_first_unit;
    uvec2 in_range = tt_keep_in_range(texel);
    vec4 color = texelFetch(tt_pages, ivec2(tt_window_texel(in_range)), 0);
    return texel == in_range ? color : vec4(0.0);
}
