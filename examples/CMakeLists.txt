# The examples build against an installed twotri. Each is left out if its window library is absent.
#   cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build-examples
cmake_minimum_required(VERSION 3.21)
project(twotri_examples LANGUAGES C)

if(NOT TARGET twotri::twotri)
  find_package(twotri 1.1 REQUIRED)
endif()

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

find_package(OpenGL REQUIRED)

function(add_example source library)
  get_filename_component(name ${source} NAME_WE)
  add_executable(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE twotri::twotri OpenGL::GL ${library} $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
endfunction()

find_package(glfw3 3.3)
if(glfw3_FOUND)
  add_example(glfw.c glfw)
  add_example(fog.c glfw)
  add_example(game/game.c glfw)
  target_sources(example_game PRIVATE game/draw.c game/main.c)
endif()

find_package(SDL2)
if(SDL2_FOUND)
  add_example(sdl2.c SDL2::SDL2)
endif()

find_package(SFML 2.5 COMPONENTS graphics)
if(SFML_FOUND)
  enable_language(CXX)
  add_example(sfml.cpp sfml-graphics)
endif()

add_subdirectory(toolkits)
