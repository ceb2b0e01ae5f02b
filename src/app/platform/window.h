// The window of the viewer and the demos: its input, its renderer, and the pace of its frames.
#ifndef TWOTRI_APP_WINDOW_H
#define TWOTRI_APP_WINDOW_H

#include "common/input.h"
#include "gpu.h"

struct window;

struct window_options {
    int32_t width, height;
    bool gles;
    bool fixed_size; ///< The user cannot resize it.
};

bool window_has_display(void);
struct window *window_open(const struct window_options *options, twotri_error *error);
void window_close(struct window *window);
const struct gpu *window_gpu(const struct window *window);
void window_set_title(struct window *window, const char *title);
/// After the close button, Esc, Ctrl+C or a request to terminate.
bool window_should_close(const struct window *window);
/// Minimised, or of no size.
bool window_is_hidden(const struct window *window);
/// Sets the view's viewport and pixel ratio. Returns whether they changed.
bool window_fill_view(const struct window *window, twotri_view *view);

/// Hands over the input since the last call. Returns whether anything has happened that calls for a new frame.
bool window_take_input(struct window *window, struct input *input);
/// The path of a file dropped since the last call, to be given to free(); or NULL.
char *window_take_dropped_file(struct window *window);
/// Shows what was drawn and waits until the next frame is due. Returns how many refreshes this frame missed.
int window_present(struct window *window);
/// Sleeps until something happens, for at most `seconds`.
void window_sleep(struct window *window, double seconds);

#endif
