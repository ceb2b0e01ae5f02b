#!/bin/sh
# usage: tmxrasterizer.sh TWOTRI JUDGE
# Holds twotri's pictures to those of the installed Tiled, on the project's maps and on one for each kind of grid.
# They use only what Tiled has drawn the same way since 1.8. The test is skipped if Tiled is not installed.
set -eu
twotri=$1 judge=$2
assets=$(cd "$(dirname "$0")/../../assets" && pwd)
if ! command -v tmxrasterizer >/dev/null; then
    echo "tmxrasterizer is not installed"
    exit 77
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
failures=0

check() {
    QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$work tmxrasterizer --no-smoothing "$1" tiled.png
    "$twotri" render "$1" ours.png
    if "$judge" ours.png tiled.png; then
        echo "matches: $1"
    else
        echo "DIFFERS: $1"
        failures=$((failures + 1))
    fi
}

# cells FIRST_ID IDS FLIPS EVERY: 9x7 cells, of which one in EVERY has a tile, flipped in the first FLIPS of 8 ways.
cells() {
    awk -v first="$1" -v ids="$2" -v flips="$3" -v every="$4" 'BEGIN {
        split("0 4 2 6 1 5 3 7", bits)
        for (i = 0; i < 63; i++)
            printf "%s%.0f", i ? "," : "", i % every ? 0 : first + i * 7 % ids + bits[i % flips + 1] * 2^29
    }'
}

# grid NAME FLIPS ATTRIBUTES: ground, tall tiles that overlap, and a translucent layer in a shifted group.
grid() {
    cat >"$1.tmx" <<END
<map width="9" height="7" $3>
 <tileset firstgid="1" source="$assets/town/shore.tsx"/>
 <tileset firstgid="113" source="$assets/town/scenery.tsx"/>
 <layer name="ground" width="9" height="7"><data encoding="csv">$(cells 1 111 "$2" 1)</data></layer>
 <layer name="tall" width="9" height="7"><data encoding="csv">$(cells 113 10 "$2" 2)</data></layer>
 <group offsetx="3" offsety="-5" opacity="0.8">
  <layer name="mist" width="9" height="7" opacity="0.5"><data encoding="csv">$(cells 1 111 "$2" 5)</data></layer>
 </group>
</map>
END
    check "$1.tmx"
}

check "$assets/village.tmx"
check "$assets/town/inn.tmx"
check "$assets/town/town.tmx"
for order in right-down right-up left-down left-up; do
    grid "$order" 8 "orientation='orthogonal' renderorder='$order' tilewidth='12' tileheight='14'"
done
grid isometric 8 "orientation='isometric' tilewidth='16' tileheight='8'"
for stagger in x-odd x-even y-odd y-even; do
    shifted="staggeraxis='${stagger%-*}' staggerindex='${stagger#*-}' tilewidth='16' tileheight='12'"
    grid "staggered-$stagger" 8 "orientation='staggered' $shifted"
    grid "hexagonal-$stagger" 4 "orientation='hexagonal' hexsidelength='6' $shifted"
done

# The judge must be able to fail: these two differ only in which tile lies over which.
"$twotri" render right-down.tmx ours.png
"$twotri" render left-down.tmx other.png
if "$judge" ours.png other.png >/dev/null; then
    echo "The judge took two render orders for the same"
    exit 1
fi
[ "$failures" -eq 0 ]
