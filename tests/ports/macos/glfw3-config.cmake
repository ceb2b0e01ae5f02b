# GLFW itself needs Apple's Cocoa to compile. This is its header, and a stub that lists its functions for the linker,
# as Apple's SDK has for each system library.
set(include ${TWOTRI_FETCH_FROM}/glfw/include)
file(STRINGS ${include}/GLFW/glfw3.h functions REGEX "^GLFWAPI ")
list(TRANSFORM functions REPLACE "^.*[ *](glfw[A-Za-z]+)\\(.*" "_\\1")
list(FILTER functions INCLUDE REGEX "^_glfw")
list(JOIN functions ", " functions)
file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/libglfw.tbd @ONLY CONTENT [[
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: '/opt/homebrew/lib/libglfw.3.dylib'
exports:
  - targets: [ arm64-macos ]
    symbols: [ @functions@ ]
...
]])
add_library(glfw INTERFACE IMPORTED)
target_include_directories(glfw INTERFACE ${include})
target_link_directories(glfw INTERFACE ${CMAKE_BINARY_DIR})
target_link_libraries(glfw INTERFACE -lglfw)
