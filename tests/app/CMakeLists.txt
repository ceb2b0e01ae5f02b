if(NOT TARGET twotri_app)
  return()
endif()

twotri_add_test(app_parts SOURCES parts.c LIBRARIES twotri_commands)
twotri_add_test(demo_logic SOURCES demo_logic.c LIBRARIES twotri_demos twotri_test_support)
twotri_add_test(demo_pictures SOURCES demo_pictures.c LIBRARIES twotri_demos twotri_test_support)

# The scripts need ImageMagick, jq, Xvfb, xdotool and xprop, and read /proc.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

find_package(X11 REQUIRED)
add_executable(drop_file drop_file.c)
twotri_configure(drop_file)
target_link_libraries(drop_file PRIVATE X11::X11)

set(environment TWOTRI=$<TARGET_FILE:twotri_app> TWOTRI_DROP=$<TARGET_FILE:drop_file>
                TWOTRI_MANUAL=${PROJECT_SOURCE_DIR}/docs/program.md)
foreach(script usage files render objects worlds rasterizer diff viewer frame_loop)
  add_test(NAME app_${script} COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh)
  set_tests_properties(app_${script} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 900)
endforeach()
