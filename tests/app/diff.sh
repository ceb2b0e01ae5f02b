# shellcheck shell=sh
# `twotri diff`. With maps of 32x32, the new version's panel starts at x = 40.
. "$(dirname "$0")/common.sh"

OLD_FRAME=E61E2DFF NEW_FRAME=00AA3CFF

# differs CODE LAYERS OUTPUT: compares map.tmx with a map of these layers.
differs() {
    write_map new.tmx "$2"
    expect_exit "$1" diff map.tmx new.tmx out.png
    expect_equal "$(cat out err)" "$3"
}

test_equal_maps_give_0_and_no_line() {
    differs 0 "$(layer Ground 1,2,3,0) $(layer Roof 0,4,0,0)" ''
    expect_equal "$(convert out.png -format '%[fx:maxima.r == maxima.b] %wx%h' info:)" '1 72x32'
}

test_a_changed_cell_is_framed_in_both_versions_and_the_rest_is_grey() {
    differs 1 "$(layer Ground 1,2,2,0) $(layer Roof 0,4,0,0)" 'layer "Ground": changed in 256 pixels, within 16x16 at 0,16'
    expect_pixels out.png 0 16 $BLUE 15 31 $BLUE 40 16 $GREEN 16 20 $OLD_FRAME 44 15 $NEW_FRAME 0 0 B5B5B5FF
}

test_layers_are_added_removed_renamed_hidden_and_reordered() {
    differs 1 "$(layer Ground 1,2,3,0) $(layer Pond 0,0,0,3)" 'layer "Roof": removed
layer "Pond": added'
    differs 1 "$(layer Roof 0,4,0,0 'visible="0"') $(layer Ground 1,2,3,0)" 'layer "Roof": now hidden
layer "Ground": reordered'
    differs 0 "$(layer Ground 1,1,3,0) <group name=\"Up\">$(layer 'Top&#10;' 0,4,0,0)</group>" \
        'layer "Ground": changed in 256 pixels, within 16x16 at 16,0
layer "Up/Top\x0a": renamed from "Roof"
The two versions look the same.'
}

test_maps_of_different_sizes_are_laid_on_one_canvas() {
    columns=5
    differs 1 "$(layer Ground 1,2,0,0,0,3,0,0,0,1) $(layer Roof 0,4,0,0,0,0,0,0,0,0)" \
        'canvas: 80x32 at 0,0; it was 32x32 at 0,0
layer "Ground": changed in 256 pixels, within 16x16 at 64,16'
    expect_size out.png 80x72
    expect_pixels out.png 64 56 $RED 63 56 $NEW_FRAME 63 16 $OLD_FRAME
}

test_a_changed_cell_of_one_pixel_is_framed_too() {
    convert -size 1x1 "xc:#$RED" "xc:#$GREEN" +append PNG32:sheet.png
    columns=6
    write_map map.tmx "$(layer Ground 1,1,1,1,1,1,1,1,1,1,1,1)"
    write_map new.tmx "$(layer Ground 1,1,2,1,1,1,1,1,1,1,1,1)"
    sed -i 's/tilewidth="16" tileheight="16"/tilewidth="1" tileheight="1"/' map.tmx new.tmx tiles.tsx
    expect_exit 1 diff map.tmx new.tmx out.png
    expect_pixels out.png 1 0 $OLD_FRAME 2 0 $RED 4 0 $OLD_FRAME
}

test_any_trouble_gives_2() {
    refuses 2 missing.tmx diff missing.tmx map.tmx out.png
    refuses 2 missing.tmx diff map.tmx missing.tmx out.png --path map.tmx
    refuses 2 nowhere/out.png diff map.tmx map.tmx nowhere/out.png
    refuses 2 'own input' diff map.tmx map.tmx sheet.png
    refuses 2 'too few' diff map.tmx map.tmx
    [ ! -e out.png ]
}

test_a_warning_that_both_versions_give_is_printed_once() {
    write_map stray.tmx "$(layer Ground 1,2,3,99)"
    expect_exit 0 diff stray.tmx stray.tmx out.png
    expect_equal "$(grep -c '^twotri: warning: ' err)" 1
    expect_exit 1 diff map.tmx stray.tmx out.png
    expect_equal "$(grep -c '^twotri: warning: ' err)" 1
    expect_exit 1 diff stray.tmx map.tmx out.png
    expect_equal "$(grep -c '^twotri: warning: ' err)" 1
}

test_the_manuals_lines_make_it_gits_difftool() {
    export HOME="$PWD" GIT_CONFIG_NOSYSTEM=1 PATH="$PWD/bin:$PATH"
    mkdir bin repository repository/'my maps'
    ln -s "$TWOTRI" bin/twotri
    # shellcheck disable=SC2016 # it is a script
    printf '#!/bin/sh\ncp "$1" "$HOME/shown.png"\n' >bin/xdg-open
    chmod +x bin/xdg-open
    cp tiles.tsx sheet.png map.tmx repository/'my maps'
    cd repository/'my maps'
    git init -q ..
    sed -n '/^    git config/,/^$/p' "$TWOTRI_MANUAL" | sh -e
    git add .
    git -c user.name=test -c user.email=test@example.org commit -qm first
    write_map map.tmx "$(layer Ground 1,2,2,0) $(layer Roof 0,4,0,0)"
    write_map second.tmx "$(layer Sea 3,3,3,3)"
    git add second.tmx
    git difftool -y -t twotri HEAD -- second.tmx >../../out
    git difftool -y -t twotri -- map.tmx >>../../out
    cd ../..
    expect_text out '^my maps/second.tmx$'
    expect_text out '^layer "Sea": added'
    expect_text out '^layer "Ground": changed in 256 pixels'
    expect_pixels shown.png 0 16 $BLUE 40 16 $GREEN
}

run_tests "$@"
