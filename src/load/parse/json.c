#include "load/parse/json.h"

#include "load/parse/json_outline.h"
#include "load/state/memory.h"

#include <jansson.h>

struct converter {
    struct load *load;
    struct arena *arena;
    const struct json_outline *outline; ///< NULL where the text is whole.
};

static struct node *convert(const struct converter *to, json_t *value, const char *name);

static void convert_children(const struct converter *to, json_t *value, const struct node **tail) {
    void *member = json_object_iter(value);
    for (size_t i = 0; member || i < json_array_size(value); i++) {
        struct node *child = member ? convert(to, json_object_iter_value(member), json_object_iter_key(member))
                                    : convert(to, json_array_get(value, i), "");
        if (!child) {
            return;
        }
        *tail = child;
        tail = &child->next;
        member = json_object_iter_next(value, member);
    }
}

static struct node *convert(const struct converter *to, json_t *value, const char *name) {
    const char *kept_name = *name ? tti_arena_copy(to->load, to->arena, name, strlen(name)) : "";
    struct node *node = tti_arena_new(to->load, to->arena, 1, sizeof *node);
    if (!node) {
        return NULL;
    }
    node->name = kept_name;
    if (json_is_string(value)) {
        node->kind = NODE_TEXT;
        node->text = tti_arena_copy(to->load, to->arena, json_string_value(value), json_string_length(value));
    } else if (json_is_integer(value)) {
        node->kind = NODE_INTEGER;
        node->integer = json_integer_value(value);
    } else if (json_is_real(value)) {
        node->kind = NODE_REAL;
        node->real = json_real_value(value);
    } else if (json_is_boolean(value)) {
        node->kind = NODE_BOOL;
        node->integer = json_is_true(value);
    } else if (json_is_array(value) && to->outline && tti_json_names_large_list(name, strlen(name))) {
        double number = json_number_value(json_array_get(value, 0));
        node->kind = NODE_LIST_TEXT;
        node->text =
            number >= 0 && number < (double)to->outline->lists.count ? to->outline->lists.items[(size_t)number] : "";
    } else if (!json_is_null(value)) {
        node->kind = json_is_array(value) ? NODE_ARRAY : NODE_OBJECT;
        convert_children(to, value, &node->child);
    }
    return node;
}

/// `*size` becomes the number of bytes read. A known line in `load->place` is taken as the text's first.
static const struct node *parse(const struct converter *to, const char *text, size_t *size, size_t flags) {
    struct load *load = to->load;
    json_error_t problem;
    json_t *value = json_loadb(text, *size, flags | JSON_ALLOW_NUL, &problem);
    if (!value && json_error_code(&problem) == json_error_numeric_overflow) {
        // A large float property may be written without a point.
        value = json_loadb(text, *size, flags | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &problem);
    }
    if (!value) {
        enum json_error_code code = json_error_code(&problem);
        bool cut = code == json_error_premature_end_of_input && to->outline;
        load->place.line += load->place.line && problem.line > 0 ? (uint32_t)problem.line - 1 : 0;
        (void)(code == json_error_out_of_memory || !problem.text[0]
                   ? OUT_OF_MEMORY(load)
                   : BROKEN(load, "broken JSON: %s", cut ? "the file ends too early" : problem.text));
        return NULL;
    }
    *size = (size_t)problem.position;
    const struct node *root = convert(to, value, "");
    json_decref(value);
    return load->failed ? NULL : root;
}

const struct node *tti_json_parse(struct load *load, struct arena *arena, const char *text, size_t size) {
    struct json_outline outline = {0};
    const struct node *root = NULL;
    if (tti_json_outline(load, arena, text, size, &outline)) {
        root = parse(&(struct converter){load, arena, &outline}, outline.text.items, &outline.text.count, 0);
    }
    heap_free(&load->heap, outline.text.items);
    heap_free(&load->heap, outline.lists.items);
    return root;
}

void tti_json_each(struct load *load, const struct node *list, bool keep,
                   void (*visit)(void *user, const struct node *item), void *user) {
    const char *at = skip_spaces(list->text);
    const char *end = at + strlen(at);
    for (bool more = at < end; more && !load->failed;) {
        struct arena scratch = {.heap = &load->heap};
        size_t size = (size_t)(end - at);
        const struct node *item = parse(&(struct converter){load, keep ? &load->arena : &scratch, NULL}, at, &size,
                                        JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK);
        if (item) {
            visit(user, item);
            at = skip_spaces(at + size);
            more = at < end && (*at++ == ',' || BROKEN(load, "broken JSON: a comma is missing in %s", list->name));
        }
        tti_arena_free(&scratch);
    }
}
