#!/bin/sh
# usage: shaders.sh WRITER GLSLANGVALIDATOR SPIRV-CROSS
# The reference compiler must accept every program, so that none leans on one driver's leniency, and each must translate
# to HLSL and Metal, as browsers do on Windows and on Apple's systems.
# WRITER writes each program as DIALECT-CONSTANTS-KEY.vert and .frag: for gl and es, with uniforms and with varyings.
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
    "$@" >log 2>&1 || fail "$1 failed: $(grep -i -B 1 -m 10 error log || tail log)"
}

if { grep -Lx '#version 330 core' gl-* || true; grep -Lx '#version 300 es' es-* || true; } | grep . >&2; then
    fail "a shader has another version"
fi

# Starting glslang takes longer than compiling, so it gets all the shaders of a dialect at once.
must "$glslang" gl-*
# It lets this pass, but GLSL 3.30 does not, and nor does AMD's compiler.
must "$glslang" -E gl-*
if grep -m 5 -E 'precision +[a-z]+ +[iu]?sampler' log >&2; then
    fail "a shader gives samplers a precision, which GLSL 3.30 does not have"
fi

must "$glslang" -i es-*
# A mediump int may have 16 bits, and a sampler is lowp unless told.
grep -q highp log || fail "the compiler printed no precisions"
if grep -m 5 -E 'mediump|lowp' log >&2; then
    fail "a shader has values that are not highp"
fi

for fragment in es-*.frag; do
    must "$glslang" -l "${fragment%.frag}.vert" "$fragment"
done
# Direct3D and Metal are met only on GPUs, which get uniforms.
for fragment in gl-uniforms-*.frag; do
    must "$glslang" -G --auto-map-locations --auto-map-bindings -l "${fragment%.frag}.vert" "$fragment"
    for stage in vert frag; do
        must "$spirv_cross" --hlsl --shader-model 50 $stage.spv
        must "$spirv_cross" --msl $stage.spv
    done
    rm vert.spv frag.spv
done
count=$(ls ./*.frag | wc -l)

printf '#version 300 es\nvoid main() { gl_Position = vec4(0.5) * 1; }\n' >lenient.vert
if "$glslang" lenient.vert "$(ls es-*.vert | head -n 1)" >log; then
    fail "the compiler took an int for a float, so it proves nothing"
fi
echo "$count programs are valid"
