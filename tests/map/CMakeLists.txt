# Each test_NAME.c is one test, map_NAME. They use only the public API, and no GL.
add_library(twotri_map_fixtures STATIC fixtures.c)
twotri_configure(twotri_map_fixtures)
target_link_libraries(twotri_map_fixtures PUBLIC twotri_test_support twotri::core)

file(GLOB files CONFIGURE_DEPENDS test_*.c)
foreach(file IN LISTS files)
  string(REGEX REPLACE ".*/test_(.*)\\.c$" "map_\\1" name ${file})
  twotri_add_test(${name} SOURCES ${file} LIBRARIES twotri_map_fixtures)
endforeach()
