// Gathers a GLFW window's events into a `struct input`.
#ifndef TWOTRI_APP_EVENTS_H
#define TWOTRI_APP_EVENTS_H

#include "common/input.h"
#include "glfw_window.h"

struct events {
    struct input input;
    bool down[KEY_COUNT];
    double travel; ///< Of the pointer since the left button went down.
    bool had_events;
    char *dropped_file;
};

/// `events` must outlive the window.
void events_listen(struct events *events, GLFWwindow *window);
/// Hands over what has gathered, and returns whether there was anything or a key is still down.
bool events_take(struct events *events, struct input *input);
/// Framebuffer pixels in a window unit.
double events_pixel_ratio(GLFWwindow *window);

#endif
