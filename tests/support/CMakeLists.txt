# What the test programs share. Include its headers as "support/NAME.h".
add_library(twotri_test_support STATIC check.c counting_allocator.c gpu.c picture.c random.c)
twotri_configure(twotri_test_support)
target_include_directories(twotri_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(twotri_test_support SYSTEM PUBLIC $<TARGET_PROPERTY:twotri_glad,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(twotri_test_support PUBLIC twotri::reference twotri::twotri twotri_context
                                                 PkgConfig::CMOCKA PRIVATE twotri_glad)
