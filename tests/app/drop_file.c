// drop_file WINDOW URI: drops a file on an X11 window as a file manager would, by the XDND protocol.
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { XDND_VERSION = 5 };

static Atom atom(Display *display, const char *name) {
    return XInternAtom(display, name, False);
}

static void send_message(Display *display, Window target, const char *type, const long data[5]) {
    XEvent event = {
        .xclient = {.type = ClientMessage, .window = target, .message_type = atom(display, type), .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, target, False, NoEventMask, &event);
}

static void hand_over(Display *display, const XSelectionRequestEvent *request, const char *uri) {
    XChangeProperty(display, request->requestor, request->property, request->target, 8, PropModeReplace,
                    (const unsigned char *)uri, (int)strlen(uri));
    XEvent answer = {.xselection = {.type = SelectionNotify,
                                    .requestor = request->requestor,
                                    .selection = request->selection,
                                    .target = request->target,
                                    .property = request->property,
                                    .time = request->time}};
    XSendEvent(display, request->requestor, False, NoEventMask, &answer);
}

int main(int count, char **arguments) {
    Display *display = count == 3 ? XOpenDisplay(NULL) : NULL;
    if (!display) {
        fputs("usage: drop_file WINDOW URI, with a display\n", stderr);
        return 1;
    }
    Window target = strtoul(arguments[1], NULL, 10);
    Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom(display, "XdndSelection"), source, CurrentTime);
    send_message(display, target, "XdndEnter",
                 (long[5]){(long)source, XDND_VERSION << 24, (long)atom(display, "text/uri-list")});
    send_message(display, target, "XdndDrop", (long[5]){(long)source});
    XEvent event = {0};
    while (event.type != ClientMessage || event.xclient.message_type != atom(display, "XdndFinished")) {
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) {
            hand_over(display, &event.xselectionrequest, arguments[2]);
        }
    }
    XCloseDisplay(display);
    return 0;
}
