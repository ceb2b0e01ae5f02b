#include "sections/results.h"

#include "chart.h"

#include <math.h>

struct series {
    const struct result *items;
    size_t count;
};

static struct series series_from(const struct bench *bench, size_t first) {
    struct series series = {bench->results + first, 1};
    while (first + series.count < bench->result_count && !series.items[series.count].starts_series) {
        series.count++;
    }
    return series;
}

static double speed_of(const struct result *result) {
    return result->times[MESH] / result->times[TWOTRI];
}

static void set_mean_and_worst(json_t *row, struct series series, bool only_real) {
    double logarithms = 0;
    double worst = INFINITY;
    int count = 0;
    for (const struct result *result = series.items; result < series.items + series.count; result++) {
        if (isfinite(speed_of(result)) && (result->real_map_alone || !only_real)) {
            logarithms += log(speed_of(result));
            worst = fmin(worst, speed_of(result));
            count++;
        }
    }
    set_cell(row, "geometric mean", number_cell(count ? exp(logarithms / count) : NAN));
    set_cell(row, "worst", number_cell(worst));
}

void report_summary(struct bench *bench) {
    json_t *rows = json_array();
    int real_maps = 0;
    for (size_t first = 0; first < bench->result_count; first += series_from(bench, first).count) {
        struct series series = series_from(bench, first);
        if (!isfinite(speed_of(series.items))) {
            continue;
        }
        real_maps += series.items->real_map_alone;
        json_t *row = add_row(rows);
        set_cell(row, "map", json_string(series.items->title));
        set_mean_and_worst(row, series, false);
        for (size_t i = 0; i < series.count; i++) {
            json_t *zoom = zoom_cell(series.items[i].zoom);
            char column[32];
            snprintf(column, sizeof column, "zoom %s", json_string_value(zoom));
            set_cell(row, column, number_cell(speed_of(&series.items[i])));
            json_decref(zoom);
        }
    }
    if (real_maps > 1) {
        json_t *row = must_have(json_pack("{s:s}", "map", "all real maps"));
        set_mean_and_worst(row, (struct series){bench->results, bench->result_count}, true);
        json_array_insert_new(rows, 0, row);
    }
    report_table(&bench->report, json_string("Summary: twotri's speed against the mesh; below 1, the mesh wins"), rows);
}

enum { PLOT_WIDTH = 330, PLOT_HEIGHT = 160, STEP_ACROSS = 400, STEP_DOWN = 215, LEFT = 52, TOP = 76, COLUMNS = 2 };

/// Colours that stay apart for readers who are colour-blind.
static const char *const colors[PEER_COUNT] = {"#777777", "#0072B2", "#009E73", "#56B4E9",
                                               "#D55E00", "#E69F00", "#CC79A7"};

static void plot_series(FILE *file, struct series series, int place) {
    int row = place / COLUMNS;
    struct plot plot = {
        file, {LEFT + place % COLUMNS * STEP_ACROSS, TOP + row * STEP_DOWN, PLOT_WIDTH, PLOT_HEIGHT}, INFINITY, 0};
    double across[MAX_NUMBERS];
    for (size_t i = 0; i < series.count; i++) {
        json_t *zoom = zoom_cell(series.items[i].zoom);
        across[i] = (double)i / (double)(series.count - 1);
        plot_label(&plot, across[i], 0, json_string_value(zoom));
        json_decref(zoom);
        for (int peer = 0; peer < PEER_COUNT; peer++) {
            plot.least = fmin(plot.least, series.items[i].times[peer]);
            plot.most = fmax(plot.most, series.items[i].times[peer]);
        }
    }
    plot.least = fmin(plot.least, plot.most);
    plot_axis(&plot, series.items->title);
    for (int peer = PEER_COUNT - 1; peer >= 0; peer--) {
        twotri_point points[MAX_NUMBERS];
        size_t count = 0;
        for (size_t i = 0; i < series.count; i++) {
            points[count] = (twotri_point){across[i], series.items[i].times[peer]};
            count += isfinite(points[count].y) ? 1 : 0;
        }
        plot_line(&plot, colors[peer], points, count);
    }
}

static bool is_plotted(const struct bench *bench, size_t first) {
    const struct result *result = &bench->results[first];
    return result->starts_series && result->turn == bench->results->turn && series_from(bench, first).count > 1;
}

void write_race_chart(const struct bench *bench) {
    const char *path = bench->options.race_chart;
    int count = 0;
    for (size_t i = 0; i < bench->result_count; i++) {
        count += is_plotted(bench, i);
    }
    if (!count) {
        DIE("%s: the chart needs a race at two zooms or more", path);
    }
    FILE *file = chart_open(path, COLUMNS * STEP_ACROSS + 16, (count + COLUMNS - 1) / COLUMNS * STEP_DOWN + 48,
                            "Milliseconds a frame at each zoom; lower is better");
    for (int peer = 0; peer < PEER_COUNT; peer++) {
        fprintf(file, "<path d='M%d 36h18' stroke='%s' stroke-width='3'/><text x='%d' y='40'>%s</text>\n",
                16 + peer * 100, colors[peer], 40 + peer * 100, peers[peer]->name);
    }
    int place = 0;
    for (size_t i = 0; i < bench->result_count; i++) {
        if (is_plotted(bench, i)) {
            plot_series(file, series_from(bench, i), place++);
        }
    }
    chart_close(file, path);
}
