#include "chart.h"

#include "must.h"

#include <errno.h>
#include <math.h>
#include <string.h>

FILE *chart_open(const char *path, int width, int height, const char *title) {
    FILE *file = fopen(path, "w");
    if (!file) {
        DIE("%s: %s", path, strerror(errno));
    }
    fprintf(file,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>\n"
            "<rect width='100%%' height='100%%' fill='white'/>\n"
            "<text x='16' y='20' font-size='14' font-weight='bold'>%s</text>\n",
            width, height, title);
    return file;
}

void chart_close(FILE *file, const char *path) {
    fputs("</svg>\n", file);
    if (fclose(file) != 0) {
        DIE("%s: %s", path, strerror(errno));
    }
}

/// The axis runs between two powers of 2.
static int power_below(double time) {
    return (int)floor(log2(fmax(time, 1e-4)));
}

static double y_of(const struct plot *plot, double time) {
    int top = power_below(plot->most) + 1;
    return plot->box.y + plot->box.height * (top - log2(fmax(time, 1e-4))) / (top - power_below(plot->least));
}

void plot_axis(const struct plot *plot, const char *title) {
    twotri_rect box = plot->box;
    fprintf(plot->file, "<text x='%g' y='%g' font-weight='bold'>%s</text>\n", box.x, box.y - 10, title);
    for (int power = power_below(plot->least); power <= power_below(plot->most) + 1; power++) {
        double y = y_of(plot, exp2(power));
        fprintf(plot->file,
                "<path d='M%g %.1fh%g' stroke='#ddd'/><text x='%g' y='%.1f' text-anchor='end'>%.*g</text>\n", box.x, y,
                box.width, box.x - 6, y + 4, power < 0 ? 2 : 6, exp2(power));
    }
}

void plot_label(const struct plot *plot, double across, int line, const char *text) {
    fprintf(plot->file, "<text x='%.1f' y='%g' text-anchor='middle'>%s</text>\n",
            plot->box.x + across * plot->box.width, plot->box.y + plot->box.height + 16 + line * 14, text);
}

void plot_line(const struct plot *plot, const char *color, const twotri_point *points, size_t count) {
    fprintf(plot->file, "<polyline fill='none' stroke='%s' stroke-width='1.8' stroke-linejoin='round' points='", color);
    for (size_t i = 0; i < count; i++) {
        fprintf(plot->file, "%.1f,%.1f ", plot->box.x + points[i].x * plot->box.width, y_of(plot, points[i].y));
    }
    fputs("'/>\n", plot->file);
}
