// Tables of figures, printed as text, Markdown or JSON. A row is a JSON object whose keys head the columns.
#ifndef TWOTRI_BENCH_REPORT_H
#define TWOTRI_BENCH_REPORT_H

#include "options.h"

#include <jansson.h>

struct report {
    enum format format;
    json_t *root;
};

/// Takes `facts`, an object that says what was measured on.
struct report report_open(enum format format, json_t *facts);
/// Takes `title` and `rows`. A table without rows is left out.
void report_table(struct report *report, json_t *title, json_t *rows);
void report_close(struct report *report);

/// Appends a row and returns it, to be filled with set_cell().
json_t *add_row(json_t *rows);
void set_cell(json_t *row, const char *column, json_t *value);
/// Null for what is not a number.
json_t *number_cell(double number);
json_t *mebibytes_cell(size_t bytes);
json_t *count_cell(size_t count);
/// A fraction where that is shorter.
json_t *zoom_cell(double zoom);

#endif
