// The command line.
#ifndef TWOTRI_BENCH_OPTIONS_H
#define TWOTRI_BENCH_OPTIONS_H

#include <twotri.h>

enum clock { WALL_CLOCK, CPU_CLOCK, GPU_CLOCK };
enum format { FORMAT_TEXT, FORMAT_MARKDOWN, FORMAT_JSON };
enum { MAX_NUMBERS = 32 };

struct numbers {
    double items[MAX_NUMBERS];
    size_t count;
};

struct options {
    const char *sections, *maps, *peers;  ///< Names between commas; NULL for the usual ones.
    struct numbers zooms, turns, sprites; ///< Empty for each section's own.
    char **files;
    int file_count;
    int32_t width, height;
    int32_t max_side;
    int32_t frames; ///< 0 for each case's own.
    enum clock clock;
    enum format format;
    const char *race_chart, *game_chart;
    const char *assets, *program;
};

/// Exits on --help and on wrong usage.
struct options options_parse(int argc, char **argv);
bool is_chosen(const char *list, const char *name);
struct numbers numbers_or(struct numbers given, struct numbers otherwise);

#endif
