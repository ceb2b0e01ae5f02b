# The program that draws the files in assets/, and the target `redraw_assets`, which runs it there.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(draw_assets ${sources})
twotri_configure(draw_assets)
target_include_directories(draw_assets SYSTEM PRIVATE ${TWOTRI_STB_INCLUDE_DIR})
# Fused multiply-adds round differently, and would move a pixel here and there.
target_compile_options(draw_assets PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)
target_link_libraries(draw_assets PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:m>)

add_custom_target(redraw_assets COMMAND draw_assets WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/..)
