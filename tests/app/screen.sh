# shellcheck shell=sh
# Drives the program's real window on an X server of the test's own. Nothing waits a fixed time: a check is repeated
# until it holds, for at most a minute.
. "$(dirname "$0")/common.sh"

start_server() {
    Xvfb -displayfd 3 -screen 0 1000x800x24 -nolisten tcp -noreset 3>display 2>server.log &
    server=$!
    trap stop_all EXIT
    eventually test -s display
    DISPLAY=:$(cat display)
    export DISPLAY
    xdotool mousemove 999 799
}

stop_all() {
    kill ${program:-} "$server" 2>/dev/null || true
    wait
}

eventually() {
    deadline=$(($(date +%s) + 60))
    until "$@"; do
        [ "$(date +%s)" -lt "$deadline" ] || fail "never true: $*; the title is '$(title)'; $(cat err)"
        sleep 0.05
    done
}

title() {
    xdotool getwindowname "$window"
}

title_has() {
    title | grep -Eq -- "$1"
}

title_lacks() {
    ! title_has "$1"
}

find_window() {
    kill -0 "$program" || fail "the program has ended: $(cat err)"
    window=$(xdotool search --onlyvisible --name 'twotri demo| - twotri')
}

# Starts the program with these arguments, and waits for its window.
start() {
    [ -n "${server:-}" ] || start_server
    "$TWOTRI" "$@" >out 2>err &
    program=$!
    eventually find_window
    xdotool windowfocus "$window"
}

# Also the moment at which a sanitizer reports.
quit() {
    xdotool key Escape
    await_exit
}

await_exit() {
    wait "$program" || fail "the program ended with $?: $(cat err)"
    program=
}

point_at() {
    xdotool mousemove --window "$window" "$1" "$2"
}

photograph() {
    import -silent -window "$window" "PNG32:$1"
}

has_pixels() {
    photograph window.png && (expect_pixels window.png "$@" 2>>err.pixels)
}

# shows X Y COLOUR...
shows() {
    eventually has_pixels "$@"
}

differs_from() {
    photograph window.png && [ "$(checksum window.png)" != "$(checksum "$1")" ]
}

looks_like() {
    photograph window.png && [ "$(checksum window.png)" = "$(checksum "$1")" ]
}

# The clock ticks that the program has used, and how often its main thread has gone to sleep.
activity() {
    echo "$(awk '{ print $14 + $15 }' "/proc/$program/stat")" \
        "$(awk '/^voluntary_ctxt/ { print $2 }' "/proc/$program/status")"
}

# A loop that draws wakes 60 times a second, and one that spins uses every tick. Load only lowers both.
is_asleep() {
    # shellcheck disable=SC2046 # each reading is two numbers
    set -- $(activity) $(sleep 1 && activity)
    [ $(($3 - $1)) -le 2 ] && [ $(($4 - $2)) -le 30 ]
}
