# shellcheck shell=sh
# The pictures of `twotri render`, `twotri compare` and `twotri demo`, without a display.
. "$(dirname "$0")/common.sh"

render() {
    map=$1
    shift
    succeeds render "$map" out.png "$@"
}

test_the_default_is_the_whole_map_on_a_transparent_background() {
    for api in '' --gles; do
        render map.tmx $api
        expect_size out.png 32x32
        expect_pixels out.png 0 0 $RED 15 15 $RED 16 15 $YELLOW 15 16 $BLUE 31 31 $CLEAR
    done
}

test_zoom_scales_the_canvas_and_rounds_down_as_tiled_does() {
    render map.tmx --zoom 2.5
    expect_size out.png 80x80
    expect_pixels out.png 39 39 $RED 40 39 $YELLOW
    render map.tmx --zoom=0.3
    expect_size out.png 9x9
}

test_size_centre_and_background_frame_the_picture() {
    render map.tmx --size 10x6 --center -1,16 --background '#102030'
    expect_size out.png 10x6
    expect_pixels out.png 5 2 102030FF 6 2 $RED 6 3 $BLUE
}

test_rotation_is_clockwise_and_keeps_the_whole_map() {
    rows=1
    write_map wide.tmx "$(layer Ground 1,2)"
    render wide.tmx --rotate 90
    expect_size out.png 16x32
    expect_pixels out.png 0 0 $RED 15 31 $GREEN
}

test_time_picks_the_frame_of_an_animation() {
    animate_first_tile
    render map.tmx --time 1.5
    expect_pixels out.png 0 0 $GREEN
}

test_translucent_pixels_are_written_with_straight_alpha() {
    write_sheet FF000080
    render map.tmx
    expect_pixels out.png 0 0 FF000080
}

test_parallax_applies_only_with_a_size() {
    write_map far.tmx "$(layer Ground 1,2,3,4 'parallaxx="0.5"')"
    render far.tmx
    expect_pixels out.png 0 0 $RED
    render far.tmx --size 32x32
    expect_pixels out.png 7 0 $CLEAR 8 0 $RED
}

test_layer_flags_ignore_case_and_match_groups() {
    write_map groups.tmx "$(layer Ground 1,1,1,1) <group name=\"Étage\"><group name=\"Inner\">$(layer Roof 0,2,0,0)
        $(layer Secret 0,0,3,0 'visible="0"')</group></group>"
    render groups.tmx --hide-layer éTAGE
    expect_pixels out.png 16 0 $RED
    render groups.tmx --show-layer inner
    expect_pixels out.png 0 0 $CLEAR 16 0 $GREEN 0 16 $CLEAR
    render groups.tmx --show-layer secret --show-layer GROUND
    expect_pixels out.png 16 0 $RED 0 16 $BLUE
    render groups.tmx --hide-layer Ground --hide-layer Roof
    expect_pixels out.png 0 0 $CLEAR 16 0 $CLEAR
}

test_fit_keeps_the_shape_and_averages() {
    columns=4 rows=2
    write_map wide.tmx "$(layer Ground 1,3,2,2,3,1,2,2)"
    render wide.tmx --fit 2x50
    expect_size out.png 2x1
    expect_pixels out.png 1 0 $GREEN
    pixel out.png 0 0 | grep -Eq '^(7F|80)00(7F|80)FF$' || fail "red and blue average to $(pixel out.png 0 0)"
    render wide.tmx --fit 1000x100
    expect_size out.png 200x100
}

test_ldtk_draws_the_first_level_a_named_one_or_the_world() {
    write_project
    render world.ldtk
    expect_size out.png 16x16
    expect_pixels out.png 0 0 $RED
    render world.ldtk --level East
    expect_pixels out.png 0 0 $BLUE
    render world.ldtk --world
    expect_size out.png 32x16
    expect_pixels out.png 15 0 $RED 16 0 $BLUE
}

test_an_index_image_opens_with_its_atlas() {
    write_index_image
    refuses 1 "index.png.*--atlas IMAGE --tile WxH" render index.png out.png
    render index.png --atlas sheet.png --tile 16x16
    expect_pixels out.png 0 0 $GREEN 16 0 $CLEAR 0 16 $YELLOW 16 16 $RED
}

test_pictures_past_the_drivers_limit_have_no_joins() {
    columns=20 rows=20
    write_map large.tmx "$(layer Ground "$(awk 'BEGIN { for (i = 0; i < 400; i++) print i * i % 7 % 5 "," }')")"
    for size in 33000x140 140x33000; do
        succeeds compare large.tmx --size $size --zoom 97.3 --rotate 31
        succeeds render large.tmx out.png --size $size --zoom 97.3 --rotate 31
        cmp out.png cpu.png
    done
}

