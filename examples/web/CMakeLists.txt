# index.html and zoom.js, which holds the code and the map, so the page also opens from the disk.
set(assets ${CMAKE_CURRENT_SOURCE_DIR}/../../assets)
add_executable(example_web zoom.c)
set_target_properties(example_web PROPERTIES OUTPUT_NAME zoom)
target_link_libraries(example_web PRIVATE twotri::twotri)
target_link_options(example_web PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSINGLE_FILE
                    "SHELL:--embed-file \"${assets}/island.png@island.png\""
                    "SHELL:--embed-file \"${assets}/terrain.png@terrain.png\"")
configure_file(index.html index.html COPYONLY)
