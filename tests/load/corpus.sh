#!/bin/sh
# Other people's maps: corpus.sh editor|reference TWOTRI
# TWOTRI_TEST_MAPS names a folder with a MANIFEST.tsv, beside a tools/compare-with-tiled. Without it the test is skipped.
set -eu
twotri=$2
if [ -z "${TWOTRI_TEST_MAPS:-}" ]; then
    echo "TWOTRI_TEST_MAPS is not set"
    exit 77
fi
maps=$(cd "$TWOTRI_TEST_MAPS" && pwd)
if [ "$1" = editor ]; then
    exec "$maps/../tools/compare-with-tiled" "$twotri" "$maps"
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
tail -n +2 "$maps/MANIFEST.tsv" | cut -f 1 >list
total=0
failures=0
while IFS= read -r map; do
    total=$((total + 1))
    if ! "$twotri" compare "$maps/$map" >log 2>&1 </dev/null; then
        failures=$((failures + 1))
        echo "$map: $(cat log)"
    fi
done <list
echo "$((total - failures)) of $total maps match the CPU reference"
[ "$total" -gt 0 ] && [ "$failures" -eq 0 ]
