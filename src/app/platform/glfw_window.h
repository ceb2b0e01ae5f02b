// Starts GLFW and makes a window with the context that twotri needs.
#ifndef TWOTRI_APP_GLFW_WINDOW_H
#define TWOTRI_APP_GLFW_WINDOW_H

#include "context.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

/// Whether there is a display to open windows on. It starts GLFW.
bool glfw_has_display(void);
/// The window is hidden, and its context is current.
GLFWwindow *glfw_window_create(int width, int height, enum context_api api, twotri_error *error);

#endif
