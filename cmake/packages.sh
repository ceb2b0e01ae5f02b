# Sourced by ./run and .ci/run: what each job needs from the system, and how to get it.

# Each line: the set, the Debian package, how to see it on any system, and the Homebrew formula.
package_table() {
    cat <<'END'
program  gcc                         command:cc                           -
program  libc6-dev                   header:stdio.h                       -
program  cmake                       command:cmake                        cmake
program  ninja-build                 command:ninja                        ninja
program  pkgconf                     command:pkg-config                   pkgconf
program  libcglm-dev                 header:cglm/cglm.h                   cglm
program  libstb-dev                  header:stb/stb_image.h               -
program  libexpat1-dev               header:expat.h                       expat
program  libjansson-dev              module:jansson                       jansson
program  libdeflate-dev              header:libdeflate.h                  libdeflate
program  libzstd-dev                 module:libzstd                       zstd
program  libpng-dev                  module:libpng                        libpng
program  libglfw3-dev                module:glfw3                         glfw
program  libegl-dev                  -                                    -
program  libegl-mesa0                -                                    -
program  libglx-mesa0                -                                    -
program  libgles2                    -                                    -
program  libgl1-mesa-dri             -                                    -
bench    libsdl2-dev                 -                                    -
bench    tiled                       -                                    -
test     g++                         command:c++                          -
test     git                         command:git                          git
test     libcmocka-dev               module:cmocka                        cmocka
test     libwebp-dev                 module:libwebp                       webp
test     glslang-tools               command:glslangValidator             glslang
test     spirv-cross                 command:spirv-cross                  spirv-cross
test     libglew-dev                 module:glew                          glew
test     libsdl2-dev                 module:sdl2                          sdl2
test     libsfml-dev                 module:sfml-graphics                 sfml@2
test     libimgui-dev                -                                    -
test     libx11-dev                  module:x11                           libx11
test     xvfb                        command:Xvfb                         -
test     xauth                       command:xauth                        xauth
test     xdotool                     command:xdotool                      xdotool
test     x11-utils                   command:xprop                        xprop
test     imagemagick                 command:identify                     imagemagick
test     jq                          command:jq                           jq
test     locales                     -                                    -
test     dpkg-dev                    -                                    -
test     file                        -                                    -
test     tiled                       -                                    -
ports    dpkg-dev                    command:dpkg-source                  -
ports    emscripten                  command:emcmake                      emscripten
ports    chromium                    command:chromium                     -
ports    gcc-mingw-w64-x86-64-posix  command:x86_64-w64-mingw32-gcc-posix -
ports    wine                        command:wine                         -
ports    wine64                      -                                    -
ports    xvfb                        command:Xvfb                         -
ports    xauth                       command:xauth                        xauth
vulkan   libvulkan1                  -                                    -
vulkan   mesa-vulkan-drivers         -                                    -
vulkan   vulkan-validationlayers     -                                    -
lint     clang                       command:clang                        llvm
lint     libclang-rt-dev             -                                    -
lint     clang-format                command:clang-format                 clang-format
lint     clang-tidy                  command:clang-tidy                   llvm
END
}

uses_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

has_header() {
    prefix=${HOMEBREW_PREFIX:-/usr/local}
    echo "#include <$1>" | cc -E -I"$prefix/include" -x c - >/dev/null 2>&1
}

# is_present PACKAGE PROBE. What has no probe is optional where apt cannot supply it.
is_present() {
    case $2 in command:*) command -v "${2#*:}" >/dev/null && return ;; esac
    if uses_apt; then
        dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
        return
    fi
    case $2 in
    command:*) false ;;
    header:*) has_header "${2#*:}" ;;
    module:*) pkg-config --exists "${2#*:}" 2>/dev/null ;;
    esac
}

missing_packages() {
    package_table | while read -r set package probe formula; do
        case " $* " in *" $set "*) is_present "$package" "$probe" || echo "$package $probe $formula" ;; esac
    done | sort -u -k 1,1
}

install_with_apt() {
    echo "Installing the missing packages: $*" >&2
    as_root=
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install $*" >&2
            return 1
        fi
        as_root=sudo
    fi
    # One broken third-party source fails the update, yet leaves Debian's own lists usable.
    $as_root apt-get -qq update >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 -o Acquire::Retries=3 \
        install --no-install-recommends "$@" >&2
}

# require_packages SET...: installs what the sets lack or, without apt, names it and fails.
require_packages() {
    missing=$(missing_packages "$@")
    [ -n "$missing" ] || return 0
    if uses_apt; then
        install_with_apt $(echo "$missing" | cut -d ' ' -f 1)
        return
    fi
    echo "Please install what is missing, then try again:" >&2
    echo "$missing" | while read -r package probe formula; do
        [ "$formula" = - ] && also= || also=", Homebrew: $formula"
        echo "  ${probe#*:} (Debian: $package$also)" >&2
    done
    return 1
}
