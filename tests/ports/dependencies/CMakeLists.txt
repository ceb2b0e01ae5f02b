# Cross-builds the libraries that Debian packages only for Linux, from the sources that ./fetch put in SOURCES.
cmake_minimum_required(VERSION 3.21)
project(twotri_dependencies LANGUAGES C)

# Their own builds probe the system, which under Emscripten takes several times as long as compiling.
function(build_from_files name module headers)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  file(WRITE ${PROJECT_BINARY_DIR}/${module}.pc "Name: ${name}\nDescription: ${name}\nVersion: 1\n"
       "Cflags: -I${CMAKE_INSTALL_PREFIX}/include ${${name}_flags}\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n")
  install(TARGETS ${name} DESTINATION lib)
  install(FILES ${headers} DESTINATION include)
  install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION lib/pkgconfig)
endfunction()

set(expat ${SOURCES}/expat/expat/lib)
build_from_files(expat expat "${expat}/expat.h;${expat}/expat_external.h" ${expat}/xmlparse.c ${expat}/xmlrole.c
                 ${expat}/xmltok.c)
file(CONFIGURE OUTPUT expat_config.h CONTENT "#define BYTEORDER 1234\n#define XML_CONTEXT_BYTES 1024\n")
target_include_directories(expat PRIVATE ${PROJECT_BINARY_DIR})
target_compile_definitions(expat PRIVATE XML_STATIC XML_DTD=1 XML_GE=1 XML_NS=1 $<$<NOT:$<BOOL:${WIN32}>>:XML_DEV_URANDOM>)

# The system's jansson_config.h says only what holds for every GCC and Clang.
set(jansson ${SOURCES}/jansson/src)
file(COPY /usr/include/jansson_config.h DESTINATION ${PROJECT_BINARY_DIR})
build_from_files(jansson jansson "${jansson}/jansson.h;${PROJECT_BINARY_DIR}/jansson_config.h" ${jansson}/*.c)
target_include_directories(jansson PRIVATE ${jansson} ${PROJECT_BINARY_DIR})
file(CONFIGURE OUTPUT jansson_private_config.h CONTENT "")
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H)

set(deflate ${SOURCES}/libdeflate)
build_from_files(deflate libdeflate ${deflate}/libdeflate.h ${deflate}/lib/*.c ${deflate}/lib/x86/*.c)
target_include_directories(deflate PRIVATE ${deflate})

set(zstd ${SOURCES}/libzstd/lib)
build_from_files(zstd libzstd "${zstd}/zstd.h;${zstd}/zstd_errors.h" ${zstd}/common/*.c ${zstd}/compress/*.c
                 ${zstd}/decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_INLINE)

set(cmocka_flags -D_UINTPTR_T) # Or its header defines a uintptr_t that differs from Emscripten's.
set(cmocka ${SOURCES}/cmocka)
build_from_files(cmocka cmocka ${cmocka}/include/cmocka.h ${cmocka}/src/cmocka.c)
target_include_directories(cmocka PRIVATE ${cmocka}/include)
target_compile_definitions(cmocka PRIVATE HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_STRINGS_H HAVE_VSNPRINTF HAVE_SNPRINTF)
target_compile_options(cmocka PRIVATE ${cmocka_flags})

# Only the program needs these, and Emscripten brings its own GLFW.
if(WIN32)
  set(zlib ${SOURCES}/zlib)
  build_from_files(z zlib "${zlib}/zlib.h;${zlib}/zconf.h" ${zlib}/[acditz]*.c)

  set(png ${SOURCES}/libpng1.6)
  configure_file(${png}/scripts/pnglibconf.h.prebuilt pnglibconf.h COPYONLY)
  build_from_files(png libpng "${png}/png.h;${png}/pngconf.h;${PROJECT_BINARY_DIR}/pnglibconf.h" ${png}/png.c
                   ${png}/png[egmprsw]*.c ${png}/pngtrans.c)
  target_include_directories(png PRIVATE ${zlib} ${PROJECT_BINARY_DIR})

  foreach(extra EXAMPLES TESTS DOCS)
    set(GLFW_BUILD_${extra} OFF CACHE BOOL "")
  endforeach()
  add_subdirectory(${SOURCES}/glfw3 glfw)
endif()

# Copied, because the rest of /usr/include must stay out of a cross-compiler's sight.
install(DIRECTORY /usr/include/cglm /usr/include/stb DESTINATION include)
