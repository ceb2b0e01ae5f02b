# twotri_context: a GL context without a window, for the program, the tests and the benchmark.
option(TWOTRI_EGL "Draw without a display through EGL, where it is found" ON)
if(TWOTRI_EGL AND UNIX AND NOT APPLE)
  find_path(TWOTRI_EGL_INCLUDE_DIR EGL/egl.h DOC "The directory that holds EGL/")
  find_library(TWOTRI_EGL_LIBRARY EGL DOC "The EGL library")
endif()
if(TWOTRI_EGL AND TWOTRI_EGL_INCLUDE_DIR AND TWOTRI_EGL_LIBRARY)
  set(has_egl ON)
else()
  set(has_egl OFF)
endif()

function(twotri_add_app_library target)
  add_library(${target} STATIC ${ARGN})
  twotri_configure(${target})
  target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/include
                             INTERFACE ${PROJECT_SOURCE_DIR}/src)
endfunction()

if(TWOTRI_APP OR NOT has_egl)
  twotri_provide_glfw()
  if(NOT TARGET glfw)
    message(FATAL_ERROR "twotri cannot build the tests without EGL or GLFW")
  endif()
  twotri_add_app_library(twotri_glfw_window platform/glfw_window.c)
  target_link_libraries(twotri_glfw_window PUBLIC glfw)
endif()

if(has_egl)
  find_package(Threads REQUIRED)
  twotri_add_app_library(twotri_context platform/context_egl.c)
  target_compile_definitions(twotri_context PRIVATE EGL_NO_X11 _POSIX_C_SOURCE=200809L)
  target_include_directories(twotri_context SYSTEM PRIVATE ${TWOTRI_EGL_INCLUDE_DIR})
  target_link_libraries(twotri_context PRIVATE ${TWOTRI_EGL_LIBRARY} Threads::Threads)
else()
  twotri_add_app_library(twotri_context platform/context_glfw.c)
  target_link_libraries(twotri_context PRIVATE twotri_glfw_window)
endif()

if(NOT TWOTRI_APP OR NOT TARGET twotri::twotri)
  return()
endif()

# twotri_demos: the demos with their camera and their assets. They need no window, so tests can link them.
file(GLOB assets LIST_DIRECTORIES false CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*.*)
list(FILTER assets EXCLUDE REGEX "\\.(md|txt|c|h|sh)$")
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(rows "")
foreach(asset IN LISTS assets)
  get_filename_component(name ${asset} NAME)
  string(MAKE_C_IDENTIFIER ${name} array)
  string(APPEND rows "    {\"${name}\", ${array}, sizeof ${array} - 1},\n")
endforeach()
file(CONFIGURE OUTPUT ${generated}/asset_table.h CONTENT
  "#include \"embedded_assets.h\"\nstatic const struct asset asset_table[] = {\n${rows}    {NULL, NULL, 0}};\n")
list(JOIN assets "|" asset_list)
add_custom_command(OUTPUT ${generated}/embedded_assets.h DEPENDS ${assets} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMAND ${CMAKE_COMMAND} -DFILES=${asset_list} -DOUTPUT=${generated}/embedded_assets.h
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake VERBATIM)

file(GLOB demos CONFIGURE_DEPENDS common/*.c demos/*.c)
twotri_add_app_library(twotri_demos ${demos} ${generated}/embedded_assets.h)
target_include_directories(twotri_demos PRIVATE ${generated})
target_include_directories(twotri_demos SYSTEM PRIVATE ${TWOTRI_CGLM_INCLUDE_DIR})
target_compile_definitions(twotri_demos PRIVATE CGLM_ALL_UNALIGNED)
target_link_libraries(twotri_demos PUBLIC twotri::twotri $<$<NOT:$<PLATFORM_ID:Windows>>:m>)

# twotri_commands: the program without its main(), so that tests can link its parts.
file(GLOB parts CONFIGURE_DEPENDS cli/*.c commands/*.c commands/*/*.c viewer/*.c)
twotri_add_app_library(twotri_commands ${parts} platform/events.c platform/gpu.c platform/letter_case.c
  platform/system_posix.c platform/system_windows.c platform/terminal.c platform/window.c)
target_compile_definitions(twotri_commands PRIVATE $<$<NOT:$<PLATFORM_ID:Windows,Darwin>>:_XOPEN_SOURCE=700>)
target_include_directories(twotri_commands SYSTEM PRIVATE ${TWOTRI_STB_INCLUDE_DIR})
target_link_libraries(twotri_commands PUBLIC twotri_demos
                      PRIVATE twotri_context twotri_glfw_window twotri::reference twotri::jansson PNG::PNG)
if(NOT MSVC) # stb's JPEG writer shifts bits that it is done with out of a signed int.
  set_source_files_properties(cli/picture.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=shift-base)
endif()

add_executable(twotri_app main.c)
twotri_configure(twotri_app)
set_target_properties(twotri_app PROPERTIES OUTPUT_NAME twotri RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(twotri_app PRIVATE twotri_commands)
