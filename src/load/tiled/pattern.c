#include "load/tiled/pattern.h"

#include "base/utf8.h"
#include "load/parse/tree.h"
#include "load/state/memory.h"

enum { MAX_STEPS = 256, MAX_TEXT = 256, MARKS = 4, NOT_ASCII = 128 };

/// Jumps count from their own step, so that a run of steps can be moved or copied.
struct step {
    enum { LETTER, ONE_OF, FORK, MARK, AT_START, AT_END, MATCHED } kind;
    int32_t first, second; ///< The letter; the jumps of a fork, the preferred one first; or the number of a mark.
    bool set[NOT_ASCII + 1];
};

/// One way through the steps.
struct thread {
    int step;
    const char *marks[MARKS];
};

/// In order of preference.
struct threads {
    struct thread items[MAX_STEPS];
    bool reached[MAX_STEPS];
    int count;
};

struct pattern {
    const char *at; ///< While it is compiled.
    bool unknown, too_long;
    int count, group_count;
    struct step steps[MAX_STEPS];
    struct threads threads[2];
};

static void insert(struct pattern *pattern, int at, struct step step) {
    pattern->too_long |= pattern->count == MAX_STEPS;
    if (!pattern->too_long) {
        memmove(pattern->steps + at + 1, pattern->steps + at, (size_t)(pattern->count++ - at) * sizeof step);
        pattern->steps[at] = step;
    }
}

static void append_step(struct pattern *pattern, struct step step) {
    insert(pattern, pattern->count, step);
}

static bool take_letter(struct pattern *pattern, char letter) {
    bool found = *pattern->at == letter;
    pattern->at += found;
    return found;
}

