// What twotri may ask for beyond glad's OpenGL 3.3 and OpenGL ES 3.0, without a vendor's suffix.
PROCEDURE(BlendEquationi, (GLuint buffer, GLenum mode), (buffer, mode))
PROCEDURE(BlendEquationSeparatei, (GLuint buffer, GLenum color, GLenum alpha), (buffer, color, alpha))
PROCEDURE(BlendFuncSeparatei, (GLuint buffer, GLenum a, GLenum b, GLenum c, GLenum d), (buffer, a, b, c, d))
PROCEDURE(ClipControl, (GLenum origin, GLenum depth), (origin, depth))
PROCEDURE(PixelTransferf, (GLenum name, GLfloat value), (name, value))
PROCEDURE(ViewportIndexedfv, (GLuint index, const GLfloat *viewport), (index, viewport))
