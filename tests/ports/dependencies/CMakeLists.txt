# Cross-builds the libraries that Debian packages only for Linux, from the sources that ./fetch put in SOURCES.
cmake_minimum_required(VERSION 3.21)
project(twotri_dependencies LANGUAGES C)
include(ExternalProject)

function(build_with_own_cmake name directory)
  ExternalProject_Add(${name} SOURCE_DIR ${SOURCES}/${directory} CMAKE_ARGS ${ARGN}
    -DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE} -DCMAKE_INSTALL_PREFIX=${CMAKE_INSTALL_PREFIX}
    -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON)
endfunction()

# For libraries whose sources need no configuring, which under Emscripten takes longer than compiling.
function(build_from_files name module headers)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  file(WRITE ${PROJECT_BINARY_DIR}/${module}.pc "Name: ${name}\nDescription: ${name}\nVersion: 1\n"
       "Cflags: -I${CMAKE_INSTALL_PREFIX}/include ${${name}_flags}\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n")
  install(TARGETS ${name} DESTINATION lib)
  install(FILES ${headers} DESTINATION include)
  install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION lib/pkgconfig)
endfunction()

build_with_own_cmake(expat expat/expat -DEXPAT_SHARED_LIBS=OFF -DEXPAT_BUILD_TOOLS=OFF -DEXPAT_BUILD_EXAMPLES=OFF
                     -DEXPAT_BUILD_TESTS=OFF -DEXPAT_BUILD_DOCS=OFF)
build_with_own_cmake(jansson jansson -DJANSSON_EXAMPLES=OFF -DJANSSON_BUILD_DOCS=OFF -DJANSSON_WITHOUT_TESTS=ON)

set(deflate ${SOURCES}/libdeflate)
build_from_files(deflate libdeflate ${deflate}/libdeflate.h ${deflate}/lib/*.c ${deflate}/lib/x86/*.c)
target_include_directories(deflate PRIVATE ${deflate})

set(zstd ${SOURCES}/libzstd/lib)
build_from_files(zstd libzstd "${zstd}/zstd.h;${zstd}/zstd_errors.h" ${zstd}/common/*.c ${zstd}/compress/*.c
                 ${zstd}/decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)

set(cmocka_flags -D_UINTPTR_T) # Or its header defines a uintptr_t that differs from Emscripten's.
set(cmocka ${SOURCES}/cmocka)
build_from_files(cmocka cmocka ${cmocka}/include/cmocka.h ${cmocka}/src/cmocka.c)
target_include_directories(cmocka PRIVATE ${cmocka}/include)
target_compile_definitions(cmocka PRIVATE HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H HAVE_VSNPRINTF HAVE_SNPRINTF)
target_compile_options(cmocka PRIVATE ${cmocka_flags})

# Emscripten brings its own GLFW.
if(WIN32)
  build_with_own_cmake(glfw glfw3 -DGLFW_BUILD_EXAMPLES=OFF -DGLFW_BUILD_TESTS=OFF -DGLFW_BUILD_DOCS=OFF)
endif()

# Copied, because the rest of /usr/include must stay out of a cross-compiler's sight.
install(DIRECTORY /usr/include/cglm /usr/include/stb DESTINATION include)
