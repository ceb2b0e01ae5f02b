#include "user.h"

#include "examples/desktop.h"

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

extern char **environ;

static Display *open_display(void) {
    Display *display = XOpenDisplay(NULL);
    if (!display) {
        fail_test("cannot open the X display");
    }
    return display;
}

void user_set_density(int density) {
    char resources[32];
    int length = snprintf(resources, sizeof resources, "Xft.dpi:\t%d\n", 96 * density);
    Display *display = open_display();
    XChangeProperty(display, DefaultRootWindow(display), XA_RESOURCE_MANAGER, XA_STRING, 8, PropModeReplace,
                    (const unsigned char *)resources, length);
    XCloseDisplay(display);
}

void user_maximize_windows(void) {
    Display *display = open_display();
    Window root, parent, *windows;
    unsigned count;
    assert_true(XQueryTree(display, DefaultRootWindow(display), &root, &parent, &windows, &count));
    for (unsigned i = 0; i < count; i++) {
        XWindowAttributes attributes;
        if (XGetWindowAttributes(display, windows[i], &attributes) && attributes.map_state == IsViewable) {
            XResizeWindow(display, windows[i], SCREEN_WIDTH, SCREEN_HEIGHT);
        }
    }
    XFree(windows);
    XCloseDisplay(display);
}

void user_act(const char *actions) {
    char words[256], *arguments[32] = {XDOTOOL}, *rest;
    snprintf(words, sizeof words, "%s", actions);
    size_t count = 1;
    for (char *word = strtok_r(words, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        assert_true(count + 1 < COUNT_OF(arguments));
        arguments[count++] = word;
    }
    pid_t child;
    int status;
    assert_int_equal(posix_spawn(&child, XDOTOOL, NULL, NULL, arguments, environ), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}
