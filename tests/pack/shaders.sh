#!/bin/sh
# usage: shaders.sh WRITER GLSLANGVALIDATOR SPIRV-CROSS
# The reference compiler must accept every program, so that none leans on one driver's leniency, and each must translate
# to HLSL and Metal, as browsers do on Windows and on Apple's systems.
# WRITER writes each program as NAME.vert and NAME.frag, which start with "#version 330 core" or "#version 300 es".
set -eu
writer=$1 glslang=$2 spirv_cross=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
"$writer"

fail() {
    echo "$1" >&2
    exit 1
}

# must COMMAND...: its output is left in the file `log`.
must() {
    "$@" >log 2>&1 || fail "$* failed: $(grep -i -m 10 error log || tail log)"
}

desktop=$(grep -lx '#version 330 core' ./*.frag | sed 's/\.frag$//')
es=$(grep -lx '#version 300 es' ./*.frag | sed 's/\.frag$//')
count=$(echo $desktop $es | wc -w)
[ -n "$desktop" ] && [ -n "$es" ] || fail "there must be programs for both OpenGL and OpenGL ES"
[ "$(ls ./*.vert ./*.frag | wc -l)" -eq $((2 * count)) ] || fail "a shader lacks its partner, or has another version"

for program in $desktop; do
    must "$glslang" -l "$program.vert" "$program.frag"
    # glslang lets this pass, but GLSL 3.30 does not, and nor does AMD's compiler.
    must "$glslang" -E "$program.vert" "$program.frag"
    if grep -E 'precision +[a-z]+ +[iu]?sampler' log >&2; then
        fail "$program gives samplers a precision, which GLSL 3.30 does not have"
    fi
done

for program in $es; do
    must "$glslang" -l -i "$program.vert" "$program.frag"
    # A mediump int may have 16 bits, and a sampler is lowp unless told.
    grep -q highp log || fail "the compiler printed no precisions"
    if grep -m 5 -E 'mediump|lowp' log >&2; then
        fail "$program has values that are not highp"
    fi
done

for program in $desktop; do
    must "$glslang" -G --auto-map-locations --auto-map-bindings -l "$program.vert" "$program.frag"
    for stage in vert frag; do
        must "$spirv_cross" --hlsl --shader-model 50 $stage.spv
        must "$spirv_cross" --msl $stage.spv
        rm $stage.spv
    done
done

printf '#version 300 es\nvoid main() { gl_Position = vec4(0.5) * 1; }\n' >lenient.vert
if "$glslang" lenient.vert >log; then
    fail "the compiler took an int for a float, so it proves nothing"
fi
echo "$count programs compile, link and translate"
