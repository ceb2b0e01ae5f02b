# twotri_build_<name>(source) makes the target of a fetched library. Only GLFW is left to its own build: the others'
# would add their options, programs and install rules to ours, and their probes take longer than compiling them does.

# A static library, twotri::<name>, whose headers are in `include`. The rest are patterns of its C files.
function(twotri_add_fetched name include)
  file(GLOB sources ${ARGN})
  if(NOT sources)
    message(FATAL_ERROR "twotri finds no source of ${name} at ${ARGV2}")
  endif()
  add_library(twotri_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  add_library(twotri::${name} ALIAS twotri_${name})
  set_target_properties(twotri_${name} PROPERTIES EXPORT_NAME ${name} C_VISIBILITY_PRESET hidden C_STANDARD 11
                        C_EXTENSIONS ON POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  target_include_directories(twotri_${name} SYSTEM PUBLIC $<BUILD_INTERFACE:${include}>
                             $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/fetched/${name}-config>)
  target_compile_options(twotri_${name} PRIVATE -w ${TWOTRI_FETCHED_C_FLAGS})
endfunction()

function(twotri_write_config name header text)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/fetched/${name}-config/${header} CONTENT "${text}" @ONLY)
endfunction()

function(twotri_build_expat source)
  set(files xmlparse.c xmlrole.c xmltok.c xcs.c) # Older releases have only the first three.
  if(WIN32)
    list(APPEND files random_rand_s.c)
  else()
    list(APPEND files random_dev_urandom.c)
  endif()
  list(TRANSFORM files PREPEND ${source}/lib/)
  twotri_add_fetched(expat ${source}/lib ${files})
  if(NOT MSVC) # Its makers ask for this.
    target_compile_options(twotri_expat PRIVATE -fno-strict-aliasing)
  endif()
  twotri_write_config(expat expat_config.h "#define XML_CONTEXT_BYTES 1024\n")
  target_compile_definitions(twotri_expat PUBLIC XML_STATIC PRIVATE XML_DTD=1 XML_GE=1 XML_NS=1
    BYTEORDER=$<IF:$<STREQUAL:${CMAKE_C_BYTE_ORDER},BIG_ENDIAN>,4321,1234>
    $<$<NOT:$<PLATFORM_ID:Windows>>:XML_DEV_URANDOM>)
endfunction()

function(twotri_build_jansson source)
  twotri_add_fetched(jansson ${source}/src ${source}/src/*.c)
  set(json_inline inline)
  set(json_have_long_long 1)
  set(json_have_localeconv 1)
  set(json_have_sync_builtins 0)
  if(MSVC)
    set(json_have_atomic_builtins 0)
  else()
    set(json_have_atomic_builtins 1)
  endif()
  configure_file(${source}/src/jansson_config.h.in ${PROJECT_BINARY_DIR}/fetched/jansson-config/jansson_config.h @ONLY)
  twotri_write_config(jansson jansson_private_config.h "")
  # A random seed, chosen once whatever the threads, keeps a file from making its keys collide.
  if(WIN32)
    target_compile_definitions(twotri_jansson PRIVATE HAVE_STDINT_H USE_WINDOWS_CRYPTOAPI)
  else()
    target_compile_definitions(twotri_jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H HAVE_FCNTL_H HAVE_OPEN HAVE_CLOSE
                               HAVE_READ USE_URANDOM HAVE_ATOMIC_BUILTINS)
  endif()
endfunction()

function(twotri_build_deflate source)
  twotri_add_fetched(deflate ${source} ${source}/lib/*.c ${source}/lib/*/*.c)
endfunction()

function(twotri_build_zstd source)
  twotri_add_fetched(zstd ${source}/lib ${source}/lib/common/*.c ${source}/lib/decompress/*.c)
  target_compile_definitions(twotri_zstd PRIVATE ZSTD_DISABLE_ASM XXH_NAMESPACE=ZSTD_ ZSTD_NO_TRACE)
  # Only the tests compress, and they add these.
  file(GLOB compressor ${source}/lib/compress/*.c)
  set_target_properties(twotri_zstd PROPERTIES TWOTRI_COMPRESSOR "${compressor}")
endfunction()

function(twotri_build_zlib source)
  twotri_add_fetched(zlib ${source} ${source}/[acditz]*.c)
  add_library(ZLIB::ZLIB ALIAS twotri_zlib)
endfunction()

function(twotri_build_png source)
  twotri_add_fetched(png ${source} ${source}/png.c ${source}/png[egmprsw]*.c ${source}/pngtrans.c)
  add_library(PNG::PNG ALIAS twotri_png)
  configure_file(${source}/scripts/pnglibconf.h.prebuilt ${PROJECT_BINARY_DIR}/fetched/png-config/pnglibconf.h COPYONLY)
  # The filters for these processors are in other files, and serve only reading.
  foreach(processor ARM_NEON LOONGARCH_LSX MIPS_MMI MIPS_MSA POWERPC_VSX)
    target_compile_definitions(twotri_png PRIVATE PNG_${processor}_OPT=0)
  endforeach()
  target_compile_definitions(twotri_png PRIVATE WIN32_LEAN_AND_MEAN) # Each of its files includes windows.h.
  target_link_libraries(twotri_png PRIVATE ZLIB::ZLIB $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
endfunction()

function(twotri_build_cmocka source)
  twotri_add_fetched(cmocka ${source}/include ${source}/src/cmocka.c)
  target_compile_definitions(twotri_cmocka PRIVATE HAVE_INTTYPES_H HAVE_SIGNAL_H HAVE_VSNPRINTF HAVE_SNPRINTF
                             $<IF:$<PLATFORM_ID:Windows>,HAVE_MALLOC_H,HAVE_STRINGS_H>)
  if(EMSCRIPTEN) # Or its header defines a uintptr_t that differs from Emscripten's.
    target_compile_definitions(twotri_cmocka PUBLIC _UINTPTR_T)
  endif()
endfunction()

function(twotri_build_glfw source)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # Its options then give way to these variables.
  set(BUILD_SHARED_LIBS OFF)
  foreach(extra BUILD_DOCS BUILD_EXAMPLES BUILD_TESTS INSTALL)
    set(GLFW_${extra} OFF)
  endforeach()
  if(UNIX AND NOT APPLE)
    if(NOT DEFINED GLFW_BUILD_WAYLAND) # It needs Wayland's tools, and Wayland desktops run X11 programs too.
      set(GLFW_BUILD_WAYLAND OFF)
    endif()
    find_package(X11 QUIET)
    set(GLFW_BUILD_X11 ${X11_FOUND})
    foreach(extension Xcursor Xi Xinerama Xkb Xrandr Xshape)
      if(NOT X11_${extension}_INCLUDE_PATH)
        set(GLFW_BUILD_X11 OFF)
      endif()
    endforeach()
    if(NOT GLFW_BUILD_X11 AND NOT GLFW_BUILD_WAYLAND)
      message(NOTICE "twotri: the program will open no windows, for lack of the headers of X11 and its extensions")
    endif()
  endif()
  add_subdirectory(${source} ${PROJECT_BINARY_DIR}/fetched/glfw-build EXCLUDE_FROM_ALL)
  target_compile_options(glfw PRIVATE ${TWOTRI_FETCHED_C_FLAGS})
  set_target_properties(glfw PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES ${source}/include UNITY_BUILD OFF)
endfunction()
