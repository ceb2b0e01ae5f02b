// What the user did since the last frame, free of any window library.
#ifndef TWOTRI_APP_INPUT_H
#define TWOTRI_APP_INPUT_H

#include <twotri.h>

/// Printable keys are their ASCII characters, with letters in upper case.
enum key {
    KEY_LEFT = 128,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_ESCAPE,
    KEY_MOUSE_LEFT,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_MIDDLE,
    KEY_COUNT,
};

/// Points are window units from the top left, as twotri_view_screen_to_map() takes them.
struct input {
    bool held[KEY_COUNT];   ///< Down now.
    int pressed[KEY_COUNT]; ///< How often it went down or repeated. Characters go by what was typed, so '+' works.
    bool has_mouse;         ///< The pointer is over the window.
    twotri_point mouse;
    twotri_point drag; ///< How far the pointer moved while a button was down.
    bool clicked;      ///< The left button went down and up without a drag.
    double wheel;      ///< Notches, positive away from the user.
    double seconds;    ///< Real time since the last frame, at most 0.25. It runs during a pause too.
};

#endif
