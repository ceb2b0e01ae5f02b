#include "timing.h"

#include <math.h>
#include <time.h>

enum { LONGEST_TURN = 8 };

/// What a runner has had so far.
struct tally {
    size_t count;
    double spent;
};

static double read_clock(enum clock kind) {
    if (kind == CPU_CLOCK) {
        return (double)clock() * 1e3 / CLOCKS_PER_SEC;
    }
    struct timespec now = {0};
#ifdef _MSC_VER
    timespec_get(&now, TIME_UTC);
#else
    clock_gettime(CLOCK_MONOTONIC, &now);
#endif
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double time_frame(const struct bench *bench, const struct runner *runner, int number) {
    const GladGLContext *gl = &bench->gpu.gl;
    enum clock kind = bench->options.clock;
    bool queried = kind == GPU_CLOCK && !runner->own_context;
    gl->Finish();
    if (runner->before) {
        runner->before(runner->state, number);
    }
    if (queried) {
        gl->BeginQuery(GL_TIME_ELAPSED, bench->gpu.timer);
    }
    double start = read_clock(kind);
    runner->frame(runner->state, number);
    if (queried) {
        gl->EndQuery(GL_TIME_ELAPSED);
    }
    if (!runner->own_context) {
        gl->Finish();
    }
    double time = read_clock(kind) - start;
    if (queried) {
        GLuint64 nanoseconds = 0;
        gl->GetQueryObjectui64v(bench->gpu.timer, GL_QUERY_RESULT, &nanoseconds);
        time = (double)nanoseconds / 1e6;
    }
    if (runner->after) {
        runner->after(runner->state);
    }
    return time;
}

static int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quantile(const double *sorted, size_t count, double share) {
    double place = share * (double)(count - 1);
    double low = sorted[(size_t)place];
    return low + (sorted[(size_t)ceil(place)] - low) * (place - floor(place));
}

struct timing summarize(double *times, size_t count) {
    if (!count) {
        return (struct timing){NAN, NAN, NAN, NAN, 0};
    }
    qsort(times, count, sizeof *times, compare_doubles);
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += times[i];
    }
    return (struct timing){sum / (double)count, quantile(times, count, 0.5), quantile(times, count, 0.99),
                           times[count - 1], count};
}

static void take_turn(const struct bench *bench, const struct runner *runner, int first, int last, struct tally *tally,
                      double *times) {
    for (int frame = first; runner->frame && frame <= last; frame++) {
        if (runner->allowance == 0 || tally->count < 2 || tally->spent < runner->allowance * last) {
            times[tally->count] = time_frame(bench, runner, frame);
            tally->spent += times[tally->count++];
        }
    }
}

int measure(const struct bench *bench, int frames, struct runner *runners, size_t count) {
    frames = bench->options.frames ? bench->options.frames : frames;
    struct tally *tallies = zeroed(count, sizeof *tallies);
    double *times = zeroed(count * (size_t)frames, sizeof *times);
    for (size_t i = 0; i < count; i++) {
        if (runners[i].frame) {
            time_frame(bench, &runners[i], 0);
        }
    }
    int turn = frames < 4 * LONGEST_TURN ? (frames + 3) / 4 : LONGEST_TURN;
    for (int done = 0; done < frames; done += turn) {
        for (size_t place = 0; place < count; place++) {
            size_t i = (place + (size_t)(done / turn)) % count;
            take_turn(bench, &runners[i], done + 1, done + turn < frames ? done + turn : frames, &tallies[i],
                      times + i * (size_t)frames);
        }
    }
    for (size_t i = 0; i < count; i++) {
        runners[i].timing = summarize(times + i * (size_t)frames, tallies[i].count);
    }
    free(tallies);
    free(times);
    return frames;
}

json_t *timing_cell(struct timing timing) {
    if (!timing.frames) {
        return json_null();
    }
    return json_pack("{s:o, s:o, s:o, s:o}", "mean_ms", number_cell(timing.mean), "median_ms",
                     number_cell(timing.median), "p99_ms", number_cell(timing.p99), "frames",
                     count_cell(timing.frames));
}
