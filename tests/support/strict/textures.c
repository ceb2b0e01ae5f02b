// Which textures may be sampled. OpenGL ES 3.0 cannot be asked for a texture's levels, so they are noted here.
#include "parts.h"

#include <stdio.h>
#include <string.h>

enum { MOST_TEXTURES = 4096, MOST_LEVELS = 17, MOST_DRAW_BUFFERS = 4 };

static struct texture {
    GLuint name;
    struct level levels[MOST_LEVELS];
} textures[MOST_TEXTURES];
static size_t texture_count;

void textures_forget_all(void) {
    texture_count = 0;
}

static struct texture *find(GLuint name) {
    for (size_t i = 0; i < texture_count; i++) {
        if (textures[i].name == name) {
            return &textures[i];
        }
    }
    return NULL;
}

void texture_remove(GLuint name) {
    struct texture *texture = find(name);
    if (texture) {
        *texture = textures[--texture_count];
    }
}

void texture_add(GLuint name) {
    texture_remove(name);
    if (texture_count < MOST_TEXTURES || REFUSE("more than %d textures exist: some must have leaked", MOST_TEXTURES)) {
        textures[texture_count++] = (struct texture){.name = name};
    }
}

GLuint bound_texture(GLenum target) {
    return (GLuint)driver_integer(target == GL_TEXTURE_2D_ARRAY ? GL_TEXTURE_BINDING_2D_ARRAY
                                  : target == GL_TEXTURE_3D     ? GL_TEXTURE_BINDING_3D
                                                                : GL_TEXTURE_BINDING_2D);
}

void texture_define(GLenum target, GLint level, struct level storage) {
    struct texture *texture = find(bound_texture(target));
    if (texture && level >= 0 && level < MOST_LEVELS) {
        texture->levels[level] = storage;
    }
}

struct attachment attachment_of(GLenum buffer) {
    bool reading = buffer == GL_READ_BUFFER;
    GLenum framebuffer = reading ? GL_READ_FRAMEBUFFER : GL_DRAW_FRAMEBUFFER;
    struct attachment found = {.type = GL_NONE};
    if (!driver_integer(reading ? GL_READ_FRAMEBUFFER_BINDING : GL_DRAW_FRAMEBUFFER_BINDING)) {
        return found;
    }
    GLenum place = (GLenum)driver_integer(buffer);
    PFNGLGETFRAMEBUFFERATTACHMENTPARAMETERIVPROC get = driver->GetFramebufferAttachmentParameteriv;
    if (place != GL_NONE) {
        get(framebuffer, place, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &found.type);
    }
    if (found.type != GL_NONE) {
        get(framebuffer, place, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, &found.name);
    }
    if (found.type == GL_TEXTURE) {
        get(framebuffer, place, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL, &found.level);
        get(framebuffer, place, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER, &found.layer);
    }
    return found;
}

/// A sampler uniform: the target that it reads, and GL_FLOAT, GL_INT or GL_UNSIGNED_INT.
struct sampler {
    GLenum uniform_type, target, kind;
};

static const struct sampler *sampler_of(GLenum uniform_type) {
    static const struct sampler samplers[] = {
        {GL_SAMPLER_2D, GL_TEXTURE_2D, GL_FLOAT},
        {GL_SAMPLER_2D_ARRAY, GL_TEXTURE_2D_ARRAY, GL_FLOAT},
        {GL_SAMPLER_3D, GL_TEXTURE_3D, GL_FLOAT},
        {GL_INT_SAMPLER_2D, GL_TEXTURE_2D, GL_INT},
        {GL_INT_SAMPLER_2D_ARRAY, GL_TEXTURE_2D_ARRAY, GL_INT},
        {GL_INT_SAMPLER_3D, GL_TEXTURE_3D, GL_INT},
        {GL_UNSIGNED_INT_SAMPLER_2D, GL_TEXTURE_2D, GL_UNSIGNED_INT},
        {GL_UNSIGNED_INT_SAMPLER_2D_ARRAY, GL_TEXTURE_2D_ARRAY, GL_UNSIGNED_INT},
        {GL_UNSIGNED_INT_SAMPLER_3D, GL_TEXTURE_3D, GL_UNSIGNED_INT},
    };
    for (size_t i = 0; i < COUNT_OF(samplers); i++) {
        if (samplers[i].uniform_type == uniform_type) {
            return &samplers[i];
        }
    }
    return NULL;
}

static GLenum kind_of(const struct level *level) {
    GLenum format = level->format, type = level->type;
    if (format != GL_RED_INTEGER && format != GL_RG_INTEGER && format != GL_RGB_INTEGER && format != GL_RGBA_INTEGER) {
        return GL_FLOAT;
    }
    return type == GL_BYTE || type == GL_SHORT || type == GL_INT ? GL_INT : GL_UNSIGNED_INT;
}

/// OpenGL ES does not filter floats of 32 bits.
static bool can_be_filtered(const struct level *level) {
    GLint format = level->internal_format;
    return kind_of(level) == GL_FLOAT && format != GL_R32F && format != GL_RG32F && format != GL_RGB32F &&
           format != GL_RGBA32F;
}

static GLint texture_parameter(GLenum target, GLenum name) {
    GLint value = 0;
    driver->GetTexParameteriv(target, name, &value);
    return value;
}

