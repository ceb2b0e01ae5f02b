add_library(twotri_test_host STATIC host.c scenery.c)
twotri_configure(twotri_test_host)
target_link_libraries(twotri_test_host PUBLIC twotri_test_support)

twotri_add_test_program(host SOURCES main.c context_tests.c disturbances.c framebuffer_tests.c hook_tests.c snapshot.c
                        state_tests.c lifetime.c LIBRARIES twotri_test_host)
if(EMSCRIPTEN)
  set(apis gles)
elseif(APPLE)
  set(apis core)
elseif(WIN32)
  set(apis core compatibility)
else()
  set(apis core compatibility gles)
endif()
foreach(api IN LISTS apis)
  foreach(group state framebuffers contexts hooks)
    add_test(NAME host_${group}_${api} COMMAND test_host ${api} ${group})
  endforeach()
  # `state` disturbs everything at once. This takes one thing at a time, in a new context each, which is slow in a port.
  if(NOT CMAKE_CROSSCOMPILING)
    add_test(NAME host_each_state_${api} COMMAND test_host ${api} each_state)
  endif()
endforeach()

if(NOT TWOTRI_DESKTOP_TESTS)
  return()
endif()

# Without this extension GLES always encodes into an sRGB target, so the shader has to decode.
add_test(NAME host_framebuffers_gles_without_srgb_control COMMAND test_host gles framebuffers)
set_tests_properties(host_framebuffers_gles_without_srgb_control PROPERTIES
                     ENVIRONMENT MESA_EXTENSION_OVERRIDE=-GL_EXT_sRGB_write_control)

twotri_add_test_program(host_window SOURCES window_test.c LIBRARIES twotri_test_host twotri_glad glfw)
add_test(NAME host_window COMMAND ${TWOTRI_UNDER_XVFB} $<TARGET_FILE:test_host_window>)

find_package(Threads REQUIRED)
twotri_add_test(host_threads SOURCES threads_test.c LIBRARIES twotri_test_host Threads::Threads)
target_compile_definitions(test_host_threads PRIVATE _POSIX_C_SOURCE=200809L)
if(TWOTRI_LOAD)
  target_link_libraries(test_host_threads PRIVATE twotri_load_files)
endif()

# The vendored glad stands in for the host's own: compiled here, it keeps its usual names.
twotri_add_test(host_neighbours SOURCES neighbours_test.c neighbours.c ${PROJECT_SOURCE_DIR}/src/gl/vendor/glad/src/gl.c
                LIBRARIES twotri_test_support twotri::jansson PkgConfig::GLEW)
target_include_directories(test_host_neighbours SYSTEM PRIVATE ${TWOTRI_STB_INCLUDE_DIR})
target_compile_options(test_host_neighbours PRIVATE -O0) # Optimising its stb_image would take seconds.
target_compile_definitions(test_host_neighbours PRIVATE ASSETS="${PROJECT_SOURCE_DIR}/assets")

add_test(NAME host_symbols COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-symbols
         $<TARGET_FILE:twotri::core> $<TARGET_FILE:twotri::twotri> $<TARGET_FILE:twotri::reference>)
add_test(NAME host_needed_functions COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-needed-functions)
