# shellcheck shell=sh
# Help, and what a wrong command line gets.
. "$(dirname "$0")/common.sh"

test_version_is_printed() {
    succeeds --version
    expect_text out '^twotri [0-9]+\.[0-9]+\.[0-9]+$'
}

test_every_command_has_help_and_is_in_the_overview() {
    succeeds --help
    mv out overview
    for command in demo view render compare info diff tmxrasterizer; do
        expect_text overview "^  $command "
        succeeds "$command" --help
        expect_text out "^usage: twotri $command "
        mv out first
        succeeds help "$command"
        cmp first out
    done
}

test_the_manual_names_every_flag() {
    for command in demo view render compare info diff tmxrasterizer; do
        succeeds "$command" -h
        flags=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' out)
        [ -n "$flags" ]
        for flag in $flags; do
            expect_text "$TWOTRI_MANUAL" "\`$flag"
        done
    done
}

test_no_arguments_is_wrong_usage() {
    expect_exit 2
    expect_text err '^usage: twotri COMMAND'
}

test_a_mistyped_word_is_answered_with_the_valid_ones() {
    refuses 2 '"rendr".*demo view render compare info' rendr map.tmx out.png
    refuses 2 '"--zom".* --zoom .* --strict' render map.tmx out.png --zom 2
    refuses 2 '"--zoom".* --json' info map.tmx --zoom 2
    refuses 2 '"live".*zoom iso sprites life' demo live
    refuses 2 '"Rof".*"Ground", "Roof"' render map.tmx out.png --hide-layer Rof
    refuses 2 '"Rof".*"Ground", "Roof"' view map.tmx --show-layer Rof
    write_project
    refuses 2 'North.*West.*East' render world.ldtk out.png --level North
    [ ! -e out.png ]
}

test_a_malformed_value_names_its_flag() {
    for pair in size=0x5 size=5 size=5x-5 size=5x5x5 size=99999999999x1 fit=axb center=1 center=1,nan center=1,2,3 \
        zoom=0 zoom=-1 zoom=inf zoom=2000 zoom=1,5 rotate=x time=1e999 time= filter=linear method=fast background=#12345 \
        background=#12345g background=0x1234 margin=-1 level=; do
        refuses 2 "--${pair%%=*} takes" render map.tmx out.png "--$pair"
    done
    refuses 2 '--frames takes' demo --frames 0
    refuses 2 '--strict takes no value' render map.tmx out.png --strict=yes
}

test_a_flag_without_its_value_does_not_swallow_the_next_flag() {
    refuses 2 '--zoom needs a value' render map.tmx out.png --zoom
    refuses 2 '--screenshot needs a value' demo --screenshot --stats
}

test_the_number_of_arguments_is_checked() {
    refuses 2 'too few.*render MAP OUT.png' render map.tmx
    refuses 2 'too many' render map.tmx a.png b.png
    refuses 2 'too few' info
}

test_flags_that_contradict_or_need_each_other_are_refused() {
    refuses 2 '--fit' render map.tmx out.png --fit 9x9 --zoom 2
    refuses 2 'needs --tile' render map.tmx out.png --atlas sheet.png
    refuses 2 'need --atlas' render map.tmx out.png --tile 16x16
    refuses 2 'not an LDtk project' render map.tmx out.png --world
}

test_two_dashes_end_the_flags() {
    cp map.tmx ./-odd.tmx
    succeeds info -- -odd.tmx
}

test_view_without_a_display_points_to_render() {
    refuses 1 'no display.*twotri render map.tmx' view map.tmx
}

run_tests "$@"
