// From a file to a picture: against Tiled's own rasterizer, and the first smooth frame against loading.
#include "scratch.h"
#include "sections/sections.h"

struct files {
    struct bench *bench;
    struct scratch scratch;
    json_t *rows, *targets, *absent;
    // What the frame functions make, and `forget` destroys:
    twotri_map *map;
    twotri_renderer *renderer;
    twotri_scene *scene;
    const twotri_map *loaded;
};

static void forget(void *state) {
    struct files *self = state;
    twotri_scene_destroy(self->scene);
    twotri_renderer_destroy(self->renderer);
    twotri_map_destroy(self->map);
    self->scene = NULL;
    self->renderer = NULL;
    self->map = NULL;
}

static void load(void *state, int frame) {
    (void)frame;
    struct files *self = state;
    twotri_error error;
    self->map = twotri_map_load(self->scratch.map, NULL, &error);
    must(self->map, &error);
}

/// All but the GL context is made afresh, the shaders too.
static void load_and_draw(void *state, int frame) {
    struct files *self = state;
    twotri_error error;
    load(self, frame);
    self->renderer = stage_renderer(&self->bench->stage);
    self->scene = twotri_scene_create(self->renderer, self->map, &error);
    must(self->scene, &error);
    draw_view(self->scene, view_of(&self->bench->stage, self->map, 0.0625, 0));
}

static void draw_first_smooth_frame(void *state, int frame) {
    (void)frame;
    struct files *self = state;
    self->scene = stage_scene(&self->bench->stage, self->loaded, (twotri_scene_options){0});
    draw_view(self->scene, view_of_whole(&self->bench->stage, self->loaded, TWOTRI_FILTER_SMOOTH));
}

static void run_words(void *words, int frame) {
    (void)frame;
    if (!run_program(words)) {
        DIE("%s failed", *(const char **)words);
    }
}

static bool is_present(struct files *files, const char *program) {
    bool present = run_program((const char *[]){program, "--version", NULL});
    if (!present) {
        json_array_append_new(files->absent, json_pack("{s:s, s:s}", "program", program, "why", "it could not be run"));
    }
    return present;
}

static struct runner program_runner(bool present, const char **words) {
    return (struct runner){
        .frame = present ? run_words : NULL, .state = (void *)words, .warm = true, .off_stage = true};
}

/// Child processes do not show on the other clocks.
static void measure_by_wall(const struct files *files, struct runner *runners, size_t count) {
    struct bench by_wall = *files->bench;
    by_wall.options.clock = WALL_CLOCK;
    measure_at(&by_wall, (struct pace){.frames = 1, .patience = 1000}, runners, count);
}

static void time_against_tiled(struct files *files) {
    const char *program = files->bench->options.program;
    const char *map = files->scratch.map;
    const char *out = files->scratch.picture;
    bool have_tiled = is_present(files, "tmxrasterizer");
    bool have_program = is_present(files, program);

    int32_t side = side_for(files->bench, 1024);
    scratch_write_map(&files->scratch, side, 4);
    struct runner far[] = {
        program_runner(have_tiled, (const char *[]){"tmxrasterizer", "--scale", "0.0625", map, out, NULL}),
        program_runner(have_program, (const char *[]){program, "render", map, out, "--zoom", "0.0625", NULL}),
        {.frame = load_and_draw, .after = forget, .state = files, .warm = true}};
    measure_by_wall(files, far, COUNT(far));
    double first = add_pair(files->rows, json_sprintf("file to first frame: %d², 4 zlib layers, zoom 1/16", side),
                            &far[2], json_string("tmxrasterizer --scale 0.0625"), &far[0]);
    double renders[2];
    renders[0] = add_pair(files->rows, json_string("twotri render --zoom 0.0625 of that map"), &far[1],
                          json_string("the same"), &far[0]);

    side = side_for(files->bench, 1024) / 4;
    scratch_write_map(&files->scratch, side, 4);
    struct runner close[] = {program_runner(have_tiled, (const char *[]){"tmxrasterizer", map, out, NULL}),
                             program_runner(have_program, (const char *[]){program, "render", map, out, NULL})};
    measure_by_wall(files, close, COUNT(close));
    renders[1] = add_pair(files->rows, json_sprintf("twotri render to a PNG of %d² pixels", side * 16), &close[1],
                          json_string("tmxrasterizer"), &close[0]);
    add_single_target(files->targets, "file to first frame against tmxrasterizer", AT_MOST, 1, first);
    add_target(files->targets, (struct target){"twotri render against tmxrasterizer", AT_MOST, 1}, renders, 2);
}

static void time_first_smooth_frame(struct files *files) {
    int32_t side = side_for(files->bench, 4096);
    scratch_write_map(&files->scratch, side, 1);
    load(files, 0);
    twotri_map *loaded = files->map;
    files->loaded = loaded;
    files->map = NULL;
    struct runner runners[] = {{.frame = draw_first_smooth_frame, .after = forget, .state = files},
                               {.frame = load, .after = forget, .state = files, .warm = true, .off_stage = true}};
    measure_at(files->bench, (struct pace){.frames = 1, .patience = 1000}, runners, COUNT(runners));
    double ratio = add_pair(files->rows, json_sprintf("first smooth frame of all %d² cells", side), &runners[0],
                            json_string("loading them from zlib"), &runners[1]);
    add_single_target(files->targets, "first smooth frame against loading", AT_MOST, 1, ratio);
    twotri_map_destroy(loaded);
}

void files_section(struct bench *bench) {
    struct files files = {.bench = bench, .rows = json_array(), .targets = json_array(), .absent = json_array()};
    scratch_open(&files.scratch);
    time_against_tiled(&files);
    time_first_smooth_frame(&files);
    scratch_close(&files.scratch);
    report_table(&bench->report, json_string("From a file to a picture"), files.rows);
    report_table(&bench->report, json_string("Absent programs"), files.absent);
    report_table(&bench->report, json_string("Targets for files"), files.targets);
}
