twotri_add_test_program(toolkits SOURCES toolkits_test.c user.c ../examples/desktop.c
                        LIBRARIES twotri_test_support PkgConfig::XLIB)
target_compile_definitions(test_toolkits PRIVATE _POSIX_C_SOURCE=200809L ROOT="${PROJECT_SOURCE_DIR}"
                                                 XDOTOOL="${TWOTRI_XDOTOOL_PROGRAM}")

foreach(name raylib sdl3 imgui)
  if(TARGET example_${name})
    twotri_configure(example_${name})
    add_dependencies(test_toolkits example_${name})
    # A folder each, for the screenshot of a failure.
    file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_test(NAME toolkits_${name} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}
             COMMAND ${TWOTRI_UNDER_XVFB} $<TARGET_FILE:test_toolkits> ${name} $<TARGET_FILE:example_${name}>)
  elseif(TWOTRI_TOOLKITS)
    message(FATAL_ERROR "TWOTRI_TOOLKITS insists on every toolkit, but ${name} was not found: see docs/toolkits.md")
  else()
    add_test(NAME toolkits_${name} COMMAND ${CMAKE_COMMAND} -E echo "${name} was not found: see docs/toolkits.md")
    set_tests_properties(toolkits_${name} PROPERTIES SKIP_REGULAR_EXPRESSION "was not found")
  endif()
endforeach()
