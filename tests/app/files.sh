# shellcheck shell=sh
# `twotri info`, and how the commands treat files: bad input, safe output and escaped names.
. "$(dirname "$0")/common.sh"

expect_json() {
    expect_equal "$(jq -c "$1" out)" "$2"
}

test_info_describes_a_map_for_people() {
    succeeds info map.tmx
    for line in 'Size: +2x2 cells; a canvas of 32x32' 'Grid: +orthogonal, cells of 16x16' 'Memory: .* KiB' \
        'Ground +3 tiles$' 'Roof +1 tile$' 'colours +first id 1, 4 tiles of 16x16' tiles.tsx sheet.png 'Warnings \(0\)'; do
        expect_text out "$line"
    done
}

test_info_gives_the_same_as_json() {
    animate_first_tile
    orientation=hexagonal
    write_map hex.tmx "<group name=\"Far\" opacity=\"0.5\" offsetx=\"2\" visible=\"0\">
        $(layer Sky 1,9,0,2 'opacity="0.5" offsetx="1"')</group><objectgroup name=\"Things\"><object x=\"1\" y=\"1\"/>
        </objectgroup>" 'staggeraxis="x" staggerindex="even" hexsidelength="8" backgroundcolor="#102030"'
    succeeds info hex.tmx --json
    expect_json '[.width, .height, .infinite, .background]' '[2,2,false,"#102030"]'
    expect_json '.grid | [.orientation, .cell_width, .stagger_axis, .stagger_index, .hex_side]' \
        '["hexagonal",16,"x","even",8]'
    expect_json '.layers | map([.name, .kind, .group, .visible, .opacity, .offset.x, .count])' \
        '[["Sky","tile","Far",false,0.25,3,2],["Things","object",null,true,1,0,1]]'
    expect_json '.tilesets | map([.name, .first_id, .tiles, .animated])' '[["colours",1,4,1]]'
    expect_json '.files | sort' '["hex.tmx","sheet.png","tiles.tsx"]'
    expect_json '[(.warnings | length), .memory.map_bytes > 0, .memory.image_bytes >= 4096]' '[1,true,true]'
}

test_info_lists_ldtk_levels() {
    write_project
    succeeds info world.ldtk --level East --json
    expect_json '.levels | map([.name, .rect.x, .chosen])' '[["West",0,false],["East",16,true]]'
}

test_a_tiled_map_with_cells_past_its_edge_is_not_taken_for_ldtk() {
    write_map old.tmx "$(layer Ground 1,2,3,0 'x="1"')"
    succeeds info old.tmx --json
    expect_json '[.canvas.width, .levels]' '[32,[]]'
    refuses 2 'not an LDtk project' info old.tmx --world
}

expect_no_controls() {
    if tr -d '\n' <"$1" | LC_ALL=C grep -Eq "$(printf '[[:cntrl:]]|\302\233|\342\200\256|\377')"; then
        fail "$1 has raw control characters: $(od -c "$1")"
    fi
}

test_names_from_a_file_are_escaped() {
    name='a\u001b[31m\n\"\\\u007f\u009b\u202eé'
    printf '{"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 16, "tileheight": 16,
"tilesets": [], "layers": [{"type": "tilelayer", "name": "%s", "width": 1, "height": 1, "data": [7]}]}' "$name" >odd.tmj
    succeeds info odd.tmj
    expect_no_controls out
    grep -Fq 'a\x1b[31m\x0a"\\x7f\u009b\u202eé' out
    succeeds info odd.tmj --json
    expect_no_controls out
    expect_json ".layers[0].name == \"$name\"" true
    refuses 2 'no layer' render odd.tmj out.png --hide-layer x
    expect_no_controls err
    expect_exit 0 render odd.tmj out.png
    expect_no_controls err
}

test_a_path_that_is_not_utf8_still_gives_valid_json() {
    path=$(printf 'a\377\033.tmx')
    refuses 1 'a.*\.tmx' info "$path"
    expect_no_controls err
    cp map.tmx "$path"
    succeeds info "$path" --json
    expect_json '.path == "a\ufffd\u001b.tmx"' true
}

test_bad_input_fails_in_one_line_that_names_the_file() {
    head -c 150 map.tmx >cut.tmx
    mkdir folder.tmx
    for map in missing.tmx cut.tmx folder.tmx; do
        refuses 1 $map render $map out.png
        refuses 1 $map compare $map
        refuses 1 $map info $map --json
        refuses 1 $map view $map
    done
    rm sheet.png
    refuses 1 sheet.png render map.tmx out.png
    [ ! -e out.png ]
}

