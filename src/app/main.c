// The twotri program: finds the command and runs it.
#include "commands/commands.h"
#include "common/text.h"
#include "platform/letter_case.h"
#include "platform/system.h"

#include <string.h>

static const struct command *const commands[] = {&command_demo, &command_view, &command_render,        &command_compare,
                                                 &command_info, &command_diff, &command_tmxrasterizer, NULL};

static void print_overview(FILE *stream) {
    fputs("usage: twotri COMMAND [arguments] [flags]\n\n"
          "Draws Tiled maps, LDtk levels and index PNGs with one fragment shader.\n\nCommands:\n",
          stream);
    for (const struct command *const *command = commands; *command; command++) {
        int width = fprintf(stream, "  %s %s", (*command)->name, (*command)->operands);
        fprintf(stream, "%*s%s\n", 33 - width, "", (*command)->summary);
    }
    fputs("\n`twotri COMMAND --help` lists a command's flags; `twotri --version` gives the version.\n"
          "Exit codes: 0 done, 1 failed, 2 wrong usage; diff has those of diff(1).\n",
          stream);
}

static const struct command *find_command(const char *name) {
    for (const struct command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    terminal_print(stderr, "twotri: there is no command \"%s\"; the commands are", name);
    for (const struct command *const *command = commands; *command; command++) {
        fprintf(stderr, " %s", (*command)->name);
    }
    fputs(" --help --version\n", stderr);
    return NULL;
}

static enum exit_code run_command(const struct command *command, int count, char **arguments) {
    struct options options;
    enum exit_code code = EXIT_DONE;
    if (!options_parse(&options, command, count, arguments)) {
        code = command->id == COMMAND_RASTERIZER ? EXIT_FAILED : EXIT_USAGE; // Tiled's has no other code.
    } else if (options.help) {
        options_print_help(command);
    } else {
        code = command->run(&options);
    }
    options_release(&options);
    return code;
}

static enum exit_code run(int count, char **arguments) {
    if (count < 1) {
        print_overview(stderr);
        return EXIT_USAGE;
    }
    const char *first = arguments[0];
    if (strcmp(first, "--version") == 0) {
        puts("twotri " TWOTRI_VERSION);
        return EXIT_DONE;
    }
    bool wants_help = strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0;
    if (wants_help && count == 1) {
        print_overview(stdout);
        return EXIT_DONE;
    }
    const struct command *command = find_command(wants_help ? arguments[1] : first);
    if (!command) {
        return EXIT_USAGE;
    }
    if (wants_help) {
        options_print_help(command);
        return EXIT_DONE;
    }
    return run_command(command, count - 1, arguments + 1);
}

int main(int count, char **arguments) {
    arguments = system_start(&count, arguments);
    if (!arguments) {
        terminal_line(stderr, "twotri: out of memory");
        return EXIT_FAILED;
    }
    const char *name = count > 0 ? text_file_name(arguments[0]) : "";
    bool is_rasterizer = equal_ignoring_case(name, "tmxrasterizer") || equal_ignoring_case(name, "tmxrasterizer.exe");
    enum exit_code code =
        is_rasterizer ? run_command(&command_tmxrasterizer, count - 1, arguments + 1) : run(count - 1, arguments + 1);
    if (code == EXIT_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        terminal_line(stderr, "twotri: cannot write to standard output");
        return EXIT_FAILED;
    }
    return (int)code;
}
