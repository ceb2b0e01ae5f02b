cmake_minimum_required(VERSION 3.21)
project(twotri VERSION 1.0.0 LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(TWOTRI_LOAD "Build twotri::twotri, which needs the parsers" ON)
option(TWOTRI_APP "Build the twotri program" ${PROJECT_IS_TOP_LEVEL})
option(TWOTRI_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(TWOTRI_WERROR "Treat warnings as errors" OFF)

include(cmake/targets.cmake)
include(cmake/core.cmake)

if(TWOTRI_TESTS)
  enable_testing()
endif()
foreach(part src/load tests/reference src/app tests)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
