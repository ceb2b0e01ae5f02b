# twotri::twotri: the core, and the loaders with their parsers.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/disk_[a-z]+\\.c$")
# A map may be the image of another, so the CPU painter is compiled in, unexported: users need not link its library.
file(GLOB painter CONFIGURE_DEPENDS ../reference/*.c)
set_source_files_properties(${painter} PROPERTIES COMPILE_OPTIONS -UTWOTRI_EXPORTS SKIP_UNITY_BUILD_INCLUSION ON)
# These set switches for the headers that they include.
set_source_files_properties(image/stb.c io/disk_posix.c io/disk_windows.c io/letter_case.c PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON)
twotri_add_library(twotri twotri ${sources} ${painter}
                   $<IF:$<PLATFORM_ID:Windows>,io/disk_windows.c,io/disk_posix.c>)
target_include_directories(twotri PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(twotri SYSTEM PRIVATE ${TWOTRI_STB_INCLUDE_DIR})
target_link_libraries(twotri PUBLIC twotri_core PRIVATE twotri::expat twotri::jansson twotri::deflate twotri::zstd
                                                        $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF") # Or it would export the fetched parsers' functions.
  target_link_options(twotri PRIVATE LINKER:--exclude-libs,ALL)
endif()
