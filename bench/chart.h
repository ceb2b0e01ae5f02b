// SVG charts of milliseconds on a logarithmic axis. Text is written as it is given, so it must hold no markup.
#ifndef TWOTRI_BENCH_CHART_H
#define TWOTRI_BENCH_CHART_H

#include <stdio.h>
#include <twotri.h>

struct plot {
    FILE *file;
    twotri_rect box;
    double least, most; ///< The times that it must hold.
};

FILE *chart_open(const char *path, int width, int height, const char *title);
void chart_close(FILE *file, const char *path);

void plot_axis(const struct plot *plot, const char *title);
/// Here and below, `across` runs from 0 at the plot's left to 1 at its right.
void plot_label(const struct plot *plot, double across, int line, const char *text);
/// Each point has `across` for x and a time for y.
void plot_line(const struct plot *plot, const char *color, const twotri_point *points, size_t count);

#endif
