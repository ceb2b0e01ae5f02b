// One tree for XML and JSON, so that one reader serves both of the formats of Tiled.
//
// The attributes and children of an element, and the members of an object, are all its child nodes. The lists that
// make a file large never become nodes: `<tile gid>` elements reach the reader as CSV text, and JSON lists of cells or
// tiles as a NODE_LIST_TEXT.
#ifndef TWOTRI_LOAD_PARSE_TREE_H
#define TWOTRI_LOAD_PARSE_TREE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum node_kind {
    NODE_NULL,
    NODE_BOOL,
    NODE_INTEGER,
    NODE_REAL,
    NODE_TEXT,
    NODE_ARRAY,
    NODE_OBJECT,
    NODE_ELEMENT,
    NODE_LIST_TEXT, ///< A JSON list that is not parsed yet: the text between its brackets.
};

struct node {
    const char *name; ///< Empty for an array's item.
    const struct node *child, *next;
    union {
        const char *text; ///< Of NODE_TEXT, NODE_ELEMENT and NODE_LIST_TEXT.
        int64_t integer;  ///< Of NODE_INTEGER and NODE_BOOL.
        double real;
    };
    uint32_t line; ///< 0 in JSON.
    enum node_kind kind;
};

static inline bool node_has_text(const struct node *node) {
    return node->kind == NODE_TEXT || node->kind == NODE_ELEMENT || node->kind == NODE_LIST_TEXT;
}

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
