# Sourced by ./run and .ci/run: what each job needs from the system, and how to get it.

# Each line: the set, the Debian package, how to see it on any system, and its names for Homebrew, dnf and pacman.
# A name of - means that the job does without it there, or that CMake fetches it. A name of !, or none, means that
# the user has to supply it.
package_table() {
    cat <<'END'
program gcc                        command:cc               !            gcc                      gcc
program libc6-dev                  header:stdio.h           !            glibc-devel              glibc
program cmake                      command:cmake            cmake        cmake                    cmake
program ninja-build                command:ninja            ninja        ninja-build              ninja
program pkgconf                    command:pkg-config       pkgconf      pkgconf-pkg-config       pkgconf
program libcglm-dev                header:cglm/cglm.h       cglm         cglm-devel               -
program libstb-dev                 header:stb/stb_image.h   -            -                        stb
program libexpat1-dev              header:expat.h           expat        expat-devel              expat
program libjansson-dev             module:jansson           jansson      jansson-devel            jansson
program libdeflate-dev             header:libdeflate.h      libdeflate   libdeflate-devel         libdeflate
program libzstd-dev                module:libzstd           zstd         libzstd-devel            zstd
program libpng-dev                 module:libpng            libpng       libpng-devel             libpng
program libglfw3-dev               module:glfw3             glfw         glfw-devel               glfw
program libegl-dev                 -                        -            libglvnd-devel           libglvnd
program libegl-mesa0               -                        -            mesa-libEGL              mesa
program libglx-mesa0               -                        -            mesa-libGL               mesa
program libgles2                   -                        -            libglvnd-gles            libglvnd
program libgl1-mesa-dri            -                        -            mesa-dri-drivers         mesa
bench   libsdl2-dev                module:sdl2              -            SDL2-devel               sdl2
bench   tiled                      -                        -            tiled                    tiled
test    g++                        command:c++              !            gcc-c++                  gcc
test    git                        command:git              git          git                      git
test    libcmocka-dev              module:cmocka            cmocka       libcmocka-devel          cmocka
test    libwebp-dev                module:libwebp           webp         libwebp-devel            libwebp
test    glslang-tools              command:glslangValidator -            glslang                  glslang
test    spirv-cross                command:spirv-cross      -            spirv-cross              spirv-cross
test    libglew-dev                module:glew              -            glew-devel               glew
test    libsdl2-dev                module:sdl2              -            SDL2-devel               sdl2
test    libsfml-dev                module:sfml-graphics     -            SFML-devel               !
test    libimgui-dev               -
test    libx11-dev                 module:x11               -            libX11-devel             libx11
test    xvfb                       command:Xvfb             -            xorg-x11-server-Xvfb     xorg-server-xvfb
test    xauth                      command:xauth            -            xorg-x11-xauth           xorg-xauth
test    xdotool                    command:xdotool          -            xdotool                  xdotool
test    x11-utils                  command:xprop            -            xprop                    xorg-xprop
test    imagemagick                command:identify         -            ImageMagick              imagemagick
test    jq                         command:jq               -            jq                       jq
test    locales                    -                        -            glibc-locale-source      glibc
test    dpkg-dev                   -                        -            dpkg-dev                 dpkg
test    file                       -                        -            file                     file
test    tiled                      -                        -            tiled                    tiled
sources dpkg-dev                   command:dpkg-source
web     emscripten                 command:emcmake
web     npm                        command:npm
ports   emscripten                 command:emcmake
ports   chromium                   command:chromium
ports   gcc-mingw-w64-x86-64-posix command:x86_64-w64-mingw32-gcc-posix
ports   wine                       command:wine
ports   wine64                     -
ports   xvfb                       command:Xvfb
ports   xauth                      command:xauth
vulkan  libvulkan1                 -                        -            vulkan-loader            vulkan-icd-loader
vulkan  mesa-vulkan-drivers        -                        -            mesa-vulkan-drivers      vulkan-swrast
vulkan  vulkan-validationlayers    -                        -            vulkan-validation-layers vulkan-validation-layers
lint    clang                      command:clang            llvm         clang                    clang
lint    libclang-rt-dev            -                        -            compiler-rt              compiler-rt
lint    clang-format               command:clang-format     clang-format clang-tools-extra        clang
lint    clang-tidy                 command:clang-tidy       llvm         clang-tools-extra        clang
msvc    clang                      command:clang
msvc    clang-tools                -
msvc    gcc-mingw-w64-x86-64-posix command:x86_64-w64-mingw32-gcc-posix
END
}

