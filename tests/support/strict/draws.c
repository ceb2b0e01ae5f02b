// Draws and copies. One that is refused does not reach the driver, where it might never end.
#include "parts.h"

#include <string.h>

enum { ATTRIBUTES = 16, LARGEST_WEBGL_STRIDE = 255 };

static GLint attribute_value(GLuint index, GLenum name) {
    GLint value = 0;
    driver->GetVertexAttribiv(index, name, &value);
    return value;
}

static int64_t bytes_of(GLenum type) {
    switch (type) {
    case GL_BYTE:
    case GL_UNSIGNED_BYTE:
    case GL_INT_2_10_10_10_REV: // Four components in four bytes.
    case GL_UNSIGNED_INT_2_10_10_10_REV:
        return 1;
    case GL_SHORT:
    case GL_UNSIGNED_SHORT:
    case GL_HALF_FLOAT:
        return 2;
    default:
        return 4;
    }
}

static int64_t size_of_vertex_buffer(GLuint buffer) {
    GLint bound = driver_integer(GL_ARRAY_BUFFER_BINDING), size = 0;
    driver->BindBuffer(GL_ARRAY_BUFFER, buffer);
    driver->GetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &size);
    driver->BindBuffer(GL_ARRAY_BUFFER, (GLuint)bound);
    return size;
}

/// The draw reads vertices 0 to `vertices` - 1, at most.
static bool array_is_sound(GLuint index, int64_t vertices, int64_t instances) {
    GLuint buffer = (GLuint)attribute_value(index, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING);
    if (!buffer) {
        return REFUSE("a draw has no buffer for attribute %u", index);
    }
    void *pointer = NULL;
    driver->GetVertexAttribPointerv(index, GL_VERTEX_ATTRIB_ARRAY_POINTER, &pointer);
    int64_t offset = (int64_t)(uintptr_t)pointer;
    int64_t component = bytes_of((GLenum)attribute_value(index, GL_VERTEX_ATTRIB_ARRAY_TYPE));
    int64_t size = component * attribute_value(index, GL_VERTEX_ATTRIB_ARRAY_SIZE);
    int64_t stride = attribute_value(index, GL_VERTEX_ATTRIB_ARRAY_STRIDE);
    if (stride > LARGEST_WEBGL_STRIDE || stride % component || offset % component) {
        return REFUSE("attribute %u has a stride or an offset that WebGL refuses", index);
    }
    int64_t divisor = attribute_value(index, GL_VERTEX_ATTRIB_ARRAY_DIVISOR);
    int64_t count = divisor ? (instances + divisor - 1) / divisor : vertices;
    return !count || offset + (count - 1) * (stride ? stride : size) + size <= size_of_vertex_buffer(buffer) ||
           REFUSE("a draw reads attribute %u past the end of its buffer", index);
}

static bool is_integer(GLenum type) {
    return type == GL_INT || type == GL_UNSIGNED_INT || (type >= GL_INT_VEC2 && type <= GL_INT_VEC4) ||
           (type >= GL_UNSIGNED_INT_VEC2 && type <= GL_UNSIGNED_INT_VEC4);
}

/// A disabled attribute has whatever value the host last gave it.
static bool inputs_are_fed(GLuint program) {
    GLint count = 0;
    driver->GetProgramiv(program, GL_ACTIVE_ATTRIBUTES, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        char name[256] = "";
        GLint size = 0;
        GLenum type = 0;
        driver->GetActiveAttrib(program, i, sizeof name, NULL, &size, &type, name);
        if (strncmp(name, "gl_", 3) == 0) {
            continue;
        }
        GLuint index = (GLuint)driver->GetAttribLocation(program, name);
        if (!within_limit(GL_MAX_VERTEX_ATTRIBS, "attributes", (int64_t)index + 1)) {
            return false;
        }
        if (!attribute_value(index, GL_VERTEX_ATTRIB_ARRAY_ENABLED)) {
            return REFUSE("a draw reads the attribute %s, which is disabled", name);
        }
        if (is_integer(type) != (attribute_value(index, GL_VERTEX_ATTRIB_ARRAY_INTEGER) != 0)) {
            return REFUSE("a draw mixes up integers and floats in the attribute %s", name);
        }
    }
    return true;
}

static bool draw_is_sound(int64_t vertices, int64_t instances) {
    GLuint program = (GLuint)driver_integer(GL_CURRENT_PROGRAM);
    if (!program || !driver_integer(GL_VERTEX_ARRAY_BINDING)) {
        return REFUSE("a draw has no program or no vertex array");
    }
    if (!attribute_value(0, GL_VERTEX_ATTRIB_ARRAY_ENABLED)) {
        return REFUSE("a draw has attribute 0 disabled");
    }
    for (GLuint i = 0; i < ATTRIBUTES; i++) {
        if (attribute_value(i, GL_VERTEX_ATTRIB_ARRAY_ENABLED) && !array_is_sound(i, vertices, instances)) {
            return false;
        }
    }
    GLint viewport[4] = {0};
    driver->GetIntegerv(GL_VIEWPORT, viewport);
    GLint side = viewport[2] > viewport[3] ? viewport[2] : viewport[3];
    return within_limit(GL_MAX_VIEWPORT_DIMS, "the side of a viewport", side) && inputs_are_fed(program) &&
           samplers_are_sound(program);
}

