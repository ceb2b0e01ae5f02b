# twotri::core: base, map, pack and gl. It links only libc and libm.

# Renamed, or a host's own glad could take their place at link time. The tests use this interface too.
add_library(twotri_glad INTERFACE)
target_sources(twotri_glad INTERFACE ${PROJECT_SOURCE_DIR}/src/gl/vendor/glad/src/gl.c)
target_include_directories(twotri_glad SYSTEM INTERFACE ${PROJECT_SOURCE_DIR}/src/gl/vendor/glad/include)
# A program that loads GL with this file too must get it only once, so it stays an object of its own.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/gl/vendor/glad/src/gl.c PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
foreach(loader GLContext GLContextUserPtr GLES2Context GLES2ContextUserPtr)
  target_compile_definitions(twotri_glad INTERFACE gladLoad${loader}=tti_gladLoad${loader})
endforeach()

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
list(JOIN shaders "|" shader_list)
set(embedded ${PROJECT_BINARY_DIR}/generated/embedded_shaders.h)
add_custom_command(OUTPUT ${embedded} DEPENDS ${shaders} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -DFILES=${shader_list} -DOUTPUT=${embedded} -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/base/*.c src/map/*.c src/pack/*.c src/gl/*.c)
list(FILTER sources EXCLUDE REGEX "/src/gl/vendor/")
twotri_add_library(twotri_core core ${sources} ${embedded})
target_include_directories(twotri_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>
                           PRIVATE src shaders ${PROJECT_BINARY_DIR}/generated)
target_include_directories(twotri_core SYSTEM PRIVATE ${TWOTRI_CGLM_INCLUDE_DIR})
target_compile_definitions(twotri_core PRIVATE CGLM_ALL_UNALIGNED)
target_link_libraries(twotri_core PRIVATE $<BUILD_INTERFACE:twotri_glad> $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
