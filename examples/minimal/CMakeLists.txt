# The technique without the library. It builds on its own:
#   cmake -S examples/minimal -B build/minimal && cmake --build build/minimal && build/minimal/example_minimal
cmake_minimum_required(VERSION 3.21)
project(minimal LANGUAGES C)

find_package(glfw3 3.3 REQUIRED)
find_path(TWOTRI_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(TWOTRI_CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED)
set(glad ${PROJECT_SOURCE_DIR}/../../src/gl/vendor/glad)

add_executable(example_minimal minimal.c ${glad}/src/gl.c)
target_compile_definitions(example_minimal PRIVATE FOLDER="${PROJECT_SOURCE_DIR}")
target_include_directories(example_minimal SYSTEM PRIVATE ${glad}/include ${TWOTRI_STB_INCLUDE_DIR}
                           ${TWOTRI_CGLM_INCLUDE_DIR})
target_link_libraries(example_minimal PRIVATE glfw $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
