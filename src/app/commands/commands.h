// The program's commands, each in a file of its name.
#ifndef TWOTRI_APP_COMMANDS_H
#define TWOTRI_APP_COMMANDS_H

#include "cli/loading.h"

extern const struct command command_demo, command_view, command_render, command_compare, command_info, command_diff,
    command_tmxrasterizer;

#endif
