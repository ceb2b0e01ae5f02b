// twotri info: what a map is made of.
#include "commands.h"
#include "info/as_json.h"
#include "info/as_text.h"

static enum exit_code describe(struct document *document, const struct options *options) {
    twotri_error error;
    if (!document_find_levels(document, options, &error)) {
        return terminal_fail(&error);
    }
    if (!(options->json ? info_print_json : info_print_text)(document, options->operands[0])) {
        error_out_of_memory(&error);
        return terminal_fail(&error);
    }
    return EXIT_DONE;
}

static enum exit_code run(const struct options *options) {
    return document_run(options, describe);
}

const struct command command_info = {
    .id = COMMAND_INFO,
    .name = "info",
    .operands = "MAP",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "describe a map",
    .details = "Gives a map's size, grid, layers and tilesets, the files that it uses, its\n"
               "warnings and its memory. It needs no display and no GPU.",
    .run = run,
};
