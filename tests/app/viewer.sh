# shellcheck shell=sh
# `twotri view` in a real window. Above the status bar, the 32x32 map fills 480x320 from x = 80 to 400, at a zoom of 10.
. "$(dirname "$0")/screen.sh"

PLAIN=2C2F36FF

view() {
    start view --size 480x339 "$@"
}

test_opens_fitted_and_smooth_on_the_maps_background_and_then_sleeps() {
    write_map map.tmx "$(layer Ground 1,2,3,0)" 'backgroundcolor="#102030"'
    view map.tmx
    shows 79 100 102030FF 80 100 $RED 399 0 $GREEN 400 0 102030FF 300 250 102030FF
    title_has '^map.tmx - 1000%  smooth - twotri$'
    eventually is_asleep
    xdotool windowsize "$window" 640 659
    shows 0 0 $RED 639 319 $GREEN
    quit
}

test_flags_set_the_first_view() {
    view map.tmx --size 480x320 --zoom 4 --center 16,0 --rotate 180 --filter nearest --hide-layer roof --background 0000AA --gles
    shows 240 159 $RED 239 159 $GREEN 240 160 0000AAFF
    title_has '400%  turned 180  nearest'
    quit
}

test_the_mouse_pans_and_zooms_about_the_pointer_and_r_resets() {
    view map.tmx
    point_at 100 100
    xdotool mousedown 1 mousemove_relative 30 20 mouseup 1 mousemove 999 799
    shows 109 100 $PLAIN 110 100 $RED 150 19 $PLAIN 269 100 $RED 270 100 $YELLOW
    point_at 270 180
    xdotool click --repeat 4 --delay 1 5
    eventually title_has ' 500%'
    xdotool mousemove 999 799
    shows 189 150 $PLAIN 190 150 $RED 269 179 $RED 270 179 $YELLOW 269 180 $BLUE
    xdotool key r
    shows 79 100 $PLAIN 80 100 $RED
    quit
}

test_keys_turn_zoom_pan_and_switch_the_filter() {
    view map.tmx
    xdotool key e e e e e e e q
    shows 100 100 $BLUE 300 100 $RED
    xdotool key Home minus minus f
    eventually title_has '- 500%  nearest'
    xdotool key z plus plus
    eventually title_has ' 200%'
    xdotool key r keydown Right
    shows 150 100 $PLAIN
    xdotool keyup Right
    quit
}

test_layers_switch_by_key_and_by_click() {
    view map.tmx
    xdotool key 1
    shows 300 100 $GREEN
    xdotool key l
    point_at 460 22
    xdotool click 1
    shows 300 100 $YELLOW
    xdotool key 2
    shows 100 100 $PLAIN 300 100 $YELLOW
    quit
}

test_the_cell_and_tile_under_the_pointer_are_named() {
    write_map map.tmx "$(layer Ground 1,2,2147483651,0) $(layer Roof 0,4,0,0)"
    view map.tmx
    point_at 300 100
    eventually title_has 'cell 1, 0  tile 4 \(colours 3\) in Roof'
    shows 240 100 FFCC5CFF
    point_at 100 200
    eventually title_has 'cell 0, 1  tile 3 \(colours 2, flipped x\) in Ground'
    point_at 300 200
    eventually title_has 'cell 1, 1  empty'
    point_at 10 100
    eventually title_lacks cell
    quit
}

test_help_and_the_grid_come_and_go_on_every_orientation() {
    for orientation in orthogonal isometric staggered hexagonal oblique; do
        write_map map.tmx "$(layer Ground 0,0,0,0)" 'staggeraxis="y" staggerindex="odd" hexsidelength="8" skewx="4"'
        view map.tmx
        photograph plain.png
        xdotool key g
        eventually title_has '  grid'
        photograph grid.png
        # Above the status bar an empty map is one colour, but for the grid.
        [ "$(convert grid.png -crop 480x280+0+0 -format %k info:)" -gt 1 ] || fail "no grid on $orientation"
        xdotool key g h
        eventually title_lacks grid
        eventually differs_from plain.png
        xdotool key h
        eventually looks_like plain.png
        quit
    done
}

