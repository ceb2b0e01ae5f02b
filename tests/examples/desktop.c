#include "desktop.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>

enum { PATIENCE_SECONDS = 120 };

extern char **environ;

static Display *display;
static pid_t child;

// A window may go at any moment.
static int ignore_error(Display *source, XErrorEvent *event) {
    (void)source;
    (void)event;
    return 0;
}

static void for_each_window(void (*act)(Window window)) {
    Window root, parent, *windows;
    unsigned count;
    assert_true(XQueryTree(display, DefaultRootWindow(display), &root, &parent, &windows, &count));
    for (unsigned i = 0; i < count; i++) {
        act(windows[i]);
    }
    XFree(windows);
    XSync(display, False);
}

static void move_to_corner(Window window) {
    XMoveWindow(display, window, 0, 0);
}

void desktop_start(const char *program, const char *argument) {
    display = XOpenDisplay(NULL);
    assert_non_null(display);
    XSetErrorHandler(ignore_error);
    desktop_move_mouse(SCREEN_WIDTH / 2, SCREEN_HEIGHT / 2);
    char *const arguments[] = {(char *)program, (char *)argument, NULL};
    assert_int_equal(posix_spawn(&child, program, NULL, NULL, arguments, environ), 0);
}

static struct picture take_screenshot(void) {
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, AllPlanes, ZPixmap);
    if (!image) {
        fail_test("cannot read the screen");
    }
    struct picture screen = picture_create(SCREEN_WIDTH, SCREEN_HEIGHT, (twotri_color){0});
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            unsigned long rgb = XGetPixel(image, x, y);
            picture_set(&screen, x, y, (twotri_color){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255});
        }
    }
    XDestroyImage(image);
    return screen;
}

void desktop_wait_until(bool (*is_ready)(const struct picture *screen)) {
    for (time_t start = time(NULL);; nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL)) {
        if (waitpid(child, NULL, WNOHANG) == child) {
            child = 0;
            fail_test("the program ended early");
        }
        for_each_window(move_to_corner);
        struct picture screen = take_screenshot();
        if (is_ready(&screen)) {
            picture_destroy(&screen);
            return;
        }
        if (time(NULL) - start > PATIENCE_SECONDS) {
            twotri_image_desc desc = {.pixels = screen.pixels, .width = screen.width, .height = screen.height};
            assert_succeeds(twotri_png_save("screen.png", &desc, &error));
            fail_test("the screen never showed the right picture; the last is in screen.png");
        }
        picture_destroy(&screen);
    }
}

void desktop_move_mouse(int x, int y) {
    XWarpPointer(display, None, DefaultRootWindow(display), 0, 0, 0, 0, x, y);
    XSync(display, False);
}

static void ask_to_close(Window window) {
    XEvent event = {.xclient = {.type = ClientMessage, .window = window, .format = 32}};
    event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False);
    event.xclient.data.l[0] = (long)XInternAtom(display, "WM_DELETE_WINDOW", False);
    XSendEvent(display, window, False, NoEventMask, &event);
}

void desktop_close_windows(void) {
    for_each_window(ask_to_close);
}

int desktop_exit_code(void) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    child = 0;
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

int desktop_teardown(void **state) {
    (void)state;
    if (child > 0) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        child = 0;
    }
    if (display) {
        XCloseDisplay(display);
        display = NULL;
    }
    return 0;
}
