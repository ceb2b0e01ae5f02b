// The benchmark. docs/performance.md gives its method.
#include "sections/results.h"
#include "sections/sections.h"
#include "system.h"

static const struct section {
    const char *name;
    void (*run)(struct bench *bench);
} sections[] = {{"real", real_section},     {"sprites", sprites_section}, {"made-up", made_up_section},
                {"smooth", smooth_section}, {"live", live_section},       {"game", game_section},
                {"size", size_section},     {"scaling", scaling_section}, {"files", files_section}};

static json_t *facts_of(const struct bench *bench) {
    static const char *const clocks[] = {[WALL_CLOCK] = "wall clock, to the end of glFinish",
                                         [CPU_CLOCK] = "CPU time of all threads, to the end of glFinish",
                                         [GPU_CLOCK] = "timer queries where the runner can have one, else wall clock"};
    const GladGLContext *gl = &bench->gpu.gl;
    return must_have(json_pack(
        "{s:s, s:s, s:o, s:s, s:s}", "renderer", gl->GetString(GL_RENDERER), "version", gl->GetString(GL_VERSION),
        "viewport", json_sprintf("%d×%d", bench->gpu.width, bench->gpu.height), "clock", clocks[bench->options.clock],
        "times", "mean (99th percentile); † marks a picture that differs from twotri's"));
}

int main(int argc, char **argv) {
    struct bench bench = {.options = options_parse(argc, argv)};
    // With a cache, the game would compile its shaders only the first time that it is ever played.
    if (is_chosen(bench.options.sections, "game")) {
        use_shader_caches(false);
    }
    gpu_open(&bench.gpu, bench.options.width, bench.options.height);
    if (bench.options.clock == GPU_CLOCK && !bench.gpu.timer) {
        DIE("--clock gpu: this driver has no timer queries");
    }
    bench.report = report_open(bench.options.format, facts_of(&bench));
    for (size_t i = 0; i < COUNT(sections); i++) {
        if (is_chosen(bench.options.sections, sections[i].name)) {
            sections[i].run(&bench);
        }
        GLenum fault = bench.gpu.gl.GetError();
        if (fault != GL_NO_ERROR) {
            DIE("GL error 0x%04X in the section %s", fault, sections[i].name);
        }
    }
    report_summary(&bench);
    report_close(&bench.report);
    gpu_close(&bench.gpu);
    if (bench.options.race_chart) {
        write_race_chart(&bench);
    }
    free(bench.results);
    if (bench.wrong_pictures) {
        DIE("%d of the pictures were wrong", bench.wrong_pictures);
    }
    return 0;
}
