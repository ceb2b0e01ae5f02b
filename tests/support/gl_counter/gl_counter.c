#include "gl_counter.h"

#include <glad/gl.h>
#include <string.h>

struct gl_counts gl_counts;

/// What a wrapper calls, and the count of its kind, if it has one.
struct target {
    twotri_proc function;
    size_t *kind;
};

static twotri_proc count_call(const struct target *target) {
    gl_counts.calls++;
    if (target->kind) {
        ++*target->kind;
    }
    return target->function;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and parameter lists.
#define WRAPPER(result, return_keyword, name, parameters, arguments)                                                   \
    static struct target target_##name;                                                                                \
    static result GLAD_API_PTR counted_##name parameters {                                                             \
        return_keyword((result(GLAD_API_PTR *) parameters)count_call(&target_##name)) arguments;                       \
    }
// NOLINTEND(bugprone-macro-parentheses)
#define FUNCTION(result, name, parameters, arguments) WRAPPER(result, return, name, parameters, arguments)
#define PROCEDURE(name, parameters, arguments) WRAPPER(void, , name, parameters, arguments)
#include <gl_functions.h>
#undef FUNCTION
#undef PROCEDURE

static const struct {
    const char *name;
    twotri_proc wrapper;
    struct target *target;
} wrappers[] = {
#define PROCEDURE(name, parameters, arguments) {"gl" #name, (twotri_proc)counted_##name, &target_##name},
#define FUNCTION(result, name, parameters, arguments) PROCEDURE(name, parameters, arguments)
#include <gl_functions.h> // NOLINT(readability-duplicate-include)
};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_function(const char *name, const char *plain_name) {
    static const char *const suffixes[] = {"", "ARB", "EXT", "OES", "ANGLE", "WEBGL"};
    for (size_t i = 0; starts_with(name, plain_name) && i < sizeof suffixes / sizeof *suffixes; i++) {
        if (strcmp(name + strlen(plain_name), suffixes[i]) == 0) {
            return true;
        }
    }
    return false;
}

static size_t *kind_of(const char *name) {
    if (starts_with(name, "glGet") || starts_with(name, "glIs") || starts_with(name, "glCheckFramebufferStatus")) {
        return &gl_counts.queries;
    }
    if (starts_with(name, "glMultiDraw") || (starts_with(name, "glDraw") && !starts_with(name, "glDrawBuffer"))) {
        return &gl_counts.draws;
    }
    return starts_with(name, "glLinkProgram") ? &gl_counts.programs_linked : NULL;
}

twotri_proc gl_counted(const char *name, twotri_proc function) {
    for (size_t i = 0; function && i < sizeof wrappers / sizeof *wrappers; i++) {
        if (is_function(name, wrappers[i].name)) {
            *wrappers[i].target = (struct target){function, kind_of(name)};
            return wrappers[i].wrapper;
        }
    }
    return NULL;
}
