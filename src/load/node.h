// One tree for XML and JSON, so that one reader serves both of Tiled's formats.
//
// An element's attributes and children, and an object's members, are all its child nodes. A list of cells never becomes
// nodes: `<tile gid>` elements and JSON arrays of cells reach the reader as CSV text, at a tenth of the cost.
#ifndef TWOTRI_LOAD_NODE_H
#define TWOTRI_LOAD_NODE_H

#include "load/file.h"

enum node_kind { NODE_NULL, NODE_BOOL, NODE_INTEGER, NODE_REAL, NODE_TEXT, NODE_ARRAY, NODE_OBJECT, NODE_ELEMENT };

struct node {
    const char *name; ///< Empty for an array's item.
    const struct node *child, *next;
    union {
        const char *text; ///< Of NODE_TEXT and NODE_ELEMENT.
        int64_t integer;  ///< Of NODE_INTEGER and NODE_BOOL.
        double real;
    };
    uint32_t line; ///< 0 in JSON.
    enum node_kind kind;
};

/// Parses the file by its content, closes it, and moves `load->place` to it.
const struct node *tti_document_parse(struct load *load, struct file *file);
const struct node *tti_document_open(struct load *load, const char *path);
/// `utf8` overrules the declaration. The text starts on line `first_line`.
const struct node *tti_xml_parse(struct load *load, const char *text, size_t size, bool utf8, uint32_t first_line);
const struct node *tti_json_parse(struct load *load, const char *text, size_t size, uint32_t first_line);

// In all of these `node` may be NULL. A member that is missing or null gives the fallback; one of the wrong type fails
// the load.

const struct node *tti_node_find(const struct node *node, const char *name);
size_t tti_node_count(const struct node *node);
/// The first of the child elements `xml_name`, or of the objects in the member `json_name`.
const struct node *tti_node_first(struct load *load, const struct node *node, const char *xml_name,
                                  const char *json_name);
const struct node *tti_node_next(const struct node *item);
/// The length of the list that starts with `item`.
size_t tti_node_length(const struct node *item);
/// Walks a list until it ends or the load fails.
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared
#define FOR_EACH(item, load, first)                                                                                    \
    for (const struct node *item = (first); (item) && !(load)->failed; (item) = tti_node_next(item))
// NOLINTEND(bugprone-macro-parentheses)

/// Never NULL; the fallback is "".
const char *tti_node_text(struct load *load, const struct node *node, const char *name);
double tti_node_real(struct load *load, const struct node *node, const char *name, double fallback);
/// Clamped to the range from 0 to 1.
double tti_node_fraction(struct load *load, const struct node *node, const char *name, double fallback);
int64_t tti_node_integer(struct load *load, const struct node *node, const char *name, int64_t fallback, int64_t min,
                         int64_t max);
/// The same where the fallback is 0, or `min` if that is above 0: then the member is required.
int32_t tti_node_int32(struct load *load, const struct node *node, const char *name, int32_t min, int32_t max);
bool tti_node_flag(struct load *load, const struct node *node, const char *name, bool fallback);
/// The index of the member's text among `choices`, or `count` if it is none of them. A missing member gives 0.
size_t tti_node_choice(struct load *load, const struct node *node, const char *name, const char *const *choices,
                       size_t count);
/// Reads a JSON array of `count` numbers. If it is missing, `values` stay as they are.
void tti_node_reals(struct load *load, const struct node *node, const char *name, double *values, size_t count);

/// A list of LDtk's tiles. It stays text until it is read, and then only one item at a time is a tree.
struct records {
    const struct node *node;
    const char *text;
    uint64_t room[1024];
};

/// Starts on the JSON member `name`, and returns a bound on the number of its items.
size_t tti_records_begin(struct load *load, const struct node *owner, const char *name, struct records *records);
/// The next item, which lasts until the next call; NULL at the end, or once the load has failed.
const struct node *tti_records_next(struct load *load, struct records *records);

// These convert one value, and are false if they cannot. None depends on the locale.

bool tti_value_real(const struct node *value, double *real);
bool tti_value_integer(const struct node *value, int64_t *integer);
bool tti_value_flag(const struct node *value, bool *flag);
/// Reads a finite number from the start of `*text` and moves past it.
bool tti_parse_real(const char **text, double *real);
/// RGB, RRGGBB or AARRGGBB, with or without a #.
bool tti_parse_color(const char *text, twotri_color *color);

static inline bool is_space(int letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

static inline bool is_digit(int letter) {
    return letter >= '0' && letter <= '9';
}

static inline const char *skip_spaces(const char *text) {
    while (is_space(*text)) {
        text++;
    }
    return text;
}

static inline bool same(const char *a, const char *b) {
    return a[0] == b[0] && strcmp(a, b) == 0;
}

#endif
