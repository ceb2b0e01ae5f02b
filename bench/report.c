#include "report.h"

#include "must.h"

#include <math.h>
#include <string.h>

enum { MAX_COLUMNS = 16, CELL_SIZE = 160 };

struct column {
    char name[CELL_SIZE];
    int width;
    bool numeric;
};

json_t *add_row(json_t *rows) {
    json_t *row = must_have(json_object());
    json_array_append_new(rows, row);
    return row;
}

void set_cell(json_t *row, const char *column, json_t *value) {
    json_object_set_new(row, column, value);
}

json_t *number_cell(double number) {
    return isfinite(number) ? json_real(number) : json_null();
}

json_t *mebibytes_cell(size_t bytes) {
    return json_real((double)bytes / (1 << 20));
}

json_t *count_cell(size_t count) {
    return json_integer((json_int_t)count);
}

json_t *zoom_cell(double zoom) {
    double inverse = round(1 / zoom);
    return zoom < 1 && fabs(inverse * zoom - 1) < 1e-9 ? json_sprintf("1/%g", inverse) : json_sprintf("%g", zoom);
}

/// Three significant digits, without an exponent.
static int decimals(double number) {
    return number == 0 || number >= 99.95 ? 0 : number >= 9.995 ? 1 : number >= 0.09995 ? 2 : 3;
}

static void format_cell(const json_t *cell, char text[CELL_SIZE]) {
    if (json_is_string(cell)) {
        snprintf(text, CELL_SIZE, "%s", json_string_value(cell));
    } else if (json_is_number(cell)) {
        double number = json_number_value(cell);
        snprintf(text, CELL_SIZE, "%.*f", json_is_integer(cell) ? 0 : decimals(number), number);
    } else if (json_is_object(cell)) {
        double mean = json_number_value(json_object_get(cell, "mean_ms"));
        double slow = json_number_value(json_object_get(cell, "p99_ms"));
        const char *mark = json_is_false(json_object_get(cell, "same_picture")) ? "†" : "";
        snprintf(text, CELL_SIZE, "%s%.*f (%.*f)", mark, decimals(mean), mean, decimals(slow), slow);
    } else {
        snprintf(text, CELL_SIZE, "-");
    }
}

static int width_of(const char *text) {
    int width = 0;
    for (; *text; text++) {
        width += (*text & 0xC0) != 0x80;
    }
    return width;
}

static size_t find_columns(json_t *rows, struct column columns[MAX_COLUMNS]) {
    size_t count = 0;
    json_t *all = must_have(json_object());
    for (size_t i = 0; i < json_array_size(rows); i++) {
        json_object_update_missing(all, json_array_get(rows, i));
    }
    for (void *key = json_object_iter(all); key && count < MAX_COLUMNS; key = json_object_iter_next(all, key)) {
        struct column column = {0};
        snprintf(column.name, sizeof column.name, "%s", json_object_iter_key(key));
        column.width = width_of(column.name);
        for (size_t i = 0; i < json_array_size(rows); i++) {
            char text[CELL_SIZE];
            const json_t *cell = json_object_get(json_array_get(rows, i), column.name);
            format_cell(cell, text);
            column.width = width_of(text) > column.width ? width_of(text) : column.width;
            column.numeric |= !json_is_string(cell);
        }
        columns[count++] = column;
    }
    json_decref(all);
    return count;
}

/// A NULL `row` stands for the headings.
static void print_row(enum format format, const struct column *columns, size_t count, const json_t *row) {
    for (size_t i = 0; i < count; i++) {
        char value[CELL_SIZE];
        format_cell(json_object_get(row, columns[i].name), value);
        const char *text = row ? value : columns[i].name;
        int padding = columns[i].width - width_of(text);
        if (format == FORMAT_MARKDOWN) {
            printf("| %s %s", text, i + 1 == count ? "|" : "");
        } else if (columns[i].numeric) {
            printf("  %*s%s", padding, "", text);
        } else {
            printf("  %s%*s", text, i + 1 == count ? 0 : padding, "");
        }
    }
    putchar('\n');
}

static void print_table(enum format format, const char *title, json_t *rows) {
    struct column columns[MAX_COLUMNS] = {0};
    size_t count = find_columns(rows, columns);
    printf(format == FORMAT_MARKDOWN ? "\n### %s\n\n" : "\n%s\n", title);
    print_row(format, columns, count, NULL);
    for (size_t i = 0; format == FORMAT_MARKDOWN && i < count; i++) {
        printf("|%s%s", columns[i].numeric ? "--:" : "---", i + 1 == count ? "|\n" : "");
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        print_row(format, columns, count, json_array_get(rows, i));
    }
    fflush(stdout);
}

struct report report_open(enum format format, json_t *facts) {
    for (void *key = json_object_iter(facts); key && format != FORMAT_JSON; key = json_object_iter_next(facts, key)) {
        char text[CELL_SIZE];
        format_cell(json_object_iter_value(key), text);
        printf("%s%s: %s\n", format == FORMAT_MARKDOWN ? "- " : "", json_object_iter_key(key), text);
    }
    fflush(stdout);
    json_object_set_new(facts, "tables", json_array());
    return (struct report){format, facts};
}

void report_table(struct report *report, json_t *title, json_t *rows) {
    json_t *table = must_have(json_pack("{s:o, s:o}", "title", title, "rows", rows));
    if (json_array_size(rows)) {
        json_array_append(json_object_get(report->root, "tables"), table);
        if (report->format != FORMAT_JSON) {
            print_table(report->format, json_string_value(title), rows);
        }
    }
    json_decref(table);
}

void report_close(struct report *report) {
    if (report->format == FORMAT_JSON) {
        json_dumpf(report->root, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(5));
        putchar('\n');
    }
    json_decref(report->root);
}
