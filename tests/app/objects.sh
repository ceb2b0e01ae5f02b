# shellcheck shell=sh
# --objects and --collisions. A line is two pixels wide, with a black shadow one pixel to its right and below.
. "$(dirname "$0")/common.sh"

GREY=A0A0A4FF BLACK=000000FF CYAN=00FFFFFF
BOX='<object x="4" y="4" width="8" height="8"/>'

# draw OBJECTS [LAYER ATTRIBUTES [FLAGS...]]
draw() {
    write_map map.tmx "<objectgroup ${2:-}>$1</objectgroup>"
    shift $(($# > 1 ? 2 : 1))
    succeeds render map.tmx out.png --objects "$@"
}

# The box round all that is drawn, as WxH+X+Y.
drawn_box() {
    convert out.png -alpha extract -bordercolor black -border 1 -trim -format '%wx%h+%[fx:page.x-1]+%[fx:page.y-1]' info:
}

test_shapes_come_on_request_in_their_layers_or_classs_colour() {
    draw "$BOX"
    expect_pixels out.png 2 8 $CLEAR 3 8 $GREY 4 8 $GREY 12 8 $GREY 13 8 $BLACK 14 8 $CLEAR
    draw "$BOX"'<object type="Pool" x="20" y="4" width="8" height="8"/>' 'color="#ff0000"'
    expect_pixels out.png 4 8 $RED 8 8 FF000032 20 8 $RED
    echo '{"propertyTypes": [{"type": "class", "name": "Pool", "color": "#ff0000ff", "drawFill": false,
        "useAs": ["object"], "members": []}]}' >game.tiled-project
    succeeds render map.tmx out.png --objects --project game.tiled-project
    expect_pixels out.png 4 8 $RED 20 8 $BLUE 24 8 $CLEAR
    succeeds render map.tmx out.png
    expect_pixels out.png 4 8 $CLEAR 8 8 $CLEAR
    refuses 1 missing.tiled-project render map.tmx out.png --project missing.tiled-project
}

test_every_kind_of_shape_is_drawn() {
    draw '<object x="4" y="4" width="24" height="12"><ellipse/></object>' 'color="#ff0000"'
    expect_pixels out.png 4 4 $CLEAR 16 4 $RED 4 10 $RED 16 10 FF000032
    draw '<object x="4" y="4"><polygon points="0,0 24,0 24,24"/></object>' 'color="#ff0000"'
    expect_pixels out.png 16 16 $RED 22 12 FF000032 2 2 $RED
    draw '<object x="4" y="4"><polyline points="0,0 24,0 24,24"/></object>' 'color="#ff0000"'
    expect_pixels out.png 16 16 $CLEAR 22 12 $CLEAR 28 16 $RED
    draw '<object x="16" y="16"/>'
    expect_equal "$(drawn_box)" 23x23+5+5
    draw '<object x="16" y="4" width="8" height="4" rotation="90"/><object visible="0" width="30" height="30"/>'
    expect_equal "$(drawn_box)" 7x11+11+3
}

test_lines_and_pins_keep_their_size_and_stand_upright() {
    draw "$BOX" '' --zoom 10
    expect_equal "$(drawn_box)" 83x83+39+39
    for flags in '--zoom 1' '--zoom 7 --rotate 90'; do
        # shellcheck disable=SC2086 # several flags
        draw '<object x="16" y="16"><point/></object>' '' --size 80x80 $flags
        expect_pixels out.png 40 20 $GREY 30 20 $GREY 39 39 $GREY 40 45 $CLEAR 27 20 $CLEAR
    done
}

test_shapes_follow_their_layer() {
    write_map map.tmx "<group offsetx=\"3\"><objectgroup offsety=\"2\" parallaxx=\"0.5\">$BOX</objectgroup></group>"
    succeeds render map.tmx out.png --objects --size 32x32 --center 16,16
    expect_equal "$(drawn_box)" 11x11+14+5
    write_map map.tmx "<group opacity=\"0.5\"><objectgroup color=\"#ff0000\" opacity=\"0.4\">$BOX</objectgroup></group>
        <objectgroup visible=\"0\"><object x=\"20\" y=\"20\"/></objectgroup>$(layer Roof 0,2,0,0 'offsetx="-8"')"
    succeeds render map.tmx out.png --objects
    expect_pixels out.png 11 6 FF000033 20 6 $GREEN 38 20 $CLEAR
    orientation=isometric
    draw '<object width="16" height="16"/>'
    expect_pixels out.png 12 4 $GREY 4 2 $CLEAR 16 20 $CLEAR
}