# Where there is no package manager, CMake fetches these.
fetched_packages='libcglm-dev libstb-dev libexpat1-dev libjansson-dev libdeflate-dev libzstd-dev libpng-dev libglfw3-dev'

has_command() {
    command -v "$1" >/dev/null
}

# The system's own comes before Homebrew. MSYS2's pacman has other names than Arch's.
package_manager() {
    if has_command apt-get && has_command dpkg-query; then
        echo apt
    elif has_command dnf && has_command rpm; then
        echo dnf
    elif has_command pacman && [ -z "${MSYSTEM:-}" ]; then
        echo pacman
    elif has_command brew; then
        echo brew
    else
        echo none
    fi
}

# is_installed MANAGER NAME
is_installed() {
    case $1 in
    apt) dpkg-query -W -f '${db:Status-Status}\n' "$2" 2>/dev/null | grep -qx installed ;;
    dnf) rpm --quiet -q --whatprovides "$2" ;;
    pacman) pacman -T "$2" >/dev/null ;;
    brew) [ -e "${HOMEBREW_PREFIX:-$(brew --prefix)}/opt/$2" ] ;;
    *) false ;;
    esac
}

# passes PROBE
passes() {
    case $1 in
    command:*) has_command "${1#*:}" ;;
    header:*) echo "#include <${1#*:}>" | cc -E -x c - >/dev/null 2>&1 ;;
    module:*) pkg-config --exists "${1#*:}" 2>/dev/null ;;
    *) false ;;
    esac
}

# missing_packages MANAGER SET...: prints for each the name to install, or !, then its Debian name and its probe.
missing_packages() {
    manager=$1
    shift
    package_table | while read -r set debian probe brew dnf pacman; do
        case " $* " in *" $set "*) ;; *) continue ;; esac
        case $manager in
        apt) name=$debian ;;
        brew) name=${brew:-!} ;;
        dnf) name=${dnf:-!} ;;
        pacman) name=${pacman:-!} ;;
        *) case " $fetched_packages " in *" $debian "*) name=- ;; *) name=! ;; esac ;;
        esac
        case $name$probe in
        -* | '!-') ;;
        '!'*) passes "$probe" || echo "! $debian $probe" ;;
        *) is_installed "$manager" "$name" </dev/null || passes "$probe" || echo "$name $debian $probe" ;;
        esac
    done
}

# as_root ADVICE COMMAND...
as_root() {
    advice=$1
    shift
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif has_command sudo; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $advice" >&2
        return 1
    fi
}

# install_packages MANAGER NAME...
install_packages() {
    manager=$1
    shift
    echo "Installing the missing packages: $*"
    case $manager in
    apt)
        # One broken third-party source fails the update, yet leaves Debian's own lists usable.
        as_root "apt-get install $*" sh -c 'apt-get -qq update || true' &&
            as_root '' env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 \
                -o Acquire::Retries=3 install --no-install-recommends "$@"
        ;;
    dnf) as_root "dnf install $*" dnf install --assumeyes --setopt=install_weak_deps=False "$@" ;;
    # No -y: on Arch, new lists without a whole upgrade can break the system.
    pacman) as_root "pacman -S $*" pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

# require_packages SET...: installs what the sets lack. If the package manager cannot supply it all, this names the
# rest and fails, with nothing installed.
require_packages() {
    manager=$(package_manager)
    missing=$(missing_packages "$manager" "$@" | sort -u)
    [ -n "$missing" ] || return 0
    if echo "$missing" | grep -q '^!'; then
        echo "Please install what is missing, then try again:" >&2
        echo "$missing" | grep '^!' | while read -r _ debian probe; do
            echo "  ${probe#*:} (Debian: $debian)" >&2
        done
        return 1
    fi
    install_packages "$manager" $(echo "$missing" | cut -d ' ' -f 1 | sort -u) >&2
}
