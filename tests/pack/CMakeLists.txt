set(insides ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/shaders)

twotri_add_test(pack SOURCES test_pack.c LIBRARIES twotri::core)
target_include_directories(test_pack PRIVATE ${insides})

if(TWOTRI_DESKTOP_TESTS)
  twotri_add_test_program(shaders SOURCES write_shaders.c LIBRARIES twotri::core)
  target_include_directories(test_shaders PRIVATE ${insides})
  add_test(NAME shaders COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/shaders.sh $<TARGET_FILE:test_shaders>
                                ${TWOTRI_GLSLANGVALIDATOR_PROGRAM} ${TWOTRI_SPIRV_CROSS_PROGRAM})
endif()
