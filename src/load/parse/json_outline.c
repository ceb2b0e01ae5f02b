#include "load/parse/json_outline.h"

#include "load/parse/tree.h"

/// What a token takes in Jansson and in the tree together, rounded up from Jansson 2.14 with a 64-bit malloc.
static const uint16_t token_costs[256] = {[','] = 88, ['"'] = 56, [':'] = 48, ['['] = 88 + 96, ['{'] = 88 + 192};

struct scan {
    struct load *load;
    const char *at, *end;
    size_t depth;
    uint64_t cost;
};

bool tti_json_names_large_list(const char *key, size_t length) {
    static const char *const keys[] = {"data", "intGridCsv", "gridTiles", "autoLayerTiles"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (length == strlen(keys[i]) && memcmp(key, keys[i], length) == 0) {
            return true;
        }
    }
    return false;
}

/// Moves past one string or one other character, and returns its first.
static inline char advance(struct scan *scan) {
    char letter = *scan->at++;
    scan->cost += token_costs[(uint8_t)letter];
    if (letter == '"') {
        while (scan->at < scan->end && *scan->at++ != '"') {
            scan->at += scan->at[-1] == '\\' && scan->at < scan->end;
        }
    } else if (letter == ']' || letter == '}') {
        scan->depth -= scan->depth > 0;
    } else if ((letter == '[' || letter == '{') && ++scan->depth > scan->load->options.limits.nesting) {
        scan->load->place.line = 0;
        (void)PAST_LIMIT(scan->load, nesting, "lists and objects lie too deep");
        scan->at = scan->end;
    }
    return letter;
}

/// From after a list's `[` to after its `]`. Only one of its items is ever parsed at a time, so that is what it costs.
static size_t skip_list(struct scan *outer) {
    struct scan scan = *outer;
    size_t lines = 0;
    uint64_t before = scan.cost;
    for (size_t depth = scan.depth; scan.at < scan.end && scan.depth >= depth;) {
        char letter = advance(&scan);
        lines += letter == '\n';
        outer->cost = scan.cost > outer->cost ? scan.cost : outer->cost;
        scan.cost = letter == ',' && scan.depth == depth ? before : scan.cost;
    }
    outer->at = scan.at;
    outer->depth = scan.depth;
    return lines;
}

bool tti_json_outline(struct load *load, struct arena *arena, const char *text, size_t size,
                      struct json_outline *outline) {
    struct scan scan = {load, text, text + size, 0, 0};
    const char *copied = text;
    for (bool large = false; scan.at < scan.end && !load->failed;) {
        const char *start = scan.at;
        char letter = advance(&scan);
        if (letter == '[' && large && !load->failed) {
            size_t lines = skip_list(&scan);
            char number[24];
            tti_append(load, &outline->text, copied, (size_t)(start - copied));
            tti_append(load, &outline->text, number,
                       (size_t)snprintf(number, sizeof number, "[%zu", outline->lists.count));
            while (lines-- > 0) {
                tti_append(load, &outline->text, "\n", 1);
            }
            copied = scan.at - (scan.at > start + 1); // Jansson gets the last bracket, and says if it is the wrong one.
            (void)PUSH(load, outline->lists, tti_arena_copy(load, arena, start + 1, (size_t)(copied - start - 1)));
        }
        large = letter == '"'
                    ? scan.at - start > 2 && tti_json_names_large_list(start + 1, (size_t)(scan.at - start - 2))
                    : large && (letter == ':' || is_space(letter));
    }
    size_t rest = (size_t)(scan.end - copied);
    if (tti_memory_fits(load, scan.cost + 3 * (uint64_t)(outline->text.count + rest))) {
        tti_append(load, &outline->text, copied, rest);
    }
    return !load->failed;
}
