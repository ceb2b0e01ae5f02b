#include "window.h"
#include "events.h"
#include "system.h"
#include "terminal.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_TITLE = 512, LONGEST_SIDE = 16384 };

static const double LONGEST_STEP = 0.25; // seconds
static const double LONGEST_SLEEP = 0.5; // GLFW sleeps on through a signal, so this is how soon Ctrl+C is noticed.

struct window {
    GLFWwindow *handle;
    struct events events;
    struct gpu gpu;
    double period;       ///< Of the display, in seconds.
    double last_input;   ///< When the input was last taken.
    double last_present; ///< 0 after a sleep.
    double next_frame_time;
    char title[LONGEST_TITLE];
};

static volatile sig_atomic_t interrupted;

// A second signal ends the program at once.
static void on_signal(int number) {
    interrupted = 1;
    signal(number, SIG_DFL);
}

bool window_has_display(void) {
    return glfw_has_display();
}

// GLFW cuts 59.94 Hz down to 59, and a cap below the true rate would fight vsync; hence the 1.
static double display_period(void) {
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    return 1.0 / (mode && mode->refreshRate > 0 ? mode->refreshRate + 1 : 60);
}

static GLFWwindow *create_handle(const struct window_options *options, twotri_error *error) {
    if (options->width > LONGEST_SIDE || options->height > LONGEST_SIDE) {
        error_set(error, TWOTRI_ERROR_LIMIT, "a window of %dx%d is past the limit of %d a side", options->width,
                  options->height, LONGEST_SIDE);
        return NULL;
    }
    return glfw_window_create(options->width, options->height, options->gles ? CONTEXT_GLES : CONTEXT_CORE, error);
}

struct window *window_open(const struct window_options *options, twotri_error *error) {
    struct window *window = calloc(1, sizeof *window);
    if (!window) {
        error_out_of_memory(error);
        return NULL;
    }
    window->handle = create_handle(options, error);
    if (!window->handle || !gpu_open(&window->gpu, glfwGetProcAddress, error)) {
        window_close(window);
        return NULL;
    }
    signal(SIGINT, on_signal);
    signal(SIGTERM, on_signal);
    if (options->fixed_size) {
        glfwSetWindowAttrib(window->handle, GLFW_RESIZABLE, GLFW_FALSE);
    }
    glfwSwapInterval(1);
    events_listen(&window->events, window->handle);
    glfwShowWindow(window->handle);
    window->period = display_period();
    window->last_input = system_seconds();
    return window;
}

void window_close(struct window *window) {
    if (window) {
        gpu_close(&window->gpu);
        free(window->events.dropped_file);
        glfwTerminate();
        free(window);
    }
}

const struct gpu *window_gpu(const struct window *window) {
    return &window->gpu;
}

void window_set_title(struct window *window, const char *title) {
    char safe[LONGEST_TITLE];
    terminal_escape(safe, sizeof safe, title);
    if (strcmp(safe, window->title) != 0) {
        snprintf(window->title, sizeof window->title, "%s", safe);
        glfwSetWindowTitle(window->handle, safe);
    }
}

bool window_should_close(const struct window *window) {
    return interrupted || glfwWindowShouldClose(window->handle);
}

bool window_is_hidden(const struct window *window) {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window->handle, &width, &height);
    return width == 0 || height == 0 || glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED) ||
           !glfwGetWindowAttrib(window->handle, GLFW_VISIBLE);
}

bool window_fill_view(const struct window *window, twotri_view *view) {
    twotri_view before = *view;
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window->handle, &width, &height);
    view->x = view->y = 0;
    view->width = width;
    view->height = height;
    view->pixel_ratio = events_pixel_ratio(window->handle);
    return width != before.width || height != before.height || view->pixel_ratio != before.pixel_ratio;
}

bool window_take_input(struct window *window, struct input *input) {
    glfwPollEvents();
    bool had_events = events_take(&window->events, input);
    double now = system_seconds();
    input->seconds = fmin(now - window->last_input, LONGEST_STEP);
    window->last_input = now;
    return had_events;
}

char *window_take_dropped_file(struct window *window) {
    char *path = window->events.dropped_file;
    window->events.dropped_file = NULL;
    return path;
}

// Where vsync works the swap has used up the wait. Where it does not, this is the cap.
int window_present(struct window *window) {
    glfwSwapBuffers(window->handle);
    double now = system_seconds();
    double refreshes = window->last_present > 0 ? round((now - window->last_present) / window->period) : 1;
    window->last_present = now;
    window->next_frame_time = fmax(window->next_frame_time + window->period, window->last_input + window->period / 2);
    while (now < window->next_frame_time) {
        glfwWaitEventsTimeout(window->next_frame_time - now);
        now = system_seconds();
    }
    return (int)fmax(refreshes - 1, 0);
}

void window_sleep(struct window *window, double seconds) {
    if (seconds > 0) {
        glfwWaitEventsTimeout(fmin(seconds, LONGEST_SLEEP));
    }
    // Time spent asleep is neither a step to catch up on nor a dropped frame.
    window->last_input = fmax(window->last_input, system_seconds() - window->period);
    window->last_present = 0;
}
