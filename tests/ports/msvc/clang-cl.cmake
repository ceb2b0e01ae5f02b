# The toolchain file for clang-cl, which takes MSVC's flags and follows its rules. Microsoft's headers and libraries are
# not free to copy, so MinGW's headers for the same C library stand in, and nothing is linked.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
execute_process(COMMAND clang -print-prog-name=clang-cl OUTPUT_VARIABLE compiler OUTPUT_STRIP_TRAILING_WHITESPACE)
set(CMAKE_C_COMPILER ${compiler})
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# MinGW has these POSIX headers, and MSVC does not.
set(headers ${CMAKE_BINARY_DIR}/msvc-headers)
foreach(header dirent.h getopt.h libgen.h pthread.h sched.h strings.h sys/param.h sys/time.h unistd.h)
  file(CONFIGURE OUTPUT ${headers}/${header} CONTENT "#error MSVC has no <${header}>\n")
endforeach()
# MinGW's _setjmp is a macro with an argument more than Microsoft's, which Clang's <intrin.h> declares.
file(CONFIGURE OUTPUT ${headers}/setjmp.h CONTENT [[
#include_next <setjmp.h>
#undef _setjmp
#undef setjmp
int __cdecl _setjmp(jmp_buf);
#define setjmp _setjmp
]])
file(CONFIGURE OUTPUT ${headers}/_mingw.h CONTENT "#include_next <_mingw.h>\n#undef __forceinline // A keyword here.\n")

# MinGW's headers need __GNUC__. What our code does without it is compiled in without_gnu.inc.
set(CMAKE_C_FLAGS_INIT "-Xclang -fgnuc-version=12 -D_UCRT /imsvc ${headers} /imsvc /usr/x86_64-w64-mingw32/include")

set(CMAKE_FIND_ROOT_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
