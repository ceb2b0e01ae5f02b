// From a map's file to a PNG, against Tiled's own rasterizer. Both are timed as whole processes.
#include "sections/sections.h"
#include "system.h"
#include "timing.h"

static void run_words(void *words, int frame) {
    (void)frame;
    if (!run_program(words)) {
        DIE("%s failed", *(const char **)words);
    }
}

static struct runner program_runner(const char **words) {
    bool present = run_program((const char *[]){words[0], "--version", NULL});
    if (!present) {
        fprintf(stderr, "twotri_bench: %s is left out: it could not be run\n", words[0]);
    }
    return (struct runner){.frame = present ? run_words : NULL, .state = (void *)words, .own_context = true};
}

void files_section(struct bench *bench) {
    use_shader_caches(true);
    // The town takes seconds, which is too long for a quick trial.
    const char *name = side_for(bench, 192) < 192 ? "town/inn.tmx" : "town/town.tmx";
    struct path map = join_path(bench->options.assets, name);
    struct path directory = scratch_create();
    struct path out = join_path(directory.text, "picture.png");
    struct runner runners[] = {
        program_runner((const char *[]){bench->options.program, "render", map.text, out.text, NULL}),
        program_runner((const char *[]){"tmxrasterizer", map.text, out.text, NULL})};
    // Other processes do not show on the other clocks.
    struct bench by_wall = *bench;
    by_wall.options.clock = WALL_CLOCK;
    measure(&by_wall, 2, runners, COUNT(runners));
    remove(out.text);
    scratch_remove(&directory);

    json_t *rows = json_array();
    json_t *row = add_row(rows);
    set_cell(row, "map", json_string(name));
    set_cell(row, "twotri render", number_cell(runners[0].timing.mean));
    set_cell(row, "tmxrasterizer", number_cell(runners[1].timing.mean));
    set_cell(row, "tmxrasterizer/twotri", number_cell(runners[1].timing.mean / runners[0].timing.mean));
    report_table(&bench->report, json_string("From a file to a PNG: ms"), rows);
}
