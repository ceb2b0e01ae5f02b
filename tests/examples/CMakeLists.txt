enable_language(CXX)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/examples)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/minimal ${PROJECT_BINARY_DIR}/examples/minimal)

# Copies fenced blocks of code out of a page, in their order: extract_blocks(PAGE LANGUAGE FILE...)
function(extract_blocks page language)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
  file(READ ${PROJECT_SOURCE_DIR}/${page} text)
  foreach(file IN LISTS ARGN)
    if(NOT text MATCHES "```${language}\r?\n([^`]+)```(.*)")
      message(FATAL_ERROR "${page} has no ${language} block for ${file}")
    endif()
    set(text "${CMAKE_MATCH_2}")
    file(CONFIGURE OUTPUT ${file} CONTENT "@CMAKE_MATCH_1@" @ONLY)
  endforeach()
endfunction()

# The packaging tests build first/ as its page says, against an installed twotri.
extract_blocks(README.md c snippets/readme.inc)
extract_blocks(docs/first-program.md c first/main.c snippets/camera.inc snippets/pond.inc)
extract_blocks(docs/first-program.md cmake first/CMakeLists.txt)

find_package(OpenGL REQUIRED)
add_executable(example_first ${CMAKE_CURRENT_BINARY_DIR}/first/main.c)
target_link_libraries(example_first PRIVATE twotri::twotri glfw OpenGL::GL)

twotri_add_test_program(examples SOURCES examples_test.c desktop.c LIBRARIES twotri_test_support PkgConfig::XLIB)
target_compile_definitions(test_examples PRIVATE _POSIX_C_SOURCE=200809L ROOT="${PROJECT_SOURCE_DIR}")
foreach(name minimal first glfw fog game sdl2 sfml)
  twotri_configure(example_${name})
  string(TOUPPER ${name} upper)
  target_compile_definitions(test_examples PRIVATE EXAMPLE_${upper}="$<TARGET_FILE:example_${name}>")
  add_dependencies(test_examples example_${name})
endforeach()
target_compile_options(example_minimal PRIVATE -O0) # Optimising its stb_image would take seconds.
add_test(NAME examples COMMAND ${TWOTRI_UNDER_XVFB} $<TARGET_FILE:test_examples>)

# The game's own sources, with each of its draws led through the test.
set(game ${PROJECT_SOURCE_DIR}/examples/game)
twotri_add_test(examples_game SOURCES game_test.c ${game}/game.c ${game}/draw.c LIBRARIES twotri_test_support)
target_include_directories(test_examples_game PRIVATE ${game})
target_compile_definitions(test_examples_game PRIVATE twotri_scene_draw=draw_for_the_game ROOT="${PROJECT_SOURCE_DIR}")

twotri_add_test(examples_in_the_manual SOURCES snippets_test.c LIBRARIES twotri_test_support)
target_include_directories(test_examples_in_the_manual SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/snippets)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${CMAKE_CURRENT_BINARY_DIR}/assets SYMBOLIC)
