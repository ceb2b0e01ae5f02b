foreach(route fetched_shared added_static core_alone installed packages)
  add_test(NAME packaging_${route} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${route} ${PROJECT_BINARY_DIR})
  set_tests_properties(packaging_${route} PROPERTIES LABELS packaging ENVIRONMENT "CMAKE_GENERATOR=${CMAKE_GENERATOR}")
endforeach()
# Both install from this build.
set_tests_properties(packaging_installed packaging_packages PROPERTIES RESOURCE_LOCK installation)

add_test(NAME packaging_run_script COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-run)
set_tests_properties(packaging_run_script PROPERTIES LABELS packaging)
