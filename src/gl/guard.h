// The host's GL state. Each part is saved and made neutral when a call first needs it, and all is put back at its end.
#ifndef TWOTRI_GL_GUARD_H
#define TWOTRI_GL_GUARD_H

#include "gl/api.h"
#include "gl/draw_state.h"
#include "pack/draws/draw_list.h"

enum { MOST_HOOK_TEXTURES = 8, MOST_CHANGES = 96 };
/// A hook's textures follow the units that every draw may use, and the rare units follow those.
enum { UNIT_OWN_TEXTURE = UNIT_COUNT + MOST_HOOK_TEXTURES, UNIT_BACKDROP, MOST_UNITS };

/// One value that we changed.
struct change {
    enum { CHANGED_SWITCH, CHANGED_PIXEL_STORE, CHANGED_PIXEL_TRANSFER, CHANGED_BUFFER } kind;
    GLenum name;
    GLint integer;
    GLfloat number;
};

struct guard {
    const struct api *api;
    bool restores;
    bool has_program, has_draw_state, has_unpacking, has_transfer, has_framebuffers;
    GLint program, active_unit, host_read_framebuffer, host_draw_framebuffer;
    const twotri_framebuffer *framebuffer; ///< What the host says is bound, or NULL.
    bool has_scissor_off;
    struct draw_state draw;
    struct {
        bool saved;
        GLint texture, sampler;
        GLuint ours;
    } units[MOST_UNITS];
    // What we last set, so that no call is made twice.
    GLenum our_unit;
    GLuint our_program;
    GLint our_row_length;
    struct change changes[MOST_CHANGES];
    size_t change_count;
};

/// Without `restores`, only the framebuffer bindings, the scissor test and the provoking vertex are put back.
void tti_guard_begin(struct guard *guard, const struct api *api, bool restores);
void tti_guard_end(struct guard *guard);

/// Binds a texture without a sampler, and makes its unit the active one.
void tti_guard_bind(struct guard *guard, unsigned unit, GLuint texture);
void tti_guard_use_program(struct guard *guard, GLuint program);
/// Before uploads and copies. With `colors` it also resets glPixelTransfer, which a compatibility context applies to
/// them.
void tti_guard_unpacking(struct guard *guard, GLint row_length, bool colors);
/// Before reading pixels. The caller sets the row length.
void tti_guard_packing(struct guard *guard);
/// Before changing either framebuffer binding.
void tti_guard_framebuffers(struct guard *guard);
/// Before writing to a framebuffer of our own: switches the host's scissor test off.
void tti_guard_own_target(struct guard *guard);
/// Goes back to the host's draw framebuffer and scissor test.
void tti_guard_host_target(struct guard *guard);

/// Before drawing or clearing. The caller sets the vertex array, the viewport and the blending.
void tti_guard_drawing(struct guard *guard);

static inline GLenum unit_target(unsigned unit) {
    return unit == UNIT_WINDOW || unit >= UNIT_COUNT ? GL_TEXTURE_2D : GL_TEXTURE_2D_ARRAY;
}

#endif
