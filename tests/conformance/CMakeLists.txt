# One program holds the GPU to the CPU; its flags choose the context and the method. See docs/testing.md.
file(GLOB sources CONFIGURE_DEPENDS *.c fixtures/*.c)
list(APPEND sources ${PROJECT_SOURCE_DIR}/src/app/commands/compare/smooth.c)
twotri_add_test_program(conformance SOURCES ${sources} LIBRARIES twotri_test_support)
target_include_directories(test_conformance PRIVATE ${PROJECT_SOURCE_DIR}/src/app)
target_compile_definitions(test_conformance PRIVATE $<$<NOT:$<PLATFORM_ID:Windows,Darwin>>:_POSIX_C_SOURCE=200809L>)

set(TWOTRI_CONFORMANCE_FLAGS "" CACHE STRING "Flags for each conformance run that does not set them itself")

# Each run has a directory of its own, for the pictures that a failure leaves.
function(add_conformance_run name)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_test(NAME conformance_${name} COMMAND test_conformance ${TWOTRI_CONFORMANCE_FLAGS} ${ARGN}
           WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
endfunction()

# Each kind of context and each method gets one whole run, with seeds of its own.
add_conformance_run(core --api core --method auto --sizes driver)
if(APPLE) # It has only core contexts.
  add_conformance_run(lookup --api core --method lookup --first-seed 1000)
  add_conformance_run(pages --api core --method pages --first-seed 2003)
else()
  add_conformance_run(compatibility --api compatibility --method lookup --first-seed 1000)
  add_conformance_run(gles --api gles --method pages --first-seed 2003)
endif()

add_conformance_run(textures_256 --max-texture-size 256 --first-seed 4000 --seeds 2 placement sprites random)
if(UNIX AND NOT APPLE)
  add_conformance_run(softpipe --driver softpipe --first-seed 5000 --seeds 1
                      placement colour sprites random costs capture undefined)
  set_tests_properties(conformance_softpipe PROPERTIES ENVIRONMENT "LIBGL_ALWAYS_SOFTWARE=1;GALLIUM_DRIVER=softpipe")
  # The kind of context that macOS gives, with the extensions of its time.
  add_conformance_run(forward_compatible --api core --first-seed 8000 --seeds 1 placement)
  set_tests_properties(conformance_forward_compatible PROPERTIES ENVIRONMENT
                       "MESA_GL_VERSION_OVERRIDE=4.1FC;MESA_GLSL_VERSION_OVERRIDE=410;MESA_EXTENSION_MAX_YEAR=2010")
endif()

# Other people's maps are not part of the project, so this run is skipped unless TWOTRI_TEST_MAPS names some.
add_conformance_run(real_maps real_maps)
set_tests_properties(conformance_real_maps PROPERTIES SKIP_RETURN_CODE 77)

# `./run test` switches llvmpipe's optimiser off, to save time. These runs have it on, as users do.
set_tests_properties(conformance_textures_256 conformance_real_maps PROPERTIES ENVIRONMENT GALLIVM_PERF=)
