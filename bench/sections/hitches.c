// The frame times of the scripted game. It is played once, since it is first times that hitch.
#include "chart.h"
#include "game.h"
#include "sections/sections.h"
#include "timing.h"

#include <math.h>
#include <string.h>

struct played_frame {
    const struct moment *moment;
    double time;
    bool is_door;
    size_t links, images_read, bytes_uploaded;
};

struct recording {
    struct played_frame *frames;
    size_t count;
    size_t starts[MOMENT_COUNT + 1];
    double prepare_time;
};

static struct recording play(const struct bench *bench) {
    struct game game;
    game_open(&game, bench);
    struct recording recording = {.prepare_time =
                                      time_frame(bench, &(struct runner){.frame = game_prepare, .state = &game}, 0)};
    for (int i = 0; i < MOMENT_COUNT; i++) {
        game.moment = &script[i];
        for (game.step = 0; game.step < script[i].frames; game.step++) {
            size_t links = programs_linked();
            game.images_read = game.bytes_uploaded = 0;
            double time = time_frame(bench, &(struct runner){.frame = game_play, .state = &game}, (int)recording.count);
            recording.frames = grown(recording.frames, recording.count, sizeof *recording.frames);
            recording.frames[recording.count++] = (struct played_frame){
                game.moment,        time, script[i].door && game.step == 0, programs_linked() - links, game.images_read,
                game.bytes_uploaded};
        }
        recording.starts[i + 1] = recording.count;
    }
    game_close(&game);
    return recording;
}

/// Adds a row for the frames of the moments with that name, or for all frames if it is NULL. A door's own frame is
/// taken only if `door`, and is then taken alone.
static struct timing add_frames(json_t *rows, const struct recording *recording, const char *name, bool door,
                                double games_median) {
    double *times = zeroed(recording->count, sizeof *times);
    size_t count = 0;
    struct played_frame sum = {0};
    for (const struct played_frame *frame = recording->frames; frame < recording->frames + recording->count; frame++) {
        if (!name || (strcmp(frame->moment->name, name) == 0 && frame->is_door == door)) {
            times[count++] = frame->time;
            sum.links += frame->links;
            sum.images_read += frame->images_read;
            sum.bytes_uploaded += frame->bytes_uploaded;
        }
    }
    struct timing timing = summarize(times, count);
    free(times);
    json_t *row = add_row(rows);
    set_cell(row, "moment", json_string(name ? name : "the whole game"));
    set_cell(row, "frames", count_cell(count));
    set_cell(row, "median", number_cell(timing.median));
    set_cell(row, "worst", number_cell(timing.worst));
    set_cell(row, "p99/median", number_cell(count > 1 ? timing.p99 / timing.median : NAN));
    set_cell(row, "worst/game's median", number_cell(timing.worst / (name ? games_median : timing.median)));
    set_cell(row, "programs linked", count_cell(sum.links));
    set_cell(row, "images read", count_cell(sum.images_read));
    set_cell(row, "KiB uploaded", number_cell((double)sum.bytes_uploaded / 1024));
    return timing;
}

static void write_game_chart(const char *path, const struct recording *recording) {
    FILE *file = chart_open(path, 816, 290, "Milliseconds for each frame of the scripted game");
    struct plot plot = {file, {52, 40, 748, 200}, INFINITY, 0};
    twotri_point *points = zeroed(recording->count, sizeof *points);
    for (size_t i = 0; i < recording->count; i++) {
        points[i] = (twotri_point){(double)i / (double)recording->count, recording->frames[i].time};
        plot.least = fmin(plot.least, points[i].y);
        plot.most = fmax(plot.most, points[i].y);
    }
    for (int i = 0; i < MOMENT_COUNT; i++) {
        double first = (double)recording->starts[i] / (double)recording->count;
        double end = (double)recording->starts[i + 1] / (double)recording->count;
        if (i % 2) {
            fprintf(file, "<rect x='%.1f' y='%g' width='%.1f' height='%g' fill='#f2f2f2'/>\n",
                    plot.box.x + first * plot.box.width, plot.box.y, (end - first) * plot.box.width, plot.box.height);
        }
        plot_label(&plot, (first + end) / 2, i % 2, script[i].name);
    }
    plot_axis(&plot, "");
    plot_line(&plot, "#0072B2", points, recording->count);
    chart_close(file, path);
    free(points);
}

void game_section(struct bench *bench) {
    struct recording recording = play(bench);
    json_t *rows = json_array();
    double median = add_frames(rows, &recording, NULL, false, NAN).median;
    for (int i = 0; i < MOMENT_COUNT; i++) {
        if (i == 0 || strcmp(script[i].name, script[0].name) != 0) {
            add_frames(rows, &recording, script[i].name, script[i].door, median);
        }
    }
    json_t *row = add_row(rows);
    set_cell(row, "moment", json_string("prepare, before it"));
    set_cell(row, "worst", number_cell(recording.prepare_time));
    set_cell(row, "worst/game's median", number_cell(recording.prepare_time / median));
    report_table(&bench->report, json_string("A scripted game, with the driver's shader cache off: ms"), rows);
    if (bench->options.game_chart) {
        write_game_chart(bench->options.game_chart, &recording);
    }
    free(recording.frames);
}
