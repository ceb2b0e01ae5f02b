foreach(route fetched_shared added_static core_alone installed packages)
  add_test(NAME packaging_${route} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${route} ${PROJECT_BINARY_DIR})
  set_tests_properties(packaging_${route} PROPERTIES LABELS packaging ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endforeach()
# Both install from this build.
set_tests_properties(packaging_installed packaging_packages PROPERTIES RESOURCE_LOCK installation)

add_test(NAME packaging_run_script COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-run)
add_test(NAME packaging_fetch COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-fetch)

add_custom_target(single_file_for_tests ALL)
add_dependencies(single_file_for_tests twotri_single_file)
set_tests_properties(packaging_run_script packaging_fetch PROPERTIES LABELS packaging)
if(TWOTRI_EGL AND TWOTRI_EGL_LIBRARY)
  add_test(NAME packaging_single_file COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/single_file/check ${TWOTRI_SINGLE_FILE_DIR}
           $<TARGET_FILE:twotri::core> $<TARGET_FILE:twotri_context> ${TWOTRI_EGL_LIBRARY} -pthread)
  set_tests_properties(packaging_single_file PROPERTIES LABELS packaging)
endif()
