#!/bin/sh
# usage: shaders.sh WRITER GLSLANGVALIDATOR
# The reference compiler must accept every shader, so that none leans on one driver's leniency.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$1"

fail() {
    echo "$1" >&2
    exit 1
}

"$2" gl-*.vert gl-*.frag >log || fail "$(cat log)"
"$2" -i es-*.vert es-*.frag >tree || fail "$(grep -B1 ERROR tree)"
for dialect in gl es; do
    "$2" -l "$dialect-3-7.vert" "$dialect-3-7.frag" >log || fail "$(cat log)"
done

# A mediump int may have 16 bits, and a sampler is lowp unless told.
grep -q 'highp uint' tree || fail "the compiler printed no precisions"
if grep -m 5 -E 'mediump|lowp' tree >&2; then
    fail "the OpenGL ES shaders have values that are not highp"
fi

sed 's/vec2(0.5)/vec2(0.5) * 1/' es-0-1.frag >lenient.frag
if "$2" lenient.frag >log; then
    fail "the compiler took an int for a float, so it proves nothing"
fi
echo "$(ls gl-* es-* | wc -l) shaders compile"
