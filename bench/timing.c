#include "timing.h"

#include <math.h>
#include <time.h>

const struct pace usual_pace = {.frames = 3, .patience = 700};

struct samples {
    double *times, *gpu_times;
    size_t count;
    double spent;
};

double wall_milliseconds(void) {
    struct timespec now = {0};
#ifdef _MSC_VER
    timespec_get(&now, TIME_UTC);
#else
    clock_gettime(CLOCK_MONOTONIC, &now);
#endif
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double read_clock(enum clock kind) {
    return kind == CPU_CLOCK ? (double)clock() * 1e3 / CLOCKS_PER_SEC : wall_milliseconds();
}

static void take_sample(const struct bench *bench, const struct runner *runner, int number, struct samples *samples) {
    const GladGLContext *gl = &bench->stage.gl;
    enum clock kind = bench->options.clock;
    bool finished = !runner->off_stage && !runner->call_only;
    GLuint timer = finished ? bench->stage.timer : 0;
    if (runner->before) {
        runner->before(runner->state);
    }
    if (timer) {
        gl->BeginQuery(GL_TIME_ELAPSED, timer);
    }
    double start = read_clock(kind);
    runner->frame(runner->state, number);
    if (timer) {
        gl->EndQuery(GL_TIME_ELAPSED);
    }
    if (finished) {
        gl->Finish();
    }
    double time = read_clock(kind) - start;
    if (runner->after) {
        runner->after(runner->state);
    }
    gl->Finish();
    GLuint64 nanoseconds = 0;
    if (timer) {
        gl->GetQueryObjectui64v(timer, GL_QUERY_RESULT, &nanoseconds);
    }
    samples->gpu_times[samples->count] = (double)nanoseconds / 1e6;
    samples->times[samples->count++] = kind == GPU_CLOCK && timer ? (double)nanoseconds / 1e6 : time;
    samples->spent += time;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quantile(const double *sorted, size_t count, double share) {
    double place = share * (double)(count - 1);
    double low = sorted[(size_t)place];
    return low + (sorted[(size_t)ceil(place)] - low) * (place - floor(place));
}

static struct timing summarize(struct samples *samples) {
    size_t count = samples->count;
    if (!count) {
        return (struct timing){NAN, NAN, NAN, NAN, 0};
    }
    double *times = samples->times;
    qsort(times, count, sizeof *times, compare_doubles);
    qsort(samples->gpu_times, count, sizeof *times, compare_doubles);
    double median = quantile(times, count, 0.5);
    double gpu = quantile(samples->gpu_times, count, 0.5);
    return (struct timing){.median = median,
                           .p99 = quantile(times, count, 0.99),
                           .spread = (quantile(times, count, 0.75) - quantile(times, count, 0.25)) / 2 / median,
                           .gpu = gpu > 0 ? gpu : NAN,
                           .frames = count};
}

static void run_round(const struct bench *bench, struct pace pace, int round, const struct runner *runner,
                      struct samples *samples) {
    double patience = pace.patience * (bench->options.full ? 4 : 1);
    if (!runner->frame || (!bench->options.rounds && round >= 2 && samples->spent > patience)) {
        return;
    }
    // Slow frames are steady enough alone.
    double enough = samples->spent + patience / 4;
    for (int frame = 1; frame <= pace.frames && samples->spent < enough; frame++) {
        take_sample(bench, runner, round * pace.frames + frame, samples);
    }
}

void measure_at(const struct bench *bench, struct pace pace, struct runner *runners, size_t count) {
    int rounds = bench->options.rounds ? bench->options.rounds : bench->options.full ? 15 : 7;
    struct samples *samples = zeroed(count, sizeof *samples);
    for (size_t i = 0; i < count; i++) {
        samples[i].times = zeroed((size_t)rounds * (size_t)pace.frames, sizeof(double));
        samples[i].gpu_times = zeroed((size_t)rounds * (size_t)pace.frames, sizeof(double));
        if (runners[i].frame && !runners[i].warm) {
            take_sample(bench, &runners[i], 0, &samples[i]);
            samples[i].count = 0;
            samples[i].spent = 0;
        }
    }
    for (int round = 0; round < rounds; round++) {
        for (size_t turn = 0; turn < count; turn++) {
            size_t i = (turn + (size_t)round) % count;
            run_round(bench, pace, round, &runners[i], &samples[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        runners[i].timing = summarize(&samples[i]);
        free(samples[i].times);
        free(samples[i].gpu_times);
    }
    free(samples);
}

void measure(const struct bench *bench, struct runner *runners, size_t count) {
    measure_at(bench, usual_pace, runners, count);
}

json_t *timing_cell(struct timing timing) {
    if (!timing.frames) {
        return json_null();
    }
    return json_pack("{s:o, s:o, s:o, s:o}", "median_ms", number_cell(timing.median), "spread",
                     number_cell(timing.spread), "timer_query_ms", number_cell(timing.gpu), "frames",
                     count_cell(timing.frames));
}