test_warnings_are_printed_and_strict_makes_them_fail() {
    succeeds render map.tmx clean.png --strict
    write_map stray.tmx "$(layer Ground 1,2,3,77)"
    refuses 1 'strict.*77' render stray.tmx out.png --strict
    [ ! -e out.png ]
    expect_exit 0 render stray.tmx out.png
    expect_text err '^twotri: warning: .*77'
}

test_root_confines_what_is_read() {
    mkdir inside
    cp map.tmx tiles.tsx sheet.png inside
    succeeds render inside/map.tmx out.png --root inside
    ln -sf ../sheet.png inside/sheet.png
    succeeds info inside/map.tmx
    refuses 1 sheet.png render inside/map.tmx out.png --root inside
    refuses 1 sheet.png info inside/map.tmx --root inside
}

test_no_input_is_written_over_under_any_name() {
    write_index_image
    ln -s sheet.png soft.png
    ln sheet.png hard.png
    cp map.tmx other.tmx
    before=$(cksum ./*.tmx ./*.tsx ./*.png)
    for output in map.tmx tiles.tsx sheet.png "$PWD/./sheet.png" soft.png hard.png; do
        refuses 1 'own input' render map.tmx "$output"
    done
    refuses 1 'over a map' render map.tmx other.tmx
    refuses 1 'over a map' demo --frames 1 --screenshot other.tmx
    for output in index.png sheet.png; do
        refuses 1 'own input' render index.png $output --atlas sheet.png --tile 16x16
    done
    expect_equal "$(cksum ./*.tmx ./*.tsx ./*.png)" "$before"
    cp sheet.png diff.png
    refuses 1 'own input' compare index.png --atlas diff.png --tile 16x16
    cmp sheet.png diff.png
}

test_a_full_disk_is_an_error_and_keeps_the_old_output() {
    mkdir pictures
    echo old >pictures/out.png
    # A limit on file size stands in for the full disk. The driver's cache of shaders must not be what meets it.
    export MESA_SHADER_CACHE_DISABLE=true
    (
        ulimit -f 8
        refuses 1 pictures/out.png render map.tmx pictures/out.png --zoom 40 --rotate 33 --filter smooth
    )
    expect_equal "$(ls -A pictures) $(cat pictures/out.png)" 'out.png old'
}

test_output_that_cannot_be_written_is_an_error() {
    refuses 1 nowhere/out.png render map.tmx nowhere/out.png
    refuses 1 nowhere/out.png demo --frames 1 --size 64x64 --screenshot nowhere/out.png
    code=0
    "$TWOTRI" info map.tmx >&- 2>err || code=$?
    expect_equal $code 1
    expect_text err 'standard output'
}

test_a_picture_past_the_limit_is_refused() {
    refuses 1 '4194305x1.*4194304' render map.tmx out.png --size 4194305x1
    refuses 1 '32768x32768.*500000000' compare map.tmx --zoom 1024
}

# No machine could draw a picture of this size before the test ends, or hold it.
test_a_bad_output_path_is_found_before_the_drawing() {
    mkdir folder.png
    for output in nowhere/out.png folder.png map.tmx/out.png ''; do
        refuses 1 "$output: cannot write" render map.tmx "$output" --size 100000x4000000
    done
}

test_a_huge_picture_is_written_as_it_is_drawn_and_an_interruption_leaves_no_trace() {
    mkdir pictures
    echo old >pictures/out.png
    "$TWOTRI" render map.tmx pictures/out.png --size 100000x4000000 2>err &
    program=$!
    until [ -n "$(find pictures -name '.twotri*' -size +100k)" ]; do
        kill -0 "$program" || fail "it has ended: $(cat err)"
        sleep 0.05
    done
    kill "$program"
    wait "$program" || true
    expect_equal "$(ls -A pictures) $(cat pictures/out.png)" 'out.png old'
}

test_output_goes_through_a_link_or_into_a_pipe_and_keeps_its_mode() {
    echo old >real.png
    chmod 640 real.png
    ln -s real.png link.png
    succeeds render map.tmx link.png
    [ -L link.png ]
    expect_equal "$(stat -c %a real.png)" 640
    "$TWOTRI" render map.tmx /dev/stdout | cmp - real.png
}

run_tests "$@"
