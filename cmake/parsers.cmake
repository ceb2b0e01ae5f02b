# Finds the libraries that the loaders link, as twotri::expat, twotri::jansson, twotri::deflate and twotri::zstd, and
# lists those that are absent in twotri_missing_parsers. The installed package uses this file too.
function(twotri_find_parser name header)
  string(TOUPPER TWOTRI_${name} prefix)
  find_path(${prefix}_INCLUDE_DIR ${header} DOC "The directory that holds ${header}")
  find_library(${prefix}_LIBRARY NAMES ${name} lib${name} ${ARGN} DOC "The ${name} library")
  if(NOT ${prefix}_INCLUDE_DIR OR NOT ${prefix}_LIBRARY)
    set(twotri_missing_parsers ${twotri_missing_parsers} ${name} PARENT_SCOPE)
  elseif(NOT TARGET twotri::${name})
    add_library(twotri::${name} UNKNOWN IMPORTED)
    set_target_properties(twotri::${name} PROPERTIES IMPORTED_LOCATION "${${prefix}_LIBRARY}"
                          INTERFACE_INCLUDE_DIRECTORIES "${${prefix}_INCLUDE_DIR}")
  endif()
endfunction()

set(twotri_missing_parsers "")
twotri_find_parser(expat expat.h libexpatMD libexpatMT)
twotri_find_parser(jansson jansson.h)
twotri_find_parser(deflate libdeflate.h deflatestatic)
twotri_find_parser(zstd zstd.h zstd_static)
