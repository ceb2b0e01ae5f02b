# The target twotri_single_file writes twotri::core as single-file/twotri.c and twotri.h, in the build directory.
set(TWOTRI_SINGLE_FILE_DIR ${PROJECT_BINARY_DIR}/single-file)

function(twotri_add_single_file)
  get_target_property(sources twotri_core SOURCES)
  get_target_property(glad twotri_glad INTERFACE_SOURCES)
  set(inputs ${sources} ${glad})
  set(sources ${inputs})
  list(FILTER sources INCLUDE REGEX "\\.c$")

  get_target_property(glad_definitions twotri_glad INTERFACE_COMPILE_DEFINITIONS)
  list(TRANSFORM glad_definitions REPLACE "(.*)=(.*)" "#define \\1 \\2")
  list(JOIN glad_definitions "\n" glad_definitions)
  file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
  set(preamble ${PROJECT_BINARY_DIR}/generated/single_file_preamble.c)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/preamble.c.in ${preamble} @ONLY)

  get_target_property(glad_include twotri_glad INTERFACE_INCLUDE_DIRECTORIES)
  get_filename_component(cglm ${TWOTRI_CGLM_INCLUDE_DIR}/cglm ABSOLUTE)
  set(includes ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders ${PROJECT_BINARY_DIR}/generated ${glad_include}
               "${cglm}/*")

  file(GLOB_RECURSE headers ${PROJECT_SOURCE_DIR}/src/*.h)
  file(GLOB scripts ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/*.cmake)
  set(output ${TWOTRI_SINGLE_FILE_DIR}/twotri)
  # The lists are too long for a command line on Windows.
  set(script ${PROJECT_BINARY_DIR}/generated/write_single_file.cmake)
  file(CONFIGURE OUTPUT ${script} @ONLY CONTENT [=[
set(SOURCES [[@sources@]])
set(INCLUDES [[@includes@]])
set(PREAMBLE [[@preamble@]])
set(OUTPUT [[@output@.c]])
include([[@CMAKE_CURRENT_FUNCTION_LIST_DIR@/join.cmake]])
]=])
  add_custom_command(OUTPUT ${output}.c ${output}.h DEPENDS ${inputs} ${headers} ${scripts} ${script} ${preamble}
    COMMAND ${CMAKE_COMMAND} -P ${script}
    COMMAND ${CMAKE_COMMAND} -E copy ${PROJECT_SOURCE_DIR}/src/include/twotri.h ${output}.h VERBATIM)
  add_custom_target(twotri_single_file DEPENDS ${output}.c ${output}.h)

  # For systems on which the tests cannot try it.
  add_library(twotri_single_file_compiled OBJECT EXCLUDE_FROM_ALL ${output}.c)
  add_dependencies(twotri_single_file_compiled twotri_single_file)
  set_target_properties(twotri_single_file_compiled PROPERTIES C_STANDARD 11)
endfunction()

twotri_add_single_file()
