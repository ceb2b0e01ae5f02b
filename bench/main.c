// The benchmark. docs/performance.md gives its method.
#include "sections/sections.h"

static const struct section {
    const char *name;
    void (*run)(struct bench *bench);
} sections[] = {{"race", race_section},     {"size", size_section},   {"live", live_section},
                {"smooth", smooth_section}, {"large", large_section}, {"files", files_section}};

static json_t *facts_of(const struct bench *bench) {
    static const char *const clocks[] = {[WALL_CLOCK] = "wall clock, to the end of glFinish",
                                         [CPU_CLOCK] = "CPU time of all threads, to the end of glFinish",
                                         [GPU_CLOCK] = "timer queries where the runner can have one, else wall clock"};
    const GladGLContext *gl = &bench->stage.gl;
    return must_have(json_pack("{s:s, s:s, s:o, s:s, s:s}", "renderer", gl->GetString(GL_RENDERER), "version",
                               gl->GetString(GL_VERSION), "viewport",
                               json_sprintf("%d×%d", bench->stage.width, bench->stage.height), "clock",
                               clocks[bench->options.clock], "times",
                               "median ± half the interquartile range; † marks a picture that differs from twotri's"));
}

int main(int argc, char **argv) {
    struct bench bench = {.options = options_parse(argc, argv)};
    stage_open(&bench.stage, bench.options.width, bench.options.height);
    if (bench.options.clock == GPU_CLOCK && !bench.stage.timer) {
        DIE("--clock gpu: this driver has no timer queries");
    }
    bench.report = report_open(bench.options.format, facts_of(&bench));
    for (size_t i = 0; i < COUNT(sections); i++) {
        if (is_chosen(bench.options.sections, sections[i].name)) {
            sections[i].run(&bench);
        }
        GLenum fault = bench.stage.gl.GetError();
        if (fault != GL_NO_ERROR) {
            DIE("GL error 0x%04X in the section %s", fault, sections[i].name);
        }
    }
    report_close(&bench.report);
    stage_close(&bench.stage);
    return 0;
}
