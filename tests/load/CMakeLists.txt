if(NOT TARGET twotri)
  return()
endif()

add_library(twotri_load_files STATIC files.c)
twotri_configure(twotri_load_files)
target_compile_definitions(twotri_load_files PUBLIC LOAD_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(twotri_load_files PUBLIC twotri::twotri twotri::deflate)

if(TARGET twotri_zstd) # A fetched zstd has only what the loaders need.
  target_sources(twotri_zstd PRIVATE $<TARGET_PROPERTY:twotri_zstd,TWOTRI_COMPRESSOR>)
endif()

add_library(twotri_load_helpers STATIC helpers.c map_text.c)
twotri_configure(twotri_load_helpers)
target_link_libraries(twotri_load_helpers PUBLIC twotri_load_files twotri_test_support PRIVATE twotri::zstd)

foreach(name tiled wang ldtk images encodings ordinary refusals limits assets flaws classes worlds entities levels)
  twotri_add_test(load_${name} SOURCES ${name}.c LIBRARIES twotri_load_helpers)
endforeach()

find_library(TWOTRI_WEBP_LIBRARY webp)
find_path(TWOTRI_WEBP_INCLUDE_DIR webp/encode.h)
if(TWOTRI_WEBP_LIBRARY AND TWOTRI_WEBP_INCLUDE_DIR AND NOT CMAKE_CROSSCOMPILING)
  twotri_add_test(load_webp SOURCES webp.c LIBRARIES twotri_load_helpers ${TWOTRI_WEBP_LIBRARY})
  target_include_directories(test_load_webp SYSTEM PRIVATE ${TWOTRI_WEBP_INCLUDE_DIR})
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # A locale with a decimal comma, which need not be installed.
  add_test(NAME load_locale COMMAND localedef -i de_DE -f UTF-8 ${CMAKE_CURRENT_BINARY_DIR}/de_DE.UTF-8)
  set_tests_properties(load_locale PROPERTIES FIXTURES_SETUP load_locale)
  set_tests_properties(load_ordinary PROPERTIES FIXTURES_REQUIRED load_locale
                                                ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
endif()

if(UNIX)
  twotri_add_test(load_disk SOURCES disk.c LIBRARIES twotri_load_helpers)
  target_compile_definitions(test_load_disk PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  twotri_add_test_program(load_costs SOURCES costs.c LIBRARIES twotri_load_helpers)
  target_compile_definitions(test_load_costs PRIVATE _DEFAULT_SOURCE)
endif()

if(UNIX AND TARGET twotri_app)
  twotri_add_test_program(load_judge SOURCES judge.c LIBRARIES twotri::twotri twotri_test_support)
  set(programs $<TARGET_FILE:twotri_app> $<TARGET_FILE:test_load_judge>)
  add_test(NAME load_tmxrasterizer COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/tmxrasterizer.sh ${programs})
  add_test(NAME load_corpus_editor COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/corpus.sh editor ${programs})
  add_test(NAME load_corpus_reference COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/corpus.sh reference ${programs})
  set_tests_properties(load_tmxrasterizer load_corpus_editor load_corpus_reference PROPERTIES SKIP_RETURN_CODE 77
                                                                                              TIMEOUT 3600)
endif()

# The fuzzers run through to pack, whose symbols a shared library hides.
if(NOT BUILD_SHARED_LIBS)
  add_subdirectory(fuzz)
endif()