/// One more than the largest index. A browser cannot map a buffer, but it checks the indices itself.
static int64_t vertices_of_indices(GLsizei count, GLenum type, int64_t offset) {
    int64_t size = bytes_of(type), vertices = 0;
#ifndef __EMSCRIPTEN__
    const uint8_t *bytes = count ? driver->MapBufferRange(GL_ELEMENT_ARRAY_BUFFER, (GLintptr)offset,
                                                          (GLsizeiptr)(count * size), GL_MAP_READ_BIT)
                                 : NULL;
    for (GLsizei i = 0; bytes && i < count; i++) {
        const void *at = bytes + i * size;
        int64_t index = size == 1 ? *(const uint8_t *)at : size == 2 ? *(const uint16_t *)at : *(const uint32_t *)at;
        vertices = index >= vertices ? index + 1 : vertices;
    }
    if (bytes) {
        driver->UnmapBuffer(GL_ELEMENT_ARRAY_BUFFER);
    }
#else
    (void)count, (void)offset, (void)size;
#endif
    return vertices;
}

static bool indexed_draw_is_sound(GLsizei count, GLenum type, const void *indices, GLsizei instances) {
    int64_t offset = (int64_t)(uintptr_t)indices, index_size = bytes_of(type);
    GLint size = 0;
    if (driver_integer(GL_ELEMENT_ARRAY_BUFFER_BINDING)) {
        driver->GetBufferParameteriv(GL_ELEMENT_ARRAY_BUFFER, GL_BUFFER_SIZE, &size);
    }
    if (offset % index_size || offset + count * index_size > size) {
        return REFUSE("a draw reads indices that are not in its index buffer");
    }
    int64_t vertices = vertices_of_indices(count, type, offset);
    if (vertices == (int64_t)1 << 8 * index_size) {
        return REFUSE("a draw has the largest index of its type, which in WebGL always restarts the primitive");
    }
    return draw_is_sound(vertices, instances);
}

static void GLAD_API_PTR draw_arrays(GLenum mode, GLint first, GLsizei count) {
    if (draw_is_sound((int64_t)first + count, 1)) {
        driver->DrawArrays(mode, first, count);
        // softpipe keeps pixels as floats until it flushes, so two ways to the same picture could round differently.
        if (strstr((const char *)driver->GetString(GL_RENDERER), "softpipe")) {
            driver->Flush();
        }
    }
}

static void GLAD_API_PTR draw_arrays_instanced(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    if (draw_is_sound((int64_t)first + count, instances)) {
        driver->DrawArraysInstanced(mode, first, count, instances);
    }
}

static void GLAD_API_PTR draw_elements(GLenum mode, GLsizei count, GLenum type, const void *indices) {
    if (indexed_draw_is_sound(count, type, indices, 1)) {
        driver->DrawElements(mode, count, type, indices);
    }
}

static void GLAD_API_PTR draw_elements_instanced(GLenum mode, GLsizei count, GLenum type, const void *indices,
                                                 GLsizei instances) {
    if (indexed_draw_is_sound(count, type, indices, instances)) {
        driver->DrawElementsInstanced(mode, count, type, indices, instances);
    }
}

/// OpenGL ES and WebGL allow no copy within one image, even between parts that do not overlap.
static bool copy_is_sound(struct attachment target) {
    struct attachment source = attachment_of(GL_READ_BUFFER);
    return source.type == GL_NONE || memcmp(&source, &target, sizeof source) != 0 ||
           REFUSE("a copy reads the image that it writes");
}

static void GLAD_API_PTR copy_tex_sub_image_2d(GLenum target, GLint level, GLint to_x, GLint to_y, GLint x, GLint y,
                                               GLsizei width, GLsizei height) {
    if (copy_is_sound((struct attachment){GL_TEXTURE, (GLint)bound_texture(target), level, 0})) {
        driver->CopyTexSubImage2D(target, level, to_x, to_y, x, y, width, height);
    }
}

static void GLAD_API_PTR copy_tex_sub_image_3d(GLenum target, GLint level, GLint to_x, GLint to_y, GLint layer, GLint x,
                                               GLint y, GLsizei width, GLsizei height) {
    if (copy_is_sound((struct attachment){GL_TEXTURE, (GLint)bound_texture(target), level, layer})) {
        driver->CopyTexSubImage3D(target, level, to_x, to_y, layer, x, y, width, height);
    }
}

static void GLAD_API_PTR blit_framebuffer(GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0, GLint to_y0, GLint to_x1,
                                          GLint to_y1, GLbitfield buffers, GLenum filter) {
    if (copy_is_sound(attachment_of(GL_DRAW_BUFFER0))) {
        driver->BlitFramebuffer(x0, y0, x1, y1, to_x0, to_y0, to_x1, to_y1, buffers, filter);
    }
}

const struct stand_in draw_stand_ins[] = {
    STAND_IN(DrawArrays, draw_arrays),
    STAND_IN(DrawArraysInstanced, draw_arrays_instanced),
    STAND_IN(DrawElements, draw_elements),
    STAND_IN(DrawElementsInstanced, draw_elements_instanced),
    STAND_IN(CopyTexSubImage2D, copy_tex_sub_image_2d),
    STAND_IN(CopyTexSubImage3D, copy_tex_sub_image_3d),
    STAND_IN(BlitFramebuffer, blit_framebuffer),
    {0},
};
