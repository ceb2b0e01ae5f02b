#include "events.h"
#include "common/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NO_KEY = 0 };

static const double CLICK_SLOP = 4; // window units that the pointer may stray during a click

double events_pixel_ratio(GLFWwindow *window) {
    float scale = 1;
    glfwGetWindowContentScale(window, &scale, NULL);
    return scale > 0 ? scale : 1;
}

static struct events *note_event(GLFWwindow *window) {
    struct events *events = glfwGetWindowUserPointer(window);
    events->had_events = true;
    return events;
}

static int translate_key(int code) {
    static const int special[][2] = {
        {GLFW_KEY_LEFT, KEY_LEFT}, {GLFW_KEY_RIGHT, KEY_RIGHT},     {GLFW_KEY_UP, KEY_UP},
        {GLFW_KEY_DOWN, KEY_DOWN}, {GLFW_KEY_PAGE_UP, KEY_PAGE_UP}, {GLFW_KEY_PAGE_DOWN, KEY_PAGE_DOWN},
        {GLFW_KEY_HOME, KEY_HOME}, {GLFW_KEY_ESCAPE, KEY_ESCAPE},
    };
    for (size_t i = 0; i < sizeof special / sizeof *special; i++) {
        if (special[i][0] == code) {
            return special[i][1];
        }
    }
    return code >= ' ' && code < KEY_LEFT ? code : NO_KEY;
}

// A tap between two frames still counts as held for one.
static void set_down(struct events *events, int key, bool down) {
    events->down[key] = down;
    events->input.held[key] |= down;
}

// On a Cyrillic or Greek layout no key types a Latin letter, so there letters go by their place.
static bool stands_in_for_letter(int code) {
    const char *name = code >= 'A' && code <= 'Z' ? glfwGetKeyName(code, 0) : NULL;
    return name && (unsigned char)name[0] >= 0x80;
}

static void on_key(GLFWwindow *window, int code, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    int key = translate_key(code);
    if (key == NO_KEY) {
        return;
    }
    struct events *events = note_event(window);
    set_down(events, key, action != GLFW_RELEASE);
    if (action != GLFW_RELEASE && (key >= KEY_LEFT || stands_in_for_letter(code))) {
        events->input.pressed[key]++;
    }
    if (key == KEY_ESCAPE && action == GLFW_PRESS) {
        glfwSetWindowShouldClose(window, GLFW_TRUE);
    }
}

static void on_character(GLFWwindow *window, unsigned character) {
    if (character < KEY_LEFT) {
        note_event(window)->input.pressed[toupper((int)character)]++;
    }
}

// GLFW gives the pointer in pixels on X11 and Windows, and in points on macOS and Wayland.
static twotri_point in_window_units(GLFWwindow *window, double x, double y) {
    int width = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &width, NULL);
    glfwGetFramebufferSize(window, &pixels, NULL);
    double scale = (width > 0 ? (double)pixels / width : 1) / events_pixel_ratio(window);
    return (twotri_point){x * scale, y * scale};
}

static void on_pointer(GLFWwindow *window, double x, double y) {
    struct events *events = note_event(window);
    twotri_point mouse = in_window_units(window, x, y);
    twotri_point step = {mouse.x - events->input.mouse.x, mouse.y - events->input.mouse.y};
    if (events->down[KEY_MOUSE_LEFT] || events->down[KEY_MOUSE_RIGHT] || events->down[KEY_MOUSE_MIDDLE]) {
        events->input.drag.x += step.x;
        events->input.drag.y += step.y;
        events->travel += hypot(step.x, step.y);
    }
    // A window that opens under a resting pointer ignores it, so that a run with --frames stays repeatable.
    events->input.has_mouse |= step.x != 0 || step.y != 0;
    events->input.mouse = mouse;
}

static void on_crossing(GLFWwindow *window, int entered) {
    if (!entered) {
        note_event(window)->input.has_mouse = false;
    }
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    (void)modifiers;
    if (button > GLFW_MOUSE_BUTTON_MIDDLE) {
        return;
    }
    struct events *events = note_event(window);
    int key = KEY_MOUSE_LEFT + button;
    if (action == GLFW_PRESS) {
        events->input.pressed[key]++;
        events->input.has_mouse = true;
        events->travel = key == KEY_MOUSE_LEFT ? 0 : events->travel;
    } else if (key == KEY_MOUSE_LEFT && events->down[key] && events->travel <= CLICK_SLOP) {
        events->input.clicked = true;
    }
    set_down(events, key, action == GLFW_PRESS);
}

static void on_wheel(GLFWwindow *window, double sideways, double notches) {
    (void)sideways;
    struct events *events = note_event(window);
    events->input.wheel += notches;
    events->input.has_mouse = true;
}

static void on_drop(GLFWwindow *window, int count, const char **paths) {
    struct events *events = note_event(window);
    if (count > 0) {
        free(events->dropped_file);
        events->dropped_file = text_copy(paths[0]);
    }
}

static void on_damage(GLFWwindow *window) {
    note_event(window);
}

static void on_resize(GLFWwindow *window, int width, int height) {
    (void)width, (void)height;
    note_event(window);
}

static void on_density(GLFWwindow *window, float x_scale, float y_scale) {
    (void)x_scale, (void)y_scale;
    note_event(window);
}

void events_listen(struct events *events, GLFWwindow *window) {
    *events = (struct events){.had_events = true};
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    events->input.mouse = in_window_units(window, x, y);
    glfwSetWindowUserPointer(window, events);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetCursorEnterCallback(window, on_crossing);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetDropCallback(window, on_drop);
    glfwSetWindowRefreshCallback(window, on_damage);
    glfwSetFramebufferSizeCallback(window, on_resize);
    glfwSetWindowContentScaleCallback(window, on_density);
}

bool events_take(struct events *events, struct input *input) {
    bool had_events = events->had_events;
    for (int key = 0; key < KEY_MOUSE_LEFT; key++) {
        had_events = had_events || events->down[key];
    }
    *input = events->input;
    events->input = (struct input){.has_mouse = input->has_mouse, .mouse = input->mouse};
    memcpy(events->input.held, events->down, sizeof events->down);
    events->had_events = false;
    return had_events;
}
