add_test(NAME windows_paths COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-paths $<TARGET_FILE:twotri_app>
         ${PROJECT_SOURCE_DIR}/assets)
add_test(NAME windows_install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-install ${PROJECT_BINARY_DIR}
         ${PROJECT_SOURCE_DIR}/assets/village.tmx)
add_test(NAME windows_conformance COMMAND test_conformance --api core --first-seed 7002 --seeds 2
         ${TWOTRI_SKIPPED_IN_PORTS})
set_tests_properties(windows_conformance PROPERTIES COST 100) # The longest starts first.

# Most of the time for each of their files goes on windows.h.
set_target_properties(twotri_png PROPERTIES UNITY_BUILD ON)
target_precompile_headers(glfw PRIVATE $<TARGET_PROPERTY:glfw,SOURCE_DIR>/internal.h)
