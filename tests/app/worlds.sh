# shellcheck shell=sh
# Tiled's worlds and projects in `render`, `info` and `diff`.
. "$(dirname "$0")/common.sh"

test_the_canvas_is_the_union_of_listed_and_matched_maps() {
    write_world
    succeeds render land.world out.png
    expect_size out.png 72x40
    expect_pixels out.png 31 0 $BLUE 32 0 $RED 63 0 $YELLOW 63 31 $CLEAR 64 24 $GREEN 71 39 $GREEN 63 39 $CLEAR
    succeeds render land.world out.png --rotate 90 --zoom 2 --background 102030 --hide-layer roof
    expect_size out.png 80x144
    expect_pixels out.png 79 63 $BLUE 79 64 $RED 79 127 $GREEN 0 0 102030FF 0 143 $GREEN
    refuses 2 'it has "Ground", "Roof", "Sea"$' render land.world out.png --show-layer Sky
}

test_later_maps_lie_over_earlier_ones_and_each_has_its_own_parallax() {
    write_map glass.tmx "$(layer Ground 3,0,0,0 'opacity="0.2" parallaxx="0.5"')"
    echo '{"maps": [{"fileName": "map.tmx", "x": 100, "y": 0}, {"fileName": "glass.tmx", "x": 100, "y": 0}]}' >two.world
    succeeds render two.world out.png
    expect_pixels out.png 0 0 CC0033FF 16 0 $YELLOW
    succeeds render two.world out.png --size 32x32
    expect_pixels out.png 7 0 $RED 8 0 CC0033FF 23 0 CCCC33FF 24 0 $YELLOW
}

test_a_smooth_picture_has_no_seam_between_maps() {
    write_map map.tmx "$(layer Ground 3,3,3,3)"
    echo '{"maps": [{"fileName": "map.tmx", "x": 0, "y": 0}, {"fileName": "map.tmx", "x": 32, "y": 0}]}' >two.world
    succeeds render two.world out.png --size 63x8 --filter smooth --background FF0000
    expect_pixels out.png 30 4 $BLUE 31 4 $BLUE 32 4 $BLUE
}

test_a_map_that_does_not_load_is_left_out_with_a_warning() {
    write_world
    echo broken >map.tmx
    expect_exit 0 render land.world out.png
    expect_text err '^twotri: warning: .*map.tmx.*drawn without map.tmx'
    expect_pixels out.png 0 0 $BLUE 32 0 $CLEAR
    refuses 1 --strict render land.world out.png --strict
    expect_exit 0 info land.world
    expect_text out '^Size: +2 maps;'
    rm sea-*
    refuses 1 map.tmx render land.world out.png
}

test_what_a_world_cannot_do_is_refused() {
    write_world
    refuses 1 'own input' render land.world land.world
    refuses 1 'not a world' compare land.world
    refuses 2 'not an LDtk project' render land.world out.png --world
    write_project
    cp world.ldtk ldtk.world
    refuses 1 'ldtk.world: not a Tiled world' info ldtk.world
}

test_info_describes_each_map_in_its_place() {
    write_world
    succeeds info land.world
    expect_text out '^Size: +3 maps; a canvas of 72x40 pixels at -32,0$'
    expect_text out '^Position: +32,32$'
    succeeds info land.world --json
    expect_equal "$(jq -c '[.maps[] | [.path, .position.x, .grid.cell_width]], (.files | sort)' out)" \
        '[["map.tmx",0,16],["sea-0-0.tmx",-32,16],["sea-2-1.tmx",32,8]]
["land.world","map.tmx","sea-0-0.tmx","sea-2-1.tmx","sheet.png","tiles.tsx"]'
}

test_diff_names_the_map_that_changed() {
    write_world
    mkdir new
    cp land.world ./*.tmx tiles.tsx sheet.png new
    write_map new/sea-0-0.tmx "$(layer Sea 3,3,3,1)"
    expect_exit 1 diff land.world new/land.world out.png
    expect_equal "$(cat out err)" 'layer "sea-0-0.tmx: Sea": changed in 256 pixels, within 16x16 at -16,16'
}

run_tests "$@"
