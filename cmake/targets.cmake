# The language and the warnings of every target that is compiled from our own code.
function(twotri_configure target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF UNITY_BUILD OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${TWOTRI_WERROR}>:/WX>)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS) # It would have fopen_s for fopen, and so on.
    if(CMAKE_C_COMPILER_ID STREQUAL "Clang") # clang-cl accepts these extensions, which cl refuses.
      target_compile_options(${target} PRIVATE -Wpedantic -Wgnu -Wvla -Wpointer-arith)
    endif()
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wpedantic -Wshadow -Wvla
                                             $<$<BOOL:${TWOTRI_WERROR}>:-Werror>)
  endif()
  if(CMAKE_C_COMPILER_ID MATCHES "Clang" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
    target_compile_options(${target} PRIVATE -Wno-enum-float-conversion) # An enum is how C names a whole number.
  endif()
  if(MINGW) # Its isfinite() converts to float in a branch that is never taken.
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
endfunction()

# A library that users link as twotri::<name>. Its files can be compiled as one, in a unity build or as the single file,
# except those that are marked SKIP_UNITY_BUILD_INCLUSION.
function(twotri_add_library target name)
  add_library(${target} ${ARGN})
  add_library(twotri::${name} ALIAS ${target})
  twotri_configure(${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} C_VISIBILITY_PRESET hidden
                        POSITION_INDEPENDENT_CODE ON VERSION ${PROJECT_VERSION} SOVERSION 2
                        UNITY_BUILD "${CMAKE_UNITY_BUILD}")
  if(BUILD_SHARED_LIBS)
    target_compile_definitions(${target} PRIVATE TWOTRI_EXPORTS)
  endif()
endfunction()
