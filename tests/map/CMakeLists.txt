# Each test_NAME.c is one test, map_NAME. None uses GL, and only those named test_inside_* look past the
# public API, at what scenes read.
add_library(twotri_map_fixtures STATIC fixtures.c)
twotri_configure(twotri_map_fixtures)
target_link_libraries(twotri_map_fixtures PUBLIC twotri_test_support twotri::core)

file(GLOB files CONFIGURE_DEPENDS test_*.c)
foreach(file IN LISTS files)
  string(REGEX REPLACE ".*/test_(.*)\\.c$" "map_\\1" name ${file})
  twotri_add_test(${name} SOURCES ${file} LIBRARIES twotri_map_fixtures)
  if(name MATCHES "^map_inside_")
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  endif()
endforeach()
