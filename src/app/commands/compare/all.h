// twotri compare --all: the built-in maps by each method and filter, and a report to paste into a bug tracker.
#ifndef TWOTRI_APP_COMPARE_ALL_H
#define TWOTRI_APP_COMPARE_ALL_H

#include "platform/terminal.h"

enum exit_code compare_all(bool gles);

#endif
