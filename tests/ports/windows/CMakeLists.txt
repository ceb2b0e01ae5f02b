add_test(NAME windows_paths COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-paths $<TARGET_FILE:twotri_app>
         ${PROJECT_SOURCE_DIR}/assets)
