# In a browser the tests get their context from here.
add_library(twotri_context STATIC context_webgl.c)
twotri_configure(twotri_context)
target_include_directories(twotri_context PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(twotri_context PUBLIC twotri::core)
target_link_options(twotri_context INTERFACE -sMAX_WEBGL_VERSION=2)

# The libraries are built for size here, but no package holds this one.
target_compile_options(twotri_reference PRIVATE -O2)

# The tests of maps need no GL, and Node starts much faster than a browser.
get_directory_property(map_tests DIRECTORY ${PROJECT_SOURCE_DIR}/tests/map BUILDSYSTEM_TARGETS)
set_target_properties(${map_tests} PROPERTIES CROSSCOMPILING_EMULATOR node)

add_test(NAME web_conformance COMMAND test_conformance --api gles --first-seed 6001 --seeds 1 ${TWOTRI_SKIPPED_IN_PORTS})
set_tests_properties(web_conformance PROPERTIES COST 100) # The longest starts first.

add_subdirectory(${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/examples)
twotri_configure(example_web)
target_link_options(example_web PRIVATE -O1) # Shrinking it would take longer than its test.
twotri_add_test_program(judge_page SOURCES judge_page.c LIBRARIES twotri_test_support)
target_link_options(test_judge_page PRIVATE -sNODERAWFS)
add_test(NAME web_page COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-page $<TARGET_FILE_DIR:example_web>/index.html
         $<TARGET_FILE:test_judge_page> ${PROJECT_SOURCE_DIR}/assets)
