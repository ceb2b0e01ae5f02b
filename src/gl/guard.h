// The host's GL state. Each part is saved and made neutral when a call first needs it, and all is put back at its end.
#ifndef TWOTRI_GL_GUARD_H
#define TWOTRI_GL_GUARD_H

#include "gl/api.h"

enum unit { UNIT_ATLAS, UNIT_BINS, UNIT_NODES, UNIT_TABLE, UNIT_SPRITES, UNIT_FIRST_OF_HOOK };

enum { MOST_HOOK_TEXTURES = 8, MOST_UNITS = UNIT_FIRST_OF_HOOK + MOST_HOOK_TEXTURES, MOST_CHANGES = 96 };

/// One value that we changed.
struct change {
    enum { CHANGED_SWITCH, CHANGED_FIRST_SWITCH, CHANGED_PIXEL_STORE, CHANGED_PIXEL_TRANSFER, CHANGED_BUFFER } kind;
    GLenum name;
    GLint integer;
    GLfloat number;
};

struct draw_state {
    GLint vertex_array;
    GLfloat viewport[4];
    GLint blend[6];
    GLboolean blending, color_mask[4];
    GLint polygon_mode[2], clip_control[2];
};

struct guard {
    const struct api *api;
    bool restores;
    bool has_program, has_draw_state, has_unpacking, has_transfer, has_framebuffers;
    GLint program, active_unit, framebuffers[2];
    struct draw_state draw;
    struct {
        bool saved;
        GLint texture, sampler;
    } units[MOST_UNITS];
    struct change changes[MOST_CHANGES];
    size_t change_count;
};

/// Without `restores`, only the framebuffers and what tti_guard_own_target() switches off are put back.
void tti_guard_begin(struct guard *guard, const struct api *api, bool restores);
void tti_guard_end(struct guard *guard);

/// Binds a texture without a sampler, and makes its unit the active one.
void tti_guard_bind(struct guard *guard, unsigned unit, GLuint texture);
void tti_guard_use_program(struct guard *guard, GLuint program);
/// Before uploads and copies. The caller sets the row length.
void tti_guard_unpacking(struct guard *guard);
/// Before reading pixels. The caller sets the row length.
void tti_guard_packing(struct guard *guard);
/// Before changing either framebuffer binding.
void tti_guard_framebuffers(struct guard *guard);
/// Before writing to a framebuffer of our own, which the host's scissor and stencil are not meant for.
void tti_guard_own_target(struct guard *guard);
/// Switches something off until the end.
void tti_guard_disable(struct guard *guard, GLenum name);

/// Before drawing or clearing. The caller sets the vertex array, and the rest through the functions below.
void tti_guard_drawing(struct guard *guard);
/// Puts back what tti_guard_drawing() saved in `draw`.
void tti_guard_restore_drawing(const struct guard *guard);
void tti_set_viewport(const struct api *api, const GLfloat viewport[4]);
/// `factors` are as for glBlendFuncSeparate, or NULL for no blending.
void tti_set_blending(const struct api *api, const GLenum factors[4]);

static inline GLenum unit_target(unsigned unit) {
    return unit == UNIT_BINS || unit >= UNIT_FIRST_OF_HOOK ? GL_TEXTURE_2D : GL_TEXTURE_2D_ARRAY;
}

#endif