test_the_grid_is_a_line_of_one_pixel_with_a_shadow() {
    write_map map.tmx "$(layer Ground 3,3,3,3)"
    view map.tmx
    xdotool key g
    shows 239 100 $BLUE 240 100 5858FFFF 241 100 0000C8FF 242 100 $BLUE 100 160 5858FFFF
    quit
}

test_keys_switch_objects_and_collisions_and_keep_the_camera() {
    write_tileset '<tile id="2"><objectgroup color="#00ffff"><object x="4" y="4" width="8" height="8"/></objectgroup></tile>'
    write_map map.tmx "$(layer Ground 1,2,3,0)"'<objectgroup color="#ff00ff"><object x="4" y="4" width="8" height="8"/>
        </objectgroup>'
    view map.tmx --objects
    xdotool key minus minus c
    shows 180 120 FF00FFFF 180 200 00FFFFFF
    xdotool key o
    shows 180 120 $RED 180 200 00FFFFFF
    eventually title_has '500%  smooth  collisions'
    xdotool key o c
    shows 180 120 FF00FFFF 180 200 $BLUE
    quit
}

click_at() {
    point_at "$1" "$2"
    xdotool click 1
}

test_a_drag_is_no_click_even_if_another_button_goes_down() {
    view map.tmx
    point_at 100 100
    xdotool mousedown 1 mousemove_relative 0 20 click 3 mouseup 1
    shows 100 10 $PLAIN
    click_at 300 100
    eventually grep -q Roof out
    expect_equal "$(grep -c '^Cell' out)" 1
    quit
}

test_a_click_lists_the_properties_of_a_tile_or_object() {
    echo '{"propertyTypes": [{"type": "class", "name": "Door", "useAs": ["object"],
        "members": [{"name": "locked", "type": "bool", "value": true}]}]}' >game.tiled-project
    write_tileset '<tile id="1" type="Grass"><properties><property name="speed" type="float" value="0.5"/></properties></tile>'
    write_map map.tmx "$(layer Ground 1,2,3,0)"'<objectgroup name="Things" offsetx="16">
        <object id="7" name="Back&#9;door" type="Door" x="4" y="4" width="8" height="8"><properties>
        <property name="key" type="class"><properties><property name="teeth" type="int" value="3"/></properties></property>
        </properties></object><object id="8" x="8" y="28"><point/></object></objectgroup>'
    view map.tmx --project game.tiled-project
    click_at 320 80
    eventually grep -q speed out
    xdotool key o
    eventually title_has objects
    click_at 320 260
    eventually grep -q 'Object: 8' out
    click_at 320 80
    xdotool mousemove 999 799
    shows 280 80 FFCC5CFF
    [ "$(pixel window.png 10 300)" != $PLAIN ] || fail 'no panel'
    click_at 470 10
    shows 10 300 $PLAIN
    expect_equal "$(cat out)" 'Cell: 1, 0 in Ground
Tile: 1 of colours
  Class: Grass
  speed: 0.5
Object: 8 in Things
  Position: 8, 28
Object: 7 in Things
  Name: Back\x09door
  Class: Door
  Position: 4, 4
  Size: 8 x 8
  key:
    teeth: 3
  locked: true (default)'
    quit
}

test_screenshots_are_numbered_and_have_no_overlay() {
    echo mine >map-001.png
    view map.tmx --zoom 10
    xdotool key h g s
    eventually grep -q 'saved map-002.png' out
    "$TWOTRI" render map.tmx expected.png --size 480x339 --zoom 10 --filter smooth --background 2C2F36
    cmp map-002.png expected.png
    expect_equal "$(cat map-001.png)" mine
    quit
}

test_keys_step_through_ldtk_levels() {
    write_project
    view world.ldtk
    title_has 'West \(1/2\)'
    xdotool key Next
    shows 240 160 $BLUE 10 160 102030FF
    eventually title_has 'East \(2/2\)'
    xdotool key bracketright
    shows 240 160 $RED
    xdotool key w
    shows 10 160 $RED 470 160 $BLUE
    xdotool key 1
    shows 10 160 102030FF 470 160 102030FF
    xdotool key w 1 w
    shows 10 160 $RED 470 160 $BLUE
    quit
}

