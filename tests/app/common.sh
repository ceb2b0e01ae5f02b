# shellcheck shell=sh
# What the scripts here share. Each is run as `sh SCRIPT [TEST...]` with TWOTRI naming the program, and runs every
# function whose name starts with test_ in an empty folder of its own. A failed test leaves its folder behind.

: "${TWOTRI:?must name the twotri program}"
unset DISPLAY WAYLAND_DISPLAY

RED=FF0000FF GREEN=00FF00FF BLUE=0000FFFF YELLOW=FFFF00FF CLEAR=00000000

fail() {
    printf '%s\n' "$*" >&2
    exit 1
}

expect_equal() {
    [ "$1" = "$2" ] || fail "got '$1', expected '$2'"
}

# Runs the program, with its output in the files `out` and `err`.
expect_exit() {
    wanted=$1
    shift
    code=0
    "$TWOTRI" "$@" >out 2>err || code=$?
    [ "$code" = "$wanted" ] || fail "twotri $* gave $code, not $wanted: $(cat err)"
}

succeeds() {
    expect_exit 0 "$@"
    [ ! -s err ] || fail "twotri $* wrote to stderr: $(cat err)"
}

# refuses CODE PATTERN ARGUMENTS...: the program says why in one line, and nothing else.
refuses() {
    wanted=$1 pattern=$2
    shift 2
    expect_exit "$wanted" "$@"
    [ "$(wc -l <err)" -eq 1 ] && [ ! -s out ] || fail "twotri $* did not fail in one line: $(cat out err)"
    expect_text err "^twotri: .*$pattern"
}

expect_text() {
    grep -Eq -- "$2" "$1" || fail "$1 lacks '$2': $(cat "$1")"
}

expect_size() {
    expect_equal "$(identify -format %wx%h "$1")" "$2"
}

# pixel PICTURE X Y, as RRGGBBAA.
pixel() {
    convert "$1" -crop "1x1+$2+$3" -depth 8 rgba:- | od -An -tx1 | tr -d ' \n' | tr a-f A-F
}

# expect_pixels PICTURE X Y COLOUR...
expect_pixels() {
    picture=$1
    shift
    while [ $# -gt 0 ]; do
        [ "$(pixel "$picture" "$1" "$2")" = "$3" ] || fail "$picture at $1,$2 is $(pixel "$picture" "$1" "$2"), not $3"
        shift 3
    done
}

checksum() {
    convert "$1" -depth 8 rgba:- | cksum
}

# sheet.png: four tiles of 16x16 in the colours given, or red, green, blue and yellow.
write_sheet() {
    convert -size 16x16 "xc:#${1:-$RED}" "xc:#$GREEN" "xc:#$BLUE" "xc:#$YELLOW" +append PNG32:sheet.png
}

# layer NAME CSV [ATTRIBUTES]
layer() {
    printf '<layer name="%s" width="%s" height="%s" %s><data encoding="csv">%s</data></layer>\n' \
        "$1" "${columns:-2}" "${rows:-2}" "${3:-}" "$2"
}

# write_map FILE LAYERS [ATTRIBUTES]: a map of $columns by $rows cells, 2x2 unless set, that uses tiles.tsx.
write_map() {
    printf '<map orientation="%s" width="%s" height="%s" tilewidth="16" tileheight="16" %s>
<tileset firstgid="1" source="tiles.tsx"/>%s</map>\n' \
        "${orientation:-orthogonal}" "${columns:-2}" "${rows:-2}" "${3:-}" "$2" >"$1"
}

# write_tileset [CONTENT]
write_tileset() {
    printf '<tileset name="colours" tilewidth="16" tileheight="16"><image source="sheet.png"/>%s</tileset>\n' \
        "${1:-}" >tiles.tsx
}

# map.tmx shows red, green / blue, nothing in the layer Ground, and yellow over the green in the layer Roof.
write_fixtures() {
    write_sheet
    write_tileset
    write_map map.tmx "$(layer Ground 1,2,3,0) $(layer Roof 0,4,0,0)"
}

# The first tile shows red for a second, then green for one.
animate_first_tile() {
    write_tileset '<tile id="0"><animation><frame tileid="0" duration="1000"/><frame tileid="1" duration="1000"/>
</animation></tile>'
}

# ldtk_level NAME WORLD_X TILE
ldtk_level() {
    printf '{"identifier": "%s", "iid": "id-%s", "uid": %s, "worldX": %s, "worldY": 0, "pxWid": 16, "pxHei": 16,
"__bgColor": "#102030", "layerInstances": [{"__identifier": "Floor", "__type": "Tiles", "__cWid": 1, "__cHei": 1,
"__gridSize": 16, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "__tilesetDefUid": 1,
"__tilesetRelPath": "sheet.png", "layerDefUid": 2, "visible": true,
"gridTiles": [{"px": [0, 0], "src": [%s, 0], "f": 0, "t": %s}]}]}' "$1" "$1" "1$3" "$2" $(($3 * 16)) "$3"
}

# world.ldtk: the levels West (red) and East (blue), of one cell each, side by side.
write_project() {
    printf '{"jsonVersion": "1.5.3", "worldLayout": "Free", "defaultGridSize": 16, "defs": {
"layers": [{"identifier": "Floor", "uid": 2, "type": "Tiles", "gridSize": 16}],
"tilesets": [{"identifier": "Colours", "uid": 1, "relPath": "sheet.png", "pxWid": 64, "pxHei": 16, "__cWid": 4,
"__cHei": 1, "tileGridSize": 16, "spacing": 0, "padding": 0}]}, "levels": [%s, %s]}\n' \
        "$(ldtk_level West 0 0)" "$(ldtk_level East 16 2)" >world.ldtk
}

# land.world, of 72x40 pixels from -32,0: map.tmx, and to its left sea-0-0.tmx, which is blue. sea-2-1.tmx is green,
# and has one cell of 8x8 at 32,32.
write_world() {
    write_map sea-0-0.tmx "$(layer Sea 3,3,3,3)"
    (columns=1 rows=1 && write_map sea-2-1.tmx "$(layer Sea 2)")
    sed -i 's/tilewidth="16" tileheight="16"/tilewidth="8" tileheight="8"/' sea-2-1.tmx
    printf '%s\n' '{"type": "world", "maps": [{"fileName": "map.tmx", "x": 0, "y": 0, "width": 32, "height": 32}],
"patterns": [{"regexp": "sea-(\\d+)-(\\d+)\\.tmx", "multiplierX": 32, "multiplierY": 32, "offsetX": -32}]}' >land.world
}

# index.png: green, nothing / yellow, red.
write_index_image() {
    printf '\1\0\0\377\0\0\0\0\3\0\0\377\0\0\0\377' | convert -size 2x2 -depth 8 rgba:- PNG32:index.png
}

run_tests() {
    failures=0
    for name in ${*:-$(sed -n 's/^\(test_[a-z0-9_]*\)().*/\1/p' "$0")}; do
        folder=$(mktemp -d "${TMPDIR:-/tmp}/twotri-test.XXXXXX") || exit 1
        # Not part of the `if`, where the shell would ignore -e.
        (
            set -e
            cd "$folder"
            write_fixtures
            "$name"
        )
        code=$?
        if [ "$code" -eq 0 ]; then
            echo "ok      $name"
            rm -r "$folder"
        else
            echo "FAILED  $name; its files are in $folder"
            failures=$((failures + 1))
        fi
    done
    [ "$failures" -eq 0 ]
}
