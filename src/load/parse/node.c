#include "load/parse/node.h"

#include "base/numbers.h"
#include "load/parse/value.h"
#include "load/state/memory.h"
#include "load/state/notes.h"

#include <inttypes.h>

const struct node *tti_node_find(const struct node *node, const char *name) {
    for (const struct node *child = node ? node->child : NULL; child; child = child->next) {
        if (same(child->name, name)) {
            return child->kind == NODE_NULL ? NULL : child;
        }
    }
    return NULL;
}

size_t tti_node_child_count(const struct node *node) {
    size_t count = 0;
    for (const struct node *child = node ? node->child : NULL; child; child = child->next) {
        count++;
    }
    return count;
}

static void wrong(struct load *load, const struct node *member, const char *expected) {
    load->place.line = member->line;
    if (member->kind == NODE_TEXT) {
        (void)BROKEN(load, "%s is \"%.40s\", but must be %s", member->name, member->text, expected);
    } else if (member->kind == NODE_INTEGER) {
        (void)BROKEN(load, "%s is %" PRId64 ", but must be %s", member->name, member->integer, expected);
    } else {
        (void)BROKEN(load, "%s must be %s", member->name, expected);
    }
}

static const struct node *element_from(const struct node *node, const char *name) {
    while (node && (node->kind != NODE_ELEMENT || !same(node->name, name))) {
        node = node->next;
    }
    return node;
}

const struct node *tti_node_first(struct load *load, const struct node *node, const char *xml_name,
                                  const char *json_name) {
    if (node && node->kind == NODE_ELEMENT) {
        return element_from(node->child, xml_name);
    }
    const struct node *list = tti_node_find(node, json_name);
    if (!list) {
        return NULL;
    }
    bool valid = list->kind == NODE_ARRAY || list->kind == NODE_OBJECT;
    for (const struct node *item = list->child; item; item = item->next) {
        valid = valid && item->kind == NODE_OBJECT;
    }
    if (!valid) {
        wrong(load, list, "a list of objects");
    }
    return valid ? list->child : NULL;
}

const struct node *tti_node_next(const struct node *item) {
    return item->kind == NODE_ELEMENT ? element_from(item->next, item->name) : item->next;
}

size_t tti_node_length(const struct node *item) {
    size_t length = 0;
    for (; item; item = tti_node_next(item)) {
        length++;
    }
    return length;
}

/// An unknown element that shares an attribute's name is not that attribute.
static const struct node *find_value(const struct node *node, const char *name) {
    const struct node *value = tti_node_find(node, name);
    return value && value->kind != NODE_ELEMENT ? value : NULL;
}

const char *tti_node_text(struct load *load, const struct node *node, const char *name) {
    const struct node *value = find_value(node, name);
    if (!value || value->kind == NODE_TEXT) {
        return value ? value->text : "";
    }
    char *text = NULL;
    if (value->kind == NODE_INTEGER) {
        text = tti_format(load, "%" PRId64, value->integer);
    } else if (value->kind == NODE_REAL) {
        text = tti_format(load, "%.15g", value->real);
    } else if (value->kind == NODE_BOOL) {
        return value->integer ? "true" : "false";
    } else {
        wrong(load, value, "text");
    }
    char *comma = text ? strchr(text, ',') : NULL; // From the host's locale.
    if (comma) {
        *comma = '.';
    }
    return text ? text : "";
}

/// Other tools write an empty attribute for a number that they do not have.
static const struct node *find_filled(const struct node *node, const char *name) {
    const struct node *value = find_value(node, name);
    return value && (value->kind != NODE_TEXT || *value->text) ? value : NULL;
}

double tti_node_real(struct load *load, const struct node *node, const char *name, double fallback) {
    const struct node *value = find_filled(node, name);
    double real = fallback;
    if (value && !tti_value_real(value, &real)) {
        wrong(load, value, "a finite number");
        return fallback;
    }
    return real;
}

double tti_node_fraction(struct load *load, const struct node *node, const char *name, double fallback) {
    double real = tti_node_real(load, node, name, fallback);
    return real < 0 ? 0 : real > 1 ? 1 : real;
}

int64_t tti_node_integer(struct load *load, const struct node *node, const char *name, int64_t fallback, int64_t min,
                         int64_t max) {
    const struct node *value = find_filled(node, name);
    int64_t integer = fallback;
    if (value && (!tti_value_integer(value, &integer) || integer < min || integer > max)) {
        char expected[80];
        (void)snprintf(expected, sizeof expected, "a whole number from %" PRId64 " to %" PRId64, min, max);
        wrong(load, value, expected);
        return fallback;
    }
    return integer;
}

int32_t tti_node_int32(struct load *load, const struct node *node, const char *name, int32_t min, int32_t max) {
    if (min > 0 && !find_filled(node, name)) {
        (void)BROKEN(load, "%s is missing", name);
    }
    const struct node *value = min > 0 ? NULL : find_filled(node, name);
    double real = 0;
    if (value && value->kind != NODE_INTEGER && tti_value_real(value, &real) && real != floor(real) && real >= min &&
        real <= max) {
        int32_t whole = value->kind == NODE_REAL ? (int32_t)round_half_up(real) : 0;
        tti_warn(load, "%s is not a whole number, and is taken as %ld, as Tiled takes it", name, (long)whole);
        return whole;
    }
    return (int32_t)tti_node_integer(load, node, name, min > 0 ? min : 0, min, max);
}

bool tti_node_flag(struct load *load, const struct node *node, const char *name, bool fallback) {
    const struct node *value = find_filled(node, name);
    bool flag = fallback;
    if (value && !tti_value_flag(value, &flag)) {
        wrong(load, value, "true or false");
    }
    return flag;
}

size_t tti_node_choice(struct load *load, const struct node *node, const char *name, const char *const *choices,
                       size_t count) {
    const char *text = tti_node_text(load, node, name);
    size_t index = 0;
    while (*text && index < count && !same(text, choices[index])) {
        index++;
    }
    return index;
}

void tti_node_reals(struct load *load, const struct node *node, const char *name, double *values, size_t count) {
    const struct node *list = find_value(node, name);
    const struct node *item = list ? list->child : NULL;
    for (size_t i = 0; list && i < count; i++, item = item->next) {
        if (!item || !tti_value_real(item, &values[i])) {
            (void)BROKEN(load, "%s must be a list of %zu numbers", name, count);
            return;
        }
    }
}
