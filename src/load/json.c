// JSON to the tree, through Jansson. Jansson takes no allocator for one call, so a scan first checks what it would
// need.
#include "load/node.h"

#include <jansson.h>

/// What a token takes in Jansson and in the tree together, rounded up from Jansson 2.14 with a 64-bit malloc.
enum { VALUE_COST = 88, STRING_COST = 56, MEMBER_COST = 48, ARRAY_COST = 96, OBJECT_COST = 192 };
/// However few members a JSON object has, it may become a map's object, which takes this much in all.
enum { LEAST_OBJECT_COST = 1100 };
/// Once quoted, which leaves at most one space for each other character.
enum { LONGEST_RECORD = 512 };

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

/// The same for a list of short objects that hold no objects, and whose strings are plain words.
static size_t records_end(const char *text, size_t start, size_t size) {
    size_t length = 0;
    bool in_record = false;
    bool in_string = false;
    for (size_t at = start + 1; at < size && length < LONGEST_RECORD / 2; at++) {
        char letter = text[at];
        length += !is_space(letter);
        if (letter == '"' && in_record) {
            in_string = !in_string;
        } else if (in_record && (is_digit(letter) || ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'))) {
            continue;
        } else if (!in_string && letter == (in_record ? '}' : '{')) {
            in_record = !in_record;
            length = 0;
        } else if (!in_record && letter == ']') {
            return at;
        } else if (in_string || !(is_space(letter) || (letter && strchr(in_record ? ",:[].+-" : ",", letter)))) {
            break;
        }
    }
    return 0;
}

enum list_kind { OTHER_LIST, CELL_LIST, RECORD_LIST };

/// The lists that make a file large, by their keys.
static enum list_kind list_kind(const char *key, size_t length) {
    if (is_word(key, length, "data") || is_word(key, length, "intGridCsv")) {
        return CELL_LIST;
    }
    return is_word(key, length, "gridTiles") || is_word(key, length, "autoLayerTiles") ? RECORD_LIST : OTHER_LIST;
}

/// Rewrites a list as a string of the same length, with single quotes for double ones. Its line breaks move behind it,
/// so that later lines keep their number.
static void quote_list(char *list, size_t end) {
    size_t length = 1;
    size_t lines = 0;
    for (size_t at = 1; at < end; at++) {
        char letter = list[at];
        lines += letter == '\n';
        if (!is_space(letter)) {
            list[length++] = (char)(letter == '"' ? '\'' : letter);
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

/// Checks depth, layers and memory. If `copy` is given, it also quotes the large lists there.
static bool scan(struct load *load, const char *text, size_t size, char *copy) {
    uint64_t cost = 3 * (uint64_t)size;
    uint64_t least_cost = 0;
    size_t depth = 0;
    size_t layers = 0;
    enum list_kind expected = OTHER_LIST;
    for (size_t at = 0; at < size; at++) {
        char letter = text[at];
        size_t end = letter == '[' && expected ? (expected == CELL_LIST ? cells_end : records_end)(text, at, size) : 0;
        expected = letter == ':' || is_space(letter) ? expected : OTHER_LIST;
        if (end) {
            if (copy) {
                quote_list(copy + at, end - at);
            }
            at = end;
        } else if (letter == '"') {
            end = string_end(text, at, size);
            cost += STRING_COST;
            expected = list_kind(text + at, end - at);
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
    return copy || tti_load_afford(load, cost > least_cost ? cost : least_cost);
}

static struct node *convert(struct load *load, json_t *value, const char *name);

static void convert_children(struct load *load, json_t *value, const struct node **tail) {
    void *member = json_object_iter(value);
    for (size_t i = 0; member || i < json_array_size(value); i++) {
        const char *key = member ? json_object_iter_key(member) : NULL;
        struct node *child = member
                                 ? convert(load, json_object_iter_value(member), tti_load_copy(load, key, strlen(key)))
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
        node->text = tti_load_copy(load, json_string_value(value), json_string_length(value));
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

static void refuse(struct load *load, const json_error_t *problem) {
    enum json_error_code code = json_error_code(problem);
    bool cut = code == json_error_premature_end_of_input;
    (void)(code == json_error_out_of_memory || !problem->text[0]
               ? OUT_OF_MEMORY(load)
               : BROKEN(load, "broken JSON: %s", cut ? "the file ends too early" : problem->text));
}

const struct node *tti_json_parse(struct load *load, const char *text, size_t size, uint32_t first_line) {
    char *copy = scan(load, text, size, NULL) ? tti_load_borrow(load, size, 1) : NULL;
    if (!copy) {
        return NULL;
    }
    scan(load, text, size, memcpy(copy, text, size));
    json_error_t problem;
    json_t *value = json_loadb(copy, size, JSON_ALLOW_NUL, &problem);
    if (!value && json_error_code(&problem) == json_error_numeric_overflow) {
        // A large float property may be written without a point.
        value = json_loadb(copy, size, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &problem);
    }
    heap_free(&load->heap, copy);
    if (!value) {
        load->place.line = problem.line > 0 ? first_line + (uint32_t)problem.line - 1 : 0;
        refuse(load, &problem);
        return NULL;
    }
    const struct node *root = convert(load, value, "");
    json_decref(value);
    return root;
}

size_t tti_records_begin(struct load *load, const struct node *owner, const char *name, struct records *records) {
    const struct node *list = tti_node_find(owner, name);
    bool quoted = list && list->kind == NODE_TEXT;
    records->text = quoted ? list->text : "";
    records->node = quoted ? NULL : tti_node_first(load, owner, "", name);
    size_t count = tti_node_length(records->node);
    for (const char *brace = strchr(records->text, '{'); brace; brace = strchr(brace + 1, '{')) {
        count++;
    }
    if (*records->text && *records->text != '{') {
        (void)BROKEN(load, "%s must be a list of objects", name);
    }
    return count;
}

static const struct node *parse_record(struct load *load, struct records *records) {
    size_t length = strcspn(records->text, "}") + 1;
    const char *after = records->text + length;
    if (length > LONGEST_RECORD || !after[-1] || (*after && strncmp(after, ",{", 2) != 0)) {
        (void)BROKEN(load, "broken JSON: the items of a list must have one comma between them");
        return NULL;
    }
    char plain[LONGEST_RECORD];
    for (size_t i = 0; i < length; i++) {
        plain[i] = (char)(records->text[i] == '\'' ? '"' : records->text[i]);
    }
    records->text = after + (*after == ',');
    json_error_t problem;
    json_t *value = json_loadb(plain, length, 0, &problem);
    if (!value) {
        refuse(load, &problem);
        return NULL;
    }
    struct arena lasting = load->arena;
    load->arena = (struct arena){(char *)records->room, sizeof records->room};
    const struct node *record = convert(load, value, "");
    load->arena = lasting;
    json_decref(value);
    return record;
}

const struct node *tti_records_next(struct load *load, struct records *records) {
    const struct node *record = records->node;
    if (record) {
        records->node = record->next;
    } else if (*records->text && !load->failed) {
        record = parse_record(load, records);
    }
    return load->failed ? NULL : record;
}
