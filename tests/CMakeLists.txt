# A cmocka program, test_<name>: twotri_add_test_program(name SOURCES ... LIBRARIES ...)
function(twotri_add_test_program name)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(test_${name} ${arg_SOURCES})
  twotri_configure(test_${name})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(test_${name} PRIVATE PkgConfig::CMOCKA ${arg_LIBRARIES} $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
endfunction()

# The same, and CTest runs it.
function(twotri_add_test name)
  twotri_add_test_program(${name} ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

set(TWOTRI_UNDER_XVFB ${CMAKE_CURRENT_SOURCE_DIR}/under-xvfb)

foreach(part support map pack load conformance host app)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
