# Makes the target twotri::<name> of an installed library, if it is there. The installed package uses this file too.
function(twotri_find_library name)
  # The header, and the library's other names on Windows.
  set(cmocka cmocka.h)
  set(deflate libdeflate.h deflatestatic)
  set(expat expat.h libexpatMD libexpatMT)
  set(jansson jansson.h)
  set(zstd zstd.h zstd_static)
  list(POP_FRONT ${name} header)

  string(TOUPPER TWOTRI_${name} prefix)
  find_path(${prefix}_INCLUDE_DIR ${header} DOC "The directory that holds ${header}")
  find_library(${prefix}_LIBRARY NAMES ${name} lib${name} ${${name}} DOC "The ${name} library")
  if(${prefix}_INCLUDE_DIR AND ${prefix}_LIBRARY AND NOT TARGET twotri::${name})
    add_library(twotri::${name} UNKNOWN IMPORTED)
    set_target_properties(twotri::${name} PROPERTIES IMPORTED_LOCATION "${${prefix}_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${${prefix}_INCLUDE_DIR}")
  endif()
endfunction()
