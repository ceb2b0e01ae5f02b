// What a user does at the desktop of examples/desktop.h: sets the screen's density, resizes windows and uses the mouse.
#ifndef TWOTRI_TESTS_TOOLKITS_USER_H
#define TWOTRI_TESTS_TOOLKITS_USER_H

/// Pixels in a window unit, for the programs that start from now on.
void user_set_density(int density);
/// Makes every window that is on show as large as the screen.
void user_maximize_windows(void);
/// Runs xdotool with these arguments, which are separated by spaces.
void user_act(const char *actions);

#endif