/// A sampler object on the unit overrules the texture's own filters.
static GLint filter_of(GLenum target, GLenum name) {
    GLint sampler_object = driver_integer(GL_SAMPLER_BINDING), value = 0;
    if (!sampler_object) {
        return texture_parameter(target, name);
    }
    driver->GetSamplerParameteriv((GLuint)sampler_object, name, &value);
    return value;
}

static GLsizei halved(GLsizei side) {
    return side > 1 ? side / 2 : 1;
}

static bool has_mipmaps(const struct texture *texture, GLenum target, GLint base, GLint last) {
    struct level wanted = texture->levels[base];
    bool shrinks_in_depth = target == GL_TEXTURE_3D;
    for (GLint i = base + 1;
         i <= last && (wanted.width > 1 || wanted.height > 1 || (shrinks_in_depth && wanted.depth > 1)); i++) {
        wanted.width = halved(wanted.width);
        wanted.height = halved(wanted.height);
        wanted.depth = shrinks_in_depth ? halved(wanted.depth) : wanted.depth;
        if (i >= MOST_LEVELS || memcmp(&texture->levels[i], &wanted, sizeof wanted) != 0) {
            return false;
        }
    }
    return true;
}

/// Whatever the layer or the filter: WebGL and Direct3D allow no level between the base and the last.
static bool is_drawn_into(const struct attachment *targets, GLuint name, GLint base, GLint last) {
    for (size_t i = 0; i < MOST_DRAW_BUFFERS; i++) {
        struct attachment target = targets[i];
        if (target.type == GL_TEXTURE && (GLuint)target.name == name && target.level >= base && target.level <= last) {
            return true;
        }
    }
    return false;
}

/// What is wrong with the active unit's texture, or NULL.
static const char *flaw_of(const struct sampler *sampler, const struct attachment *targets) {
    GLenum target = sampler->target;
    GLuint name = bound_texture(target);
    if (!name) {
        return "an incomplete texture: none is bound";
    }
    GLint base = texture_parameter(target, GL_TEXTURE_BASE_LEVEL),
          last = texture_parameter(target, GL_TEXTURE_MAX_LEVEL);
    if (is_drawn_into(targets, name, base, last)) {
        return "its own target";
    }
    const struct texture *texture = find(name);
    if (!texture) {
        return NULL;
    }
    if (base >= MOST_LEVELS || base > last || !texture->levels[base].width || !texture->levels[base].height ||
        !texture->levels[base].depth) {
        return "an incomplete texture: its base level has no storage";
    }
    GLint min = filter_of(target, GL_TEXTURE_MIN_FILTER), mag = filter_of(target, GL_TEXTURE_MAG_FILTER);
    if (min != GL_NEAREST && min != GL_LINEAR && !has_mipmaps(texture, target, base, last)) {
        return "an incomplete texture: its filter needs mipmaps that it lacks";
    }
    if (!can_be_filtered(&texture->levels[base]) &&
        (mag != GL_NEAREST || (min != GL_NEAREST && min != GL_NEAREST_MIPMAP_NEAREST))) {
        return "an incomplete texture: its format needs nearest filters";
    }
    return kind_of(&texture->levels[base]) == sampler->kind ? NULL : "a texture of another kind than the sampler's";
}

static bool sampler_is_sound(GLuint program, const char *name, const struct sampler *sampler,
                             const struct attachment *targets) {
    GLint unit = 0, location = driver->GetUniformLocation(program, name);
    if (location < 0) { // ANGLE lists samplers that the driver under it has dropped.
        return true;
    }
    driver->GetUniformiv(program, location, &unit);
    if (!within_limit(GL_MAX_COMBINED_TEXTURE_IMAGE_UNITS, "texture units", unit + 1)) {
        return false;
    }
    driver->ActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    const char *flaw = flaw_of(sampler, targets);
    return !flaw || REFUSE("through %s, on unit %d, a draw samples %s", name, unit, flaw);
}

bool samplers_are_sound(GLuint program) {
    GLint uniforms = 0, samplers = 0, active_unit = driver_integer(GL_ACTIVE_TEXTURE);
    struct attachment targets[MOST_DRAW_BUFFERS];
    for (GLenum i = 0; i < MOST_DRAW_BUFFERS; i++) {
        targets[i] = attachment_of(GL_DRAW_BUFFER0 + i);
    }
    bool sound = true;
    driver->GetProgramiv(program, GL_ACTIVE_UNIFORMS, &uniforms);
    for (GLuint i = 0; i < (GLuint)uniforms; i++) {
        char name[256] = "", element[sizeof name + 16];
        GLint size = 0;
        GLenum type = 0;
        driver->GetActiveUniform(program, i, sizeof name, NULL, &size, &type, name);
        const struct sampler *sampler = sampler_of(type);
        for (GLint k = 0; sampler && sound && k < size; k++, samplers++) {
            snprintf(element, sizeof element, "%.*s[%d]", (int)strcspn(name, "["), name, k);
            sound = sampler_is_sound(program, k ? element : name, sampler, targets);
        }
    }
    driver->ActiveTexture((GLenum)active_unit);
    return sound && within_limit(GL_MAX_TEXTURE_IMAGE_UNITS, "samplers of a program", samplers);
}
