#include "gl/declarations.h"

#include <string.h>

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/// A word, or one other character. Its length is 0 at the end of the source.
struct token {
    const char *text;
    size_t length;
};

static struct token token_after(struct token token) {
    const char *at = token.text + token.length;
    for (;;) {
        at += strspn(at, " \t\r\n\v\f");
        if (at[0] == '/' && at[1] == '*') {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else if (at[0] == '#' || (at[0] == '/' && at[1] == '/')) {
            at += strcspn(at, "\r\n");
        } else {
            size_t length = strspn(at, WORD_CHARACTERS);
            return (struct token){at, length ? length : *at != '\0'};
        }
    }
}

static bool same_token(struct token a, struct token b) {
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

static bool token_is(struct token token, const char *text) {
    return same_token(token, (struct token){text, strlen(text)});
}

/// The first after `token` that is like `wanted`, or the end.
static struct token find_token(struct token token, struct token wanted) {
    do {
        token = token_after(token);
    } while (token.length && !same_token(token, wanted));
    return token;
}

static GLenum type_named(struct token token) {
    static const struct {
        const char *name;
        GLenum type;
    } types[] = {{"float", GL_FLOAT},
                 {"vec2", GL_FLOAT_VEC2},
                 {"vec3", GL_FLOAT_VEC3},
                 {"vec4", GL_FLOAT_VEC4},
                 {"mat2", GL_FLOAT_MAT2},
                 {"mat3", GL_FLOAT_MAT3},
                 {"mat4", GL_FLOAT_MAT4},
                 {"int", GL_INT},
                 {"bool", GL_BOOL},
                 {"sampler2D", GL_SAMPLER_2D},
                 {"isampler2D", GL_INT_SAMPLER_2D},
                 {"usampler2D", GL_UNSIGNED_INT_SAMPLER_2D}};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (token_is(token, types[i].name)) {
            return types[i].type;
        }
    }
    return GL_NONE;
}

/// Reads on from the word "uniform" to the semicolon.
static bool declares(struct token token, struct token name, struct declaration *declaration) {
    do {
        token = token_after(token);
    } while (token_is(token, "lowp") || token_is(token, "mediump") || token_is(token, "highp"));
    *declaration = (struct declaration){type_named(token), token_is(token_after(token), "[")};
    size_t depth = 0;
    bool in_initializer = false;
    for (token = token_after(token); token.length && (depth || *token.text != ';'); token = token_after(token)) {
        if (strchr("([{", *token.text)) {
            depth++;
        } else if (depth) {
            depth -= strchr(")]}", *token.text) != NULL;
        } else if (*token.text == '=' || *token.text == ',') {
            in_initializer = *token.text == '=';
        } else if (!in_initializer && same_token(token, name)) {
            declaration->is_array |= token_is(token_after(token), "[");
            return true;
        }
    }
    return false;
}

bool tti_find_declaration(const char *source, const char *name, struct declaration *declaration) {
    const struct token start = {source, 0}, keyword = {"uniform", strlen("uniform")};
    const char *dot = strrchr(name, '.');
    struct token variable = {name, dot ? strcspn(name, ".[") : strlen(name)};
    if (dot && (!dot[1] || !find_token(start, (struct token){dot + 1, strlen(dot + 1)}).length)) {
        return false;
    }
    for (struct token token = find_token(start, keyword); token.length; token = find_token(token, keyword)) {
        if (declares(token, variable, declaration)) {
            return !dot || declaration->type == GL_NONE;
        }
    }
    return false;
}
