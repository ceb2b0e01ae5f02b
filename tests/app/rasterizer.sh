# shellcheck shell=sh
# `twotri tmxrasterizer`, against Tiled's own wherever Debian's version 1.8 has the flag.
. "$(dirname "$0")/common.sh"

rasterize() {
    succeeds tmxrasterizer "$@"
}

# Runs both programs with these flags and this map, into out.png and tiled.png.
run_both() {
    XDG_RUNTIME_DIR=$PWD tmxrasterizer -platform offscreen "$@" tiled.png 2>tiled.err || fail "Tiled: $(cat tiled.err)"
    rasterize -platform offscreen "$@" out.png
    expect_size out.png "$(identify -format %wx%h tiled.png)"
}

matches_tiled() {
    run_both "$@"
    [ "$(checksum out.png)" = "$(checksum tiled.png)" ] || fail "the pictures differ for $*"
}

test_sizes_and_pixels_are_tileds() {
    columns=3 rows=2
    write_map wide.tmx "$(layer Ground 1,2,3,4,0,1) $(layer Shifted 0,0,0,0,2,0 'offsetx="-4" offsety="8"')"
    matches_tiled wide.tmx
    matches_tiled -as2 --no-smoothing wide.tmx
    matches_tiled --scale=3 -t 8 --no-smoothing wide.tmx
    matches_tiled -t32 --size 16 --no-smoothing map.tmx
    matches_tiled --size 1000 wide.tmx
    run_both -s 0.29 wide.tmx
    run_both --tilesize=7 wide.tmx
    # Version 1.8 fits the map before it adds the offsets, and so overshoots.
    rasterize --size 26 wide.tmx out.png
    expect_size out.png 26x20
}

test_tilesize_makes_oblong_cells_square() {
    sed 's/tileheight="16"/tileheight="8"/' map.tmx >low.tmx
    sed 's/tilewidth="16"/tilewidth="8"/' map.tmx >narrow.tmx
    for map in low.tmx narrow.tmx; do
        matches_tiled -t 32 --no-smoothing $map
        matches_tiled -t 4 $map
    done
}

test_layers_are_chosen_as_by_tiled() {
    write_map map.tmx "$(layer Ground 1,1,1,1) $(layer Secret 0,2,0,0 'visible="0"')
        <group name=\"Upstairs\">$(layer Roof 0,0,3,0)</group>"
    matches_tiled --hide-layer GROUND --hide-layer unknown map.tmx
    matches_tiled --show-layer secret --show-layer roof map.tmx
    matches_tiled --ignore-visibility map.tmx
    rasterize --show-layer upstairs map.tmx out.png
    expect_pixels out.png 0 0 $CLEAR 0 16 $BLUE
}

test_kinds_of_layer_and_objects_can_be_hidden() {
    convert -size 8x8 "xc:#$BLUE" PNG32:blue.png
    write_map map.tmx "$(layer Ground 0,0,0,1) <imagelayer><image source=\"blue.png\"/></imagelayer><objectgroup>
        <object name=\"Tree\" gid=\"2\" x=\"16\" y=\"16\"/><object name=\"Sun\" gid=\"4\" y=\"32\"/></objectgroup>"
    rasterize --hide-tile-layers --hide-object tree map.tmx out.png
    expect_pixels out.png 0 0 $BLUE 20 4 $CLEAR 4 20 $YELLOW 20 20 $CLEAR
    rasterize --hide-image-layers --show-object TREE map.tmx out.png
    expect_pixels out.png 0 0 $CLEAR 20 4 $GREEN 4 20 $CLEAR 20 20 $RED
    rasterize --hide-object-layers map.tmx out.png
    expect_pixels out.png 0 0 $BLUE 20 4 $CLEAR 4 20 $CLEAR 20 20 $RED
}

test_shapes_are_drawn_where_tiled_draws_them() {
    write_map map.tmx '<objectgroup color="#00ff00"><object x="4" y="4" width="9" height="8"/></objectgroup>'
    run_both map.tmx
    for part in 32x1+0+8 1x32+8+0; do # Across and down. Tiled smooths the corners.
        expect_equal "$(checksum "out.png[$part]")" "$(checksum "tiled.png[$part]")"
    done
    expect_pixels out.png 4 8 $GREEN
}

test_animations_advance_as_in_tiled_and_frames_are_numbered() {
    animate_first_tile
    matches_tiled --advance-animations 1000 map.tmx
    matches_tiled --advance-animations 1001 map.tmx
    rasterize --frames 3 --frame-duration 700 --advance-animations 700 map.tmx a.b.png
    expect_equal "$(echo a.*)" 'a.b0.png a.b1.png a.b2.png'
    expect_equal "$(pixel a.b0.png 0 0) $(pixel a.b1.png 0 0) $(pixel a.b2.png 0 0)" "$RED $GREEN $RED"
}

test_worlds_are_laid_out_as_by_tiled() {
    write_world
    matches_tiled land.world
    matches_tiled -s 2 -t 4 --no-smoothing --hide-layer roof land.world
    matches_tiled --size 36 --no-smoothing land.world
}

test_the_ending_chooses_the_format() {
    for pair in out.JPG=JPEG out.bmp=BMP3 out.ppm=PPM out.other=PNG out=PNG; do
        rasterize map.tmx "${pair%=*}"
        expect_equal "$(identify -format '%m %wx%h' - <"${pair%=*}")" "${pair#*=} 32x32"
    done
    expect_pixels out.bmp 0 0 $RED 16 0 $YELLOW 31 31 000000FF
    expect_pixels out.ppm 0 0 $RED 16 0 $YELLOW 31 31 000000FF
    pixel out.JPG 4 20 | grep -Eq '^0.0.F.FF$' || fail "blue became $(pixel out.JPG 4 20)"
    refuses 1 'out.webp.*the formats are' tmxrasterizer map.tmx out.webp
}

test_the_program_answers_to_the_name_and_fails_with_1() {
    ln -s "$TWOTRI" tmxrasterizer
    TWOTRI=./tmxrasterizer
    succeeds -s 2 map.tmx out.png
    expect_size out.png 64x64
    succeeds -v
    refuses 1 '--scale takes' -s 0 map.tmx out.png
    refuses 1 'no flag "-ax"' -ax map.tmx out.png
    refuses 1 'too few' map.tmx
    refuses 1 'would be 0x0' -s 0.01 map.tmx out.png
    refuses 1 'own input' map.tmx sheet.png
}

run_tests "$@"
