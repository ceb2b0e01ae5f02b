# twotri_bench. SDL2 is optional: without it, its two peers are named as absent.
find_package(SDL2 2.0.18 CONFIG QUIET)

file(GLOB sources CONFIGURE_DEPENDS *.c peers/*.c sections/*.c)
list(FILTER sources EXCLUDE REGEX "sdl\\.c$")
add_executable(twotri_bench ${sources} $<IF:$<TARGET_EXISTS:SDL2::SDL2>,peers/sdl.c,peers/no_sdl.c>)
twotri_configure(twotri_bench)
target_include_directories(twotri_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(twotri_bench PRIVATE "TWOTRI_PROGRAM=\"$<TARGET_FILE:twotri_app>\""
                                                "TWOTRI_ASSETS=\"${PROJECT_SOURCE_DIR}/assets\""
                                                $<$<NOT:$<PLATFORM_ID:Windows,Darwin>>:_POSIX_C_SOURCE=200809L>)
target_link_libraries(twotri_bench PRIVATE twotri::twotri twotri_context twotri_glad twotri::jansson
                                           $<TARGET_NAME_IF_EXISTS:SDL2::SDL2> $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
if(NOT CMAKE_CROSSCOMPILING) # The check with clang-cl compiles the benchmark, and cannot link the program.
  add_dependencies(twotri_bench twotri_app)
endif()

# These judge no time. They fail if a peer's picture differs or a section cannot run.
if(TWOTRI_TESTS)
  set(small --size 160x96 --max-side 64)
  add_test(NAME bench_peers_draw_the_same_picture
           COMMAND twotri_bench ${small} --frames 20 --sections real,sprites,made-up --sprites 300
                   --race-chart ${CMAKE_CURRENT_BINARY_DIR}/race.svg)
  add_test(NAME bench_sections_run
           COMMAND twotri_bench ${small} --frames 2 --sections smooth,live,game,size,scaling,files --json
                   --game-chart ${CMAKE_CURRENT_BINARY_DIR}/game.svg)
endif()
