// Starts a program on the X display, looks at the screen, and closes the program's window as a user would.
#ifndef TWOTRI_TESTS_DESKTOP_H
#define TWOTRI_TESTS_DESKTOP_H

#include "support/picture.h"

enum { SCREEN_WIDTH = 800, SCREEN_HEIGHT = 600 };

void desktop_start(const char *program, const char *argument);
/// Looks at the screen until `is_ready` accepts it. Fails if that takes minutes, or the program ends.
void desktop_wait_until(bool (*is_ready)(const struct picture *screen));
void desktop_move_mouse(int x, int y);
/// Asks every window to close.
void desktop_close_windows(void);
int desktop_exit_code(void);
/// A cmocka teardown: ends the program if a failed test left it running.
int desktop_teardown(void **state);

#endif