test_text_has_its_colour_size_alignment_and_wrapping_and_no_warning() {
    text() {
        draw "<object x=\"2\" y=\"1\" width=\"28\" height=\"30\"><text color=\"#0000ff\" $1>$2</text></object>"
        drawn_box
    }
    expect_equal "$(text 'pixelsize="10"' H) $(pixel out.png 2 3)" "5x7+2+1 $BLUE"
    expect_equal "$(text 'pixelsize="20"' H)" 10x14+2+1
    expect_equal "$(text 'pixelsize="10" halign="right" valign="bottom"' H)" 5x7+24+20
    expect_equal "$(text 'pixelsize="10" wrap="1"' 'HHH HHH')" 17x18+2+1
    refuses 1 'text' render map.tmx out.png --strict
}

test_collision_shapes_follow_flipped_cells_and_scaled_tile_objects() {
    write_tileset '<tileoffset x="1" y="0"/><tile id="0"><objectgroup color="#00ffff">
        <object x="2" y="2" width="4" height="12"/></objectgroup></tile>'
    write_map map.tmx "$(layer Ground 1,2,2147483649,0)"
    succeeds render map.tmx out.png --collisions
    expect_pixels out.png 3 8 $CYAN 7 8 $CYAN 11 8 $RED 3 24 $RED 11 24 $CYAN 15 24 $CYAN 19 8 $GREEN
    succeeds render map.tmx out.png --collisions --zoom 50 --size 8x8 --center 3,8
    expect_pixels out.png 2 4 $RED 3 4 $CYAN
    expect_exit 0 render map.tmx out.png --collisions --zoom 0.2
    expect_text err 'too small for their collision shapes'
    write_map map.tmx '<objectgroup><object gid="2147483649" y="32" width="32" height="32"/></objectgroup>'
    succeeds render map.tmx out.png --collisions
    expect_pixels out.png 6 16 $RED 22 16 $CYAN 30 16 $CYAN 26 4 $CYAN 26 1 $RED
}

test_shapes_cross_strips_and_the_borders_of_a_worlds_maps() {
    # A strip of this width has 280 rows.
    draw '<object x="4" y="-100" width="8" height="300"/><object x="40" y="5"><point/></object>' '' \
        --size 100x600 --center 50,0
    mv out.png whole.png
    succeeds render map.tmx out.png --objects --size 15000x600 --center 7500,0
    echo '{"maps": [{"fileName": "map.tmx", "x": 0, "y": 0}, {"fileName": "map.tmx", "x": 0, "y": 900}]}' >two.world
    succeeds render two.world world.png --objects --size 100x600 --center 50,0
    expect_equal "$(checksum world.png)" "$(checksum whole.png)"
    expect_equal "$(checksum 'out.png[100x600+0+0]')" "$(checksum whole.png)"
}

# entity NUMBER X MORE
entity() {
    printf '{"__identifier": "E", "iid": "e%s", "defUid": %s, "px": [%s, 8], "width": 16, "height": 16, "__pivot": [0, 0]%s}' \
        "$1" "$1" "$2" "${3:-}"
}

test_ldtk_entities_are_shapes_or_pictures() {
    write_project
    jq ".defs.entities = [{uid: 8, color: \"#00ffff\", renderMode: \"Ellipse\", fillOpacity: 1, lineOpacity: 1},
            {uid: 9, color: \"#00ffff\", renderMode: \"Tile\", tileRenderMode: \"Stretch\", fillOpacity: 1, lineOpacity: 0}]
        | .defs.layers += [{identifier: \"Things\", uid: 3, type: \"Entities\", gridSize: 16}]
        | .levels[0] |= (.pxWid = 64 | .pxHei = 32 | .layerInstances += [.layerInstances[0] + {__identifier: \"Things\",
            __type: \"Entities\", layerDefUid: 3, gridTiles: [], entityInstances: [$(entity 8 20),
            $(entity 9 40 ', "__tile": {"tilesetUid": 1, "x": 48, "y": 0, "w": 16, "h": 16}')]}])" world.ldtk >things.ldtk
    succeeds render things.ldtk out.png --objects
    expect_pixels out.png 28 16 $CYAN 20 8 $CLEAR 40 8 $YELLOW 55 23 $YELLOW 56 23 $CLEAR
    succeeds render things.ldtk out.png
    expect_pixels out.png 28 16 $CLEAR 40 8 $CLEAR
}

test_ldtk_layers_are_scaled_by_their_parallax_on_request() {
    write_project
    jq '.defs.layers[0] += {parallaxFactorX: 0.5, parallaxFactorY: 0.5, parallaxScaling: true}' world.ldtk >far.ldtk
    expect_exit 0 render far.ldtk out.png
    expect_equal "$(drawn_box)" 16x16+0+0
    succeeds render far.ldtk out.png --scale-parallax
    expect_equal "$(drawn_box)" 8x8+4+4
}

test_diff_sees_a_moved_shape_only_on_request() {
    write_map map.tmx "<objectgroup name=\"Zones\">$BOX</objectgroup>"
    sed 's/ x="4"/ x="5"/' map.tmx >new.tmx
    succeeds diff map.tmx new.tmx out.png
    expect_exit 1 diff map.tmx new.tmx out.png --objects
    expect_text out '^layer "Zones": changed'
}

run_tests "$@"