test_saves_show_in_ldtk_levels_even_if_made_while_another_map_was_open() {
    write_project
    cp sheet.png other.png
    sed s/sheet.png/other.png/ world.ldtk >other.ldtk
    view world.ldtk
    write_sheet FF00FFFF
    shows 240 160 FF00FFFF
    sed -i s/102030/302010/ world.ldtk
    shows 10 160 302010FF
    "$TWOTRI_DROP" "$window" "file://$PWD/other.ldtk"
    shows 240 160 $RED
    write_sheet 00FFFFFF
    "$TWOTRI_DROP" "$window" "file://$PWD/world.ldtk"
    shows 240 160 00FFFFFF
    quit
}

test_a_tiled_world_names_its_maps_and_follows_saves() {
    write_world
    view land.world --size 480x320 --zoom 4 --center 0,16
    shows 200 150 $BLUE 250 150 $RED 380 240 $GREEN
    point_at 380 240
    eventually title_has 'sea-2-1.tmx  cell 0, 0  tile 2'
    xdotool mousemove 999 799 key 1
    shows 200 150 $PLAIN 250 150 $RED 380 240 $PLAIN
    sed -i 's/"y": 0/"y": -32/' land.world
    shows 250 150 $PLAIN 250 10 $RED 200 150 $PLAIN
    quit
}

test_an_infinite_map_is_fitted_to_its_objects_too() {
    write_map map.tmx '<objectgroup><object gid="3" x="1000" y="1000" width="1000" height="1000"/></objectgroup>' \
        'infinite="1"'
    view map.tmx
    shows 310 80 $BLUE
    quit
}

test_saves_of_the_map_tileset_and_image_reload_and_keep_camera_and_layers() {
    view map.tmx
    xdotool key minus minus 1
    shows 159 100 $PLAIN 160 100 $RED 300 100 $GREEN
    write_map new.tmx "$(layer Ground 1,2,3,1) $(layer Roof 0,4,0,0)"
    mv new.tmx map.tmx
    shows 159 100 $PLAIN 300 200 $RED 300 100 $GREEN
    write_sheet FF00FFFF
    shows 159 100 $PLAIN 160 100 FF00FFFF
    write_tileset '<tileoffset x="2" y="0"/>'
    shows 169 100 $PLAIN 170 100 FF00FFFF
    quit
}

test_a_broken_save_keeps_the_picture_and_shows_the_error() {
    view map.tmx
    cp map.tmx good.tmx
    head -c 150 good.tmx >map.tmx
    eventually title_has 'error: .*map.tmx'
    shows 100 200 $BLUE
    [ "$(pixel window.png 10 10)" != $PLAIN ] || fail 'no banner'
    expect_text err '^twotri: .*map.tmx'
    eventually is_asleep
    sed s/tiles.tsx/later.tsx/ good.tmx >map.tmx
    eventually title_has 'error: .*later.tsx'
    cp tiles.tsx later.tsx
    eventually title_lacks error
    shows 10 10 $PLAIN 100 200 $BLUE
    quit
}

test_a_dropped_file_opens_and_a_bad_one_does_not() {
    write_map 'other map.tmx' "$(layer Ground 3,3,3,3)"
    view map.tmx --hide-layer Ground
    "$TWOTRI_DROP" "$window" "file://$PWD/tiles.tsx"
    eventually title_has '^map.tmx - error: '
    "$TWOTRI_DROP" "$window" "file://$PWD/other%20map.tmx"
    eventually title_has '^other map.tmx - 1000%'
    shows 100 100 $BLUE
    quit
}

test_animations_run_until_paused() {
    animate_first_tile
    view map.tmx
    shows 100 100 $GREEN
    shows 100 100 $RED
    xdotool key space
    eventually title_has paused
    photograph paused.png
    eventually is_asleep
    looks_like paused.png
    quit
}

test_an_index_image_opens() {
    write_index_image
    view index.png --atlas sheet.png --tile 16x16
    shows 100 100 $GREEN 300 200 $RED
    quit
}

test_a_dense_screen_gets_a_larger_window_and_the_same_view() {
    start_server
    xprop -root -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 192'
    view map.tmx
    shows 159 200 $PLAIN 160 200 $RED 799 200 $YELLOW 800 200 $PLAIN
    title_has ' 1000%'
    point_at 478 322
    eventually title_has 'cell 0, 1'
    quit
}

run_tests "$@"