static bool is_word(int letter) {
    return is_digit(letter) || letter == '_' ||
           (letter < NOT_ASCII && (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z');
}

/// Returns a letter, or adds a class such as \d to `set` and returns 0.
static int32_t read_letter(struct pattern *pattern, bool set[]) {
    bool escaped = take_letter(pattern, '\\');
    int32_t letter = *pattern->at ? utf8_next(&pattern->at) : UTF8_BROKEN;
    pattern->unknown |= letter == UTF8_BROKEN;
    if (!escaped || !is_word(letter) || letter == '_') {
        return letter == UTF8_BROKEN ? 0 : letter;
    }
    int kind = letter | 0x20;
    pattern->unknown |= kind != 'd' && kind != 'w' && kind != 's';
    for (int i = 0; i <= NOT_ASCII; i++) {
        set[i] |= (kind == 'd' ? is_digit(i) : kind == 'w' ? is_word(i) : is_space(i)) == (kind == letter);
    }
    return 0;
}

static void read_set(struct pattern *pattern, bool set[]) {
    bool negated = take_letter(pattern, '^');
    do {
        pattern->unknown |= strncmp(pattern->at, "[:", 2) == 0;
        int32_t low = read_letter(pattern, set);
        int32_t high =
            low && strncmp(pattern->at, "-]", 2) != 0 && take_letter(pattern, '-') ? read_letter(pattern, set) : low;
        pattern->unknown |= high < low || high >= NOT_ASCII;
        for (int32_t letter = low; !pattern->unknown && letter <= high; letter++) {
            set[letter] = true;
        }
    } while (!pattern->unknown && !take_letter(pattern, ']'));
    for (int i = 0; negated && i <= NOT_ASCII; i++) {
        set[i] = !set[i];
    }
}

static void read_choices(struct pattern *pattern);

static void read_group(struct pattern *pattern) {
    bool captures = !take_letter(pattern, '?');
    if (!captures && (take_letter(pattern, '<') ||
                      (take_letter(pattern, 'P') && take_letter(pattern, '<')))) { // A group with a name.
        while (is_word(*pattern->at)) {
            pattern->at++;
        }
        captures = take_letter(pattern, '>');
        pattern->unknown |= !captures;
    }
    pattern->unknown |= !captures && !take_letter(pattern, ':');
    int mark = captures ? 2 * pattern->group_count++ : MARKS;
    append_step(pattern, (struct step){.kind = MARK, .first = mark});
    read_choices(pattern);
    append_step(pattern, (struct step){.kind = MARK, .first = mark + 1});
    pattern->unknown |= !take_letter(pattern, ')');
}

static void read_atom(struct pattern *pattern) {
    struct step step = {.kind = ONE_OF};
    pattern->unknown |= strchr("*+?{", *pattern->at) != NULL;
    if (take_letter(pattern, '(')) {
        read_group(pattern);
        return;
    }
    if (take_letter(pattern, '^') || take_letter(pattern, '$')) {
        step.kind = pattern->at[-1] == '^' ? AT_START : AT_END;
    } else if (take_letter(pattern, '.')) {
        memset(step.set, true, sizeof step.set);
    } else if (take_letter(pattern, '[')) {
        read_set(pattern, step.set);
    } else {
        step.first = read_letter(pattern, step.set);
        step.kind = step.first ? LETTER : ONE_OF;
    }
    append_step(pattern, step);
}

static int read_count(struct pattern *pattern, int fallback) {
    int count = is_digit(*pattern->at) ? 0 : fallback;
    for (; is_digit(*pattern->at) && count <= MAX_STEPS; pattern->at++) {
        count = count * 10 + (*pattern->at - '0');
    }
    return count;
}

/// Repeats the steps from `start` on: copies that must match, then copies that may, or a last one that loops.
static void read_repeat(struct pattern *pattern, int start) {
    int least = *pattern->at == '+';
    int most = *pattern->at == '?' ? 1 : -1;
    if (take_letter(pattern, '{')) {
        least = read_count(pattern, -1);
        most = take_letter(pattern, ',') ? read_count(pattern, -1) : least;
        pattern->unknown |= least < 0 || most == 0 || (most > 0 && most < least) || !take_letter(pattern, '}');
    } else if (!take_letter(pattern, '*') && !take_letter(pattern, '+') && !take_letter(pattern, '?')) {
        return;
    }
    bool lazy = take_letter(pattern, '?');
    int length = pattern->count - start;
    int copies = most > 0 ? most : least > 0 ? least : 1;
    for (int i = 0; i < (copies - 1) * length && !pattern->too_long; i++) {
        append_step(pattern, pattern->steps[start + i]);
    }
    if (most < 0) {
        append_step(pattern, (struct step){.kind = FORK, .first = lazy ? 1 : -length, .second = lazy ? -length : 1});
    }
    for (int copy = copies - 1; copy >= least && !pattern->unknown && !pattern->too_long; copy--) {
        int past = pattern->count - (start + copy * length) + 1;
        insert(pattern, start + copy * length,
               (struct step){.kind = FORK, .first = lazy ? past : 1, .second = lazy ? 1 : past});
    }
}

static void read_choices(struct pattern *pattern) {
    int start = pattern->count;
    while (!pattern->unknown && !pattern->too_long && !strchr("|)", *pattern->at)) {
        int atom = pattern->count;
        read_atom(pattern);
        read_repeat(pattern, atom);
    }
    if (!pattern->unknown && !pattern->too_long && take_letter(pattern, '|')) {
        int other = pattern->count;
        read_choices(pattern);
        int past = pattern->count - other + 1;
        insert(pattern, other, (struct step){.kind = FORK, .first = past, .second = past});
        insert(pattern, start, (struct step){.kind = FORK, .first = 1, .second = other - start + 2});
    }
}

struct pattern *tti_pattern_compile(struct load *load, const char *text) {
    struct pattern *pattern = NEW(load, 1, struct pattern);
    if (!pattern) {
        return NULL;
    }
    pattern->at = text;
    pattern->too_long = strlen(text) > MAX_TEXT;
    read_choices(pattern);
    append_step(pattern, (struct step){.kind = MATCHED});
    if (pattern->too_long) {
        (void)REFUSE(load, TWOTRI_ERROR_LIMIT, "past the limit of %d letters, counting each repeat", MAX_STEPS);
    } else if (pattern->unknown || *pattern->at) {
        (void)REFUSE(load, TWOTRI_ERROR_UNSUPPORTED,
                     "it is broken, or uses more than letters, . \\d \\w \\s [] () (?:) | * + ? {} ^ and $");
    }
    return load->failed ? NULL : pattern;
}

size_t tti_pattern_group_count(const struct pattern *pattern) {
    return (size_t)pattern->group_count;
}

/// Follows a thread up to the steps that wait for a letter. A step belongs to the first thread that reaches it.
static void follow(const struct pattern *pattern, struct threads *threads, struct thread thread, const char *text,
                   const char *at) {
    while (!threads->reached[thread.step]) {
        const struct step *step = &pattern->steps[thread.step];
        threads->reached[thread.step] = true;
        if (step->kind == FORK) {
            struct thread preferred = thread;
            preferred.step += step->first;
            follow(pattern, threads, preferred, text, at);
            thread.step += step->second;
        } else if (step->kind == MARK && step->first < MARKS) {
            thread.marks[step->first] = at;
            thread.step++;
        } else if (step->kind == MARK || (step->kind == AT_START && at == text) || (step->kind == AT_END && !*at)) {
            thread.step++;
        } else {
            threads->items[threads->count++] = thread;
        }
    }
}

static struct threads *cleared(struct threads *threads) {
    memset(threads->reached, 0, sizeof threads->reached);
    threads->count = 0;
    return threads;
}

bool tti_pattern_match(struct pattern *pattern, const char *text, const char *groups[4], uint64_t *steps) {
    bool matched = false;
    struct threads *now = cleared(pattern->threads);
    const char *at = text;
    for (int32_t letter = 1; letter;) {
        if (!matched) {
            follow(pattern, now, (struct thread){0}, text, at);
        }
        letter = utf8_next(&at);
        struct threads *next = cleared(&pattern->threads[now == pattern->threads]);
        for (int i = 0; i < now->count; i++) {
            struct thread thread = now->items[i];
            const struct step *step = &pattern->steps[thread.step++];
            if (step->kind == MATCHED) {
                memcpy((void *)groups, (const void *)thread.marks, sizeof thread.marks);
                matched = true;
                break;
            }
            if (letter && (step->kind == LETTER ? letter == step->first
                                                : step->set[letter > 0 && letter < NOT_ASCII ? letter : NOT_ASCII])) {
                follow(pattern, next, thread, text, at);
            }
        }
        now = next;
        *steps += (uint64_t)pattern->count;
    }
    return matched;
}
