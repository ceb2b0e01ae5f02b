# A cmocka program, test_<name>: twotri_add_test_program(name SOURCES ... LIBRARIES ...)
function(twotri_add_test_program name)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(test_${name} ${arg_SOURCES})
  twotri_configure(test_${name})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(test_${name} PRIVATE twotri::cmocka ${arg_LIBRARIES} $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
  if(EMSCRIPTEN) # One file, which runs while its page loads. Above -O1, linking takes longer than the test.
    target_link_options(test_${name} PRIVATE -O1 -sSINGLE_FILE -sWASM_ASYNC_COMPILATION=0 -sEXIT_RUNTIME
                        -sALLOW_MEMORY_GROWTH)
  endif()
endfunction()

# The same, and CTest runs it.
function(twotri_add_test name)
  twotri_add_test_program(${name} ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# A hang is a failure: CTest reads from here the seconds that a test may take, unless it has a TIMEOUT of its own.
file(WRITE ${PROJECT_BINARY_DIR}/DartConfiguration.tcl "TimeOut: 900\n")

set(TWOTRI_UNDER_XVFB ${CMAKE_CURRENT_SOURCE_DIR}/under-xvfb)

# The ports leave out the long conformance tests of our own memory handling, which is the same on every platform.
set(TWOTRI_SKIPPED_IN_PORTS --skip may_fail --skip out_of_memory --skip does_not_grow --skip memory_stays_flat)

set(parts support map pack conformance host)
if(EMSCRIPTEN)
  list(APPEND parts ports/web)
else()
  list(APPEND parts load app)
endif()
if(APPLE AND CMAKE_CROSSCOMPILING AND NOT CMAKE_HOST_APPLE)
  list(APPEND parts ports/macos)
elseif(MSVC AND CMAKE_CROSSCOMPILING)
  list(APPEND parts ports/msvc)
elseif(WIN32 AND CMAKE_CROSSCOMPILING AND TWOTRI_APP)
  list(APPEND parts ports/windows)
endif()
if(TWOTRI_DESKTOP_TESTS)
  list(APPEND parts examples toolkits packaging)
endif()
foreach(part IN LISTS parts)
  add_subdirectory(${part})
endforeach()
