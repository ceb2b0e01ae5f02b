// JSON to the tree, through Jansson. Jansson takes no allocator for one call, so a scan first checks what it would
// need.
#include "load/node.h"

#include <jansson.h>

/// What a token takes in Jansson and in the tree together, rounded up from Jansson 2.14 with a 64-bit malloc.
enum { VALUE_COST = 88, STRING_COST = 56, MEMBER_COST = 48, ARRAY_COST = 96, OBJECT_COST = 192 };
/// However few members a JSON object has, it may become a map's object, which takes this much in all.
enum { LEAST_OBJECT_COST = 1100 };

/// The position of the quote that ends the string which starts at `start`; `size` if there is none.
static size_t string_end(const char *text, size_t start, size_t size) {
    size_t at = start + 1;
    while (at < size && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at < size ? at : size;
}

/// `string` has its opening quote.
static bool is_word(const char *string, size_t length, const char *word) {
    return length == strlen(word) + 1 && memcmp(string + 1, word, length - 1) == 0;
}

/// The position of the bracket that ends a list of plain numbers which starts at `start`; 0 if it holds anything else.
static size_t cells_end(const char *text, size_t start, size_t size) {
    size_t at = start + 1;
    while (at < size && (is_digit(text[at]) || text[at] == ',' || is_space(text[at]))) {
        at++;
    }
    return at < size && text[at] == ']' ? at : 0;
}

/// Rewrites a list as a string of the same length. Its line breaks move behind it, so that later lines keep their
/// number.
static void quote_cells(char *list, size_t end) {
    size_t length = 1;
    size_t lines = 0;
    for (size_t at = 1; at < end; at++) {
        char letter = list[at];
        lines += letter == '\n';
        if (!is_space(letter)) {
            list[length++] = letter;
        } else if (letter != '\n' && is_digit(list[length - 1])) {
            list[length++] = ' ';
        } else if (is_digit(list[length - 1]) && is_digit(list[at + 1])) {
            list[length++] = ' ';
            lines--;
        }
    }
    list[0] = list[length] = '"';
    memset(list + length + 1, ' ', end - length);
    memset(list + length + 1, '\n', lines);
}

/// Checks depth, layers and memory. If `copy` is given, it also quotes the lists of cells there.
static bool scan(struct load *load, const char *text, size_t size, char *copy) {
    uint64_t cost = 3 * (uint64_t)size;
    uint64_t least_cost = 0;
    size_t depth = 0;
    size_t layers = 0;
    bool cells_follow = false;
    for (size_t at = 0; at < size; at++) {
        char letter = text[at];
        size_t end = letter == '[' && cells_follow ? cells_end(text, at, size) : 0;
        cells_follow = cells_follow && (letter == ':' || is_space(letter));
        if (end) {
            if (copy) {
                quote_cells(copy + at, end - at);
            }
            at = end;
        } else if (letter == '"') {
            end = string_end(text, at, size);
            cost += STRING_COST;
            cells_follow = is_word(text + at, end - at, "data") || is_word(text + at, end - at, "intGridCsv");
            if (is_word(text + at, end - at, "tilelayer") && ++layers > load->options.limits.layers) {
                return PAST_LIMIT(load, layers, "too many layers"); // Spares parsing the file.
            }
            at = end;
        } else if (letter == '[' || letter == '{') {
            cost += letter == '[' ? VALUE_COST + ARRAY_COST : VALUE_COST + OBJECT_COST;
            least_cost += letter == '{' ? LEAST_OBJECT_COST : 0;
            if (++depth > load->options.limits.nesting) {
                return PAST_LIMIT(load, nesting, "lists and objects lie too deep");
            }
        } else if (letter == ']' || letter == '}') {
            depth -= depth > 0;
        } else if (letter == ',' || letter == ':') {
            cost += letter == ',' ? VALUE_COST : MEMBER_COST;
        }
    }
    return copy || twotri_load_afford(load, cost > least_cost ? cost : least_cost);
}

static struct node *convert(struct load *load, json_t *value, const char *name);

static void convert_children(struct load *load, json_t *value, const struct node **tail) {
    void *member = json_object_iter(value);
    for (size_t i = 0; member || i < json_array_size(value); i++) {
        const char *key = member ? json_object_iter_key(member) : NULL;
        struct node *child =
            member ? convert(load, json_object_iter_value(member), twotri_load_copy(load, key, strlen(key)))
                   : convert(load, json_array_get(value, i), "");
        if (!child) {
            return;
        }
        *tail = child;
        tail = &child->next;
        member = json_object_iter_next(value, member);
    }
}

static struct node *convert(struct load *load, json_t *value, const char *name) {
    struct node *node = NEW(load, 1, struct node);
    if (!node) {
        return NULL;
    }
    node->name = name;
    if (json_is_string(value)) {
        node->kind = NODE_TEXT;
        node->text = twotri_load_copy(load, json_string_value(value), json_string_length(value));
    } else if (json_is_integer(value)) {
        node->kind = NODE_INTEGER;
        node->integer = json_integer_value(value);
    } else if (json_is_real(value)) {
        node->kind = NODE_REAL;
        node->real = json_real_value(value);
    } else if (json_is_boolean(value)) {
        node->kind = NODE_BOOL;
        node->integer = json_is_true(value);
    } else if (!json_is_null(value)) {
        node->kind = json_is_array(value) ? NODE_ARRAY : NODE_OBJECT;
        convert_children(load, value, &node->child);
    }
    return node;
}

const struct node *twotri_json_parse(struct load *load, const char *text, size_t size, uint32_t first_line) {
    char *copy = scan(load, text, size, NULL) ? twotri_load_borrow(load, size, 1) : NULL;
    if (!copy) {
        return NULL;
    }
    scan(load, text, size, memcpy(copy, text, size));
    json_error_t problem;
    json_t *value = json_loadb(copy, size, JSON_ALLOW_NUL, &problem);
    heap_free(&load->heap, copy);
    if (!value) {
        enum json_error_code code = json_error_code(&problem);
        bool cut = code == json_error_premature_end_of_input;
        load->place.line = problem.line > 0 ? first_line + (uint32_t)problem.line - 1 : 0;
        (void)(code == json_error_out_of_memory || !problem.text[0]
                   ? OUT_OF_MEMORY(load)
                   : BROKEN(load, "broken JSON: %s", cut ? "the file ends too early" : problem.text));
        return NULL;
    }
    const struct node *root = convert(load, value, "");
    json_decref(value);
    return root;
}
