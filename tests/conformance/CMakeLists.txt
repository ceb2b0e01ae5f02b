# One program holds the GPU to the CPU; its flags choose the context. See docs/testing.md.
file(GLOB sources CONFIGURE_DEPENDS *.c fixtures/*.c)
twotri_add_test_program(conformance SOURCES ${sources} LIBRARIES twotri_test_support)

# Each run has a directory of its own, for the pictures that a failure leaves.
function(add_conformance_run name)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_test(NAME conformance_${name} COMMAND test_conformance ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
endfunction()

add_conformance_run(core --api core)
add_conformance_run(compatibility --api compatibility --first-seed 1000)
add_conformance_run(gles --api gles --first-seed 2000)
add_conformance_run(textures_2048 --api gles --max-texture-size 2048 --first-seed 3000)
add_conformance_run(textures_256 --max-texture-size 256 --first-seed 4000 --seeds 3 placement colour sprites random)

if(UNIX AND NOT APPLE)
  add_conformance_run(softpipe --driver softpipe --first-seed 5000 --seeds 1 placement colour sprites random)
  set_tests_properties(conformance_softpipe PROPERTIES ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;GALLIUM_DRIVER=softpipe")
endif()

# Other people's maps are not part of the project, so this run is skipped unless TWOTRI_TEST_MAPS names some.
add_conformance_run(real_maps real_maps)
set_tests_properties(conformance_real_maps PROPERTIES SKIP_RETURN_CODE 77)
