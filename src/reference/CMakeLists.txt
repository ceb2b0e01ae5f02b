# twotri::reference: the CPU painter and the comparison. Users link it too, so it is built even when the tests are not.
twotri_add_library(twotri_reference reference allowance.c blend.c canvas.c compare.c gather.c grid.c list.c magnify.c
                   painter.c quad.c shape.c smooth.c tile.c)
# A program may take some of these files from twotri::twotri, which has them too, and only the rest from here.
set_target_properties(twotri_reference PROPERTIES UNITY_BUILD OFF)
target_link_libraries(twotri_reference PUBLIC twotri_core PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
