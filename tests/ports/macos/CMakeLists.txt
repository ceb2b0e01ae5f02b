# Debian's zlib and libpng are older than those that twotri fetches, and take TARGET_OS_MAC for the Mac OS before X.
foreach(library twotri_zlib twotri_png)
  target_compile_options(${library} PRIVATE -fno-define-target-os-macros)
endforeach()