test_progress_shows_on_a_terminal() {
    script -qec '"$TWOTRI" render map.tmx out.png --size 2100x2100' log >screen </dev/null
    expect_text screen 'drawing \[#+\.+\] +[0-9]+%.*\[#+\] 100%'
}

test_every_method_gives_the_same_picture() {
    succeeds render map.tmx default.png --size 90x70 --zoom 2.3 --rotate 20
    for method in auto lookup pages; do
        succeeds render map.tmx out.png --size 90x70 --zoom 2.3 --rotate 20 --method $method
        cmp default.png out.png
    done
}

test_compare_writes_three_pictures_and_names_the_verdict() {
    for filter in nearest smooth; do
        succeeds compare map.tmx --size 90x70 --zoom 2.3 --rotate 20 --filter $filter
        expect_text out 'agrees with the CPU'
        for picture in gpu cpu diff; do
            expect_size $picture.png 90x70
        done
        expect_pixels gpu.png 35 20 $RED
        expect_pixels cpu.png 35 20 $RED
    done
}

test_compare_does_not_blame_the_gpu_for_what_the_smooth_filter_cannot_do() {
    columns=8 rows=8
    write_map even.tmx "$(layer Ground "$(yes 1 | head -n 64 | paste -sd,)")"
    animate_first_tile
    # So far out, an animation stays on its first frame.
    succeeds compare even.tmx --filter smooth --zoom 0.03 --time 1.5
    convert -size 64x16 xc:black -fx 'i % 2' PNG32:sheet.png
    succeeds compare even.tmx --filter smooth --zoom 0.45 --rotate 45 --size 24x24
    expect_text out 'is [12][0-9].[0-9] dB; .* for art as fine as this'
}

test_compare_fails_on_a_driver_that_draws_nothing() {
    export LIBGL_ALWAYS_SOFTWARE=1 LP_NO_RAST=1
    for filter in nearest smooth; do
        refuses 1 'differs from the CPU' compare map.tmx --filter $filter
        expect_pixels cpu.png 0 0 $RED
        expect_size diff.png 32x32
    done
}

test_compare_all_reports_a_right_driver_and_leaves_no_file() {
    succeeds compare --all
    expect_text out '^GL version: [34]'
    expect_text out '^far coordinates +ok +ok +ok [0-9.]+ dB +ok [0-9.]+ dB$'
    expect_text out '^All [0-9]+ pictures agree with the CPU'
    [ ! -e gpu.png ]
    refuses 2 'does not go with map.tmx' compare --all map.tmx
    refuses 2 'does not go with --zoom' compare --zoom 2 --all
}

test_compare_all_names_the_maps_that_a_driver_without_blending_gets_wrong() {
    export LIBGL_ALWAYS_SOFTWARE=1 LP_PERF=no_blend
    expect_exit 1 compare --all --gles
    expect_text out '^GL version: OpenGL ES'
    expect_text out '^sprites +WRONG [0-9]+ px +WRONG [0-9]+ px +WRONG [0-9.]+ dB +WRONG [0-9.]+ dB$'
    expect_text out '^one layer +ok +ok +ok [0-9.]+ dB +ok [0-9.]+ dB$'
    expect_text out '^gpu.png, cpu.png and diff.png show blend modes'
    expect_text err 'differs from the CPU'
    expect_size diff.png 161x120
}

test_a_driver_that_is_too_old_is_an_error_but_info_needs_none() {
    export LIBGL_ALWAYS_SOFTWARE=1 MESA_GL_VERSION_OVERRIDE=2.1
    refuses 1 'OpenGL 3.3' render map.tmx out.png
    refuses 1 'OpenGL 3.3' demo
    succeeds info map.tmx
}

test_demo_frames_give_a_repeatable_screenshot() {
    succeeds demo --frames 5 --screenshot a.png --size 160x90
    succeeds demo zoom --frames 5 --screenshot b.png --size 160x90 --stats
    expect_text out '^5 frames on .*median [0-9.]+ ms, 99th percentile [0-9.]+ ms, [0-9]+ dropped$'
    succeeds demo --frames 6 --screenshot c.png --size 160x90
    expect_size a.png 160x90
    cmp a.png b.png
    [ "$(checksum a.png)" != "$(checksum c.png)" ]
}

test_every_demo_draws_from_any_folder() {
    for demo in zoom iso sprites life; do
        succeeds demo $demo --frames 2 --screenshot $demo.png --size 320x200
        [ "$(identify -format %k $demo.png)" -gt 1 ] || fail "$demo is one colour"
    done
}

test_demo_without_a_display_says_where_its_picture_is() {
    succeeds demo
    expect_text out 'no display.*twotri-zoom.png'
    expect_size twotri-zoom.png 1280x720
}

run_tests "$@"
