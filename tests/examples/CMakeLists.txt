enable_language(CXX)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/examples)
foreach(name glfw fog sdl2 sfml)
  twotri_configure(example_${name})
endforeach()

# The README's first C block, as the body of a function.
set(readme ${PROJECT_SOURCE_DIR}/README.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${readme})
file(READ ${readme} text)
if(NOT text MATCHES "```c\n([^`]+)```")
  message(FATAL_ERROR "README.md has no C block")
endif()
string(REGEX REPLACE "#include[^\n]*\n" "" snippet "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT generated/readme_snippet.inc CONTENT "@snippet@" @ONLY)
add_executable(readme_snippet readme_snippet.c)
twotri_configure(readme_snippet)
target_include_directories(readme_snippet SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(readme_snippet PRIVATE twotri::twotri glfw)

twotri_add_test_program(examples SOURCES examples_test.c desktop.c LIBRARIES twotri_test_support PkgConfig::XLIB)
target_compile_definitions(test_examples PRIVATE _POSIX_C_SOURCE=200809L ROOT="${PROJECT_SOURCE_DIR}"
                           EXAMPLES="$<TARGET_FILE_DIR:example_glfw>")
add_test(NAME examples COMMAND ${TWOTRI_UNDER_XVFB} $<TARGET_FILE:test_examples>)
