# shellcheck shell=sh
# The demos' frame loop in a real window.
. "$(dirname "$0")/screen.sh"

test_a_demo_moves_until_paused_and_then_sleeps() {
    start demo --size 320x200
    eventually title_has '^twotri demo zoom - nearest - [1-9][0-9]* fps$'
    photograph first.png
    eventually differs_from first.png
    xdotool key space
    eventually title_has paused
    eventually is_asleep
    photograph paused.png
    xdotool key f
    eventually title_has 'smooth - paused'
    eventually differs_from paused.png
    xdotool key f
    eventually looks_like paused.png
    point_at 100 100
    xdotool mousedown 1 mousemove_relative 30 20 mouseup 1
    eventually differs_from paused.png
    xdotool key space
    eventually title_has fps
    quit
}

test_a_hidden_demo_sleeps_and_wakes() {
    start demo --size 320x200
    xdotool windowunmap "$window"
    eventually is_asleep
    xdotool windowmap --sync "$window"
    photograph first.png
    eventually differs_from first.png
    kill -TERM "$program"
    await_exit
}

test_the_window_shows_what_the_screenshot_holds_after_a_resize() {
    start demo --size 320x200 --screenshot last.png
    xdotool key space windowsize "$window" 401 263
    eventually title_has paused
    eventually is_asleep
    photograph window.png
    quit
    expect_size last.png 401x263
    expect_equal "$(checksum window.png)" "$(checksum last.png)"
}

test_frames_give_the_same_picture_with_and_without_a_window() {
    succeeds demo --frames 7 --size 320x200 --screenshot unseen.png
    start_server
    succeeds demo --frames 7 --size 320x200 --screenshot seen.png --stats
    expect_text out '^7 frames'
    cmp unseen.png seen.png
}

test_stats_are_printed_when_a_signal_ends_the_demo() {
    start demo --size 320x200 --stats
    eventually title_has '[1-9][0-9]* fps'
    kill -TERM "$program"
    await_exit
    expect_text out '^[1-9][0-9]* frames? on .*median [0-9.]+ ms, 99th percentile [0-9.]+ ms, [0-9]+ dropped$'
}

run_tests "$@"
