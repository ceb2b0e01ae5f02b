#include "sections/heats.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum { PLOT_WIDTH = 330, PLOT_HEIGHT = 160, PANEL_WIDTH = 400, PANEL_HEIGHT = 215, LEFT = 52, TOP = 76, ACROSS = 2 };

/// Colours that stay apart for readers who are colour-blind.
static const char *const colors[PEER_COUNT] = {"#777777", "#0072B2", "#56B4E9", "#D55E00", "#E69F00", "#CC79A7"};

/// The axes that all panels share, as powers of ten.
struct axes {
    double least_zoom, most_zoom, least_time, most_time;
};

static struct axes find_axes(struct heats heats) {
    struct axes axes = {INFINITY, -INFINITY, INFINITY, -INFINITY};
    for (size_t i = 0; i < heats.count; i++) {
        axes.least_zoom = fmin(axes.least_zoom, log10(heats.items[i].zoom) - 0.05);
        axes.most_zoom = fmax(axes.most_zoom, log10(heats.items[i].zoom) + 0.05);
        for (int peer = 0; peer < PEER_COUNT; peer++) {
            double power = floor(log10(fmax(heats.items[i].times[peer], 1e-4)));
            axes.least_time = isnan(heats.items[i].times[peer]) ? axes.least_time : fmin(axes.least_time, power);
            axes.most_time = fmax(axes.most_time, power + 1);
        }
    }
    return axes;
}

static double x_of(struct axes axes, double zoom) {
    return PLOT_WIDTH * (log10(zoom) - axes.least_zoom) / (axes.most_zoom - axes.least_zoom);
}

static double y_of(struct axes axes, double time) {
    return PLOT_HEIGHT * (axes.most_time - log10(time)) / (axes.most_time - axes.least_time);
}

static void draw_grid(FILE *file, struct axes axes, struct heats panel) {
    for (int power = (int)axes.least_time; power <= (int)axes.most_time; power++) {
        double y = y_of(axes, pow(10, power));
        fprintf(file, "<path d='M0 %.1fH%d' stroke='#ddd'/><text x='-6' y='%.1f' text-anchor='end'>%g</text>\n", y,
                PLOT_WIDTH, y + 4, pow(10, power));
    }
    for (size_t i = 0; i < panel.count; i++) {
        json_t *label = zoom_cell(panel.items[i].zoom);
        fprintf(file, "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>\n", x_of(axes, panel.items[i].zoom),
                PLOT_HEIGHT + 16, json_string_value(label));
        json_decref(label);
    }
}

static void draw_panel(FILE *file, struct axes axes, struct heats panel, size_t place) {
    fprintf(file, "<g transform='translate(%zu %zu)'>\n<text y='-10' font-weight='bold'>%s, %s</text>\n",
            LEFT + place % ACROSS * PANEL_WIDTH, TOP + place / ACROSS * PANEL_HEIGHT, panel.items->title,
            panel.items->turn == 0 ? "unturned" : "turned");
    draw_grid(file, axes, panel);
    for (int peer = PEER_COUNT - 1; peer >= 0; peer--) {
        fprintf(file, "<polyline fill='none' stroke='%s' stroke-width='2' marker-start='url(#p%d)' ", colors[peer],
                peer);
        fprintf(file, "marker-mid='url(#p%d)' marker-end='url(#p%d)' points='", peer, peer);
        for (const struct heat *heat = panel.items; heat < panel.items + panel.count; heat++) {
            if (heat->times[peer] > 0) {
                fprintf(file, "%.1f,%.1f ", x_of(axes, heat->zoom), y_of(axes, heat->times[peer]));
            }
        }
        fputs("'/>\n", file);
    }
    fputs("</g>\n", file);
}

static void draw_legend(FILE *file) {
    fputs("<text x='16' y='20' font-size='14' font-weight='bold'>Milliseconds a frame against zoom; lower is better"
          "</text>\n",
          file);
    for (int peer = 0; peer < PEER_COUNT; peer++) {
        int x = 16 + peer * 110;
        fprintf(file, "<marker id='p%d' overflow='visible'><circle r='1.4' fill='%s'/></marker>\n", peer, colors[peer]);
        fprintf(file, "<path d='M%d 36h18' stroke='%s' stroke-width='3'/><text x='%d' y='40'>%s</text>\n", x,
                colors[peer], x + 24, peers[peer]->name);
    }
}

/// The heats of one map and turn follow each other.
static struct heats panel_from(struct heats heats, size_t first) {
    struct heats panel = {heats.items + first, 0};
    while (first + panel.count < heats.count && panel.items[panel.count].map == panel.items->map &&
           panel.items[panel.count].turn == panel.items->turn) {
        panel.count++;
    }
    return panel;
}

void write_chart(const char *path, struct heats heats) {
    struct axes axes = find_axes(heats);
    if (!isfinite(axes.least_time)) {
        DIE("%s: the chart needs a race on a made-up map", path);
    }
    size_t count = 0;
    for (size_t first = 0; first < heats.count; first += panel_from(heats, first).count) {
        count++;
    }
    FILE *file = fopen(path, "w");
    if (!file) {
        DIE("%s: %s", path, strerror(errno));
    }
    fprintf(file,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%zu' font-family='sans-serif' font-size='12'>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n",
            ACROSS * PANEL_WIDTH + 16, (count + ACROSS - 1) / ACROSS * PANEL_HEIGHT + 48);
    draw_legend(file);
    for (size_t i = 0, first = 0; i < count; i++, first += panel_from(heats, first).count) {
        draw_panel(file, axes, panel_from(heats, first), i);
    }
    fputs("</svg>\n", file);
    if (fclose(file) != 0) {
        DIE("%s: %s", path, strerror(errno));
    }
}
