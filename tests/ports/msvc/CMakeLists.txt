configure_file(without_gnu.inc without_gnu.c COPYONLY)
add_library(single_file_without_gnu OBJECT ${CMAKE_CURRENT_BINARY_DIR}/without_gnu.c)
add_dependencies(single_file_without_gnu twotri_single_file)
target_include_directories(single_file_without_gnu SYSTEM PRIVATE ${TWOTRI_SINGLE_FILE_DIR})
set_target_properties(single_file_without_gnu PROPERTIES C_STANDARD 11)

# The __GNUC__ that MinGW's headers need makes libdeflate use instructions that clang-cl declares only when asked.
target_compile_options(twotri_deflate PRIVATE /arch:AVX2 -mpclmul)
