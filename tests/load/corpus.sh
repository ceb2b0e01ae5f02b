#!/bin/sh
# usage: corpus.sh editor|reference TWOTRI JUDGE
# Holds other people's maps to the editor's picture beside each, MAP.expected.png, or to the CPU reference.
# TWOTRI_TEST_MAPS names a folder with a MANIFEST.tsv. Without it the test is skipped.
set -eu
against=$1 twotri=$2 judge=$3
if [ -z "${TWOTRI_TEST_MAPS:-}" ]; then
    echo "TWOTRI_TEST_MAPS is not set"
    exit 77
fi
maps=$(cd "$TWOTRI_TEST_MAPS" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

matches_reference() {
    "$twotri" compare "$1"
}

matches_editor() {
    "$twotri" render "$1" ours.png || return
    case $1 in
    *.ldtk) "$judge" ours.png "$1.expected.png" ;;
    *) "$judge" ours.png "$1.expected.png" "$1" ;;
    esac
}

tail -n +2 "$maps/MANIFEST.tsv" | cut -f 1 >list
total=0
failures=0
while IFS= read -r map; do
    if [ "$against" = editor ] && [ ! -f "$maps/$map.expected.png" ]; then
        echo "$map: left out, as it has no picture from the editor"
        continue
    fi
    total=$((total + 1))
    if ! "matches_$against" "$maps/$map" >log 2>&1 </dev/null; then
        failures=$((failures + 1))
        echo "$map: $(cat log)"
    fi
done <list
echo "$((total - failures)) of $total maps match the $against"
[ "$total" -gt 0 ] && [ "$failures" -eq 0 ]
