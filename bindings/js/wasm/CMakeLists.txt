# twotri.wasm, without Emscripten's JavaScript: ../src gives it all that it imports.
# The linker takes no_disk.c and this copy of stb.c in place of the libraries' own.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(twotri_js ${sources} ${PROJECT_SOURCE_DIR}/src/load/image/stb.c)
twotri_configure(twotri_js)
set_target_properties(twotri_js PROPERTIES OUTPUT_NAME twotri SUFFIX .wasm)
target_compile_definitions(twotri_js PRIVATE TWOTRI_STB_ONLY_PNG)
target_include_directories(twotri_js PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(twotri_js SYSTEM PRIVATE ${TWOTRI_STB_INCLUDE_DIR})
target_link_libraries(twotri_js PRIVATE twotri::twotri)
target_link_options(twotri_js PRIVATE --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
                    -sINITIAL_MEMORY=4MB -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)

# The module holds copies of these libraries, so the package must hold their licences.
set(twotri_source_emscripten ${EMSCRIPTEN_ROOT_PATH})
set(twotri_source_musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl)
foreach(name cglm deflate emscripten expat jansson musl zstd)
  file(GLOB licences ${twotri_source_${name}}/LICENSE* ${twotri_source_${name}}/COPY*)
  if(NOT licences) # Debian keeps it apart from the source.
    file(GLOB licences /usr/share/doc/${name}/copyright)
  endif()
  if(licences)
    file(COPY ${licences} DESTINATION licenses/${name})
  else()
    message(WARNING "The JavaScript package will lack the licence of ${name}, which was not found.")
  endif()
endforeach()
