# What the test programs share. Include its headers as "support/NAME.h".
add_subdirectory(gl_counter)
file(GLOB sources CONFIGURE_DEPENDS *.c strict/*.c)
add_library(twotri_test_support STATIC ${sources})
twotri_configure(twotri_test_support)
target_include_directories(twotri_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(twotri_test_support SYSTEM PUBLIC $<TARGET_PROPERTY:twotri_glad,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(twotri_test_support PUBLIC twotri::reference twotri::twotri twotri_context twotri_gl_counter
                                                 twotri::cmocka PRIVATE twotri_glad)
