#include "options.h"

#include <stdlib.h>
#include <string.h>

enum {
    PICTURES = COMMAND_RENDER | COMMAND_COMPARE,
    VIEWS = PICTURES | COMMAND_VIEW,
    MAPS = VIEWS | COMMAND_INFO,
    ALL = MAPS | COMMAND_DEMO,
    HELP_COLUMN = 30,
};

struct flag {
    const char *name;
    const char *value; ///< As --help shows it. A flag without one sets a bool.
    const struct value_kind *kind;
    size_t field;
    unsigned commands;
    const char *help;
};

#define FIELD(name) offsetof(struct options, name)

static const struct flag flags[] = {
    {"--all", NULL, NULL, FIELD(all), COMMAND_COMPARE, "try the built-in maps, in place of MAP"},
    {"--frames", "N", &value_count, FIELD(frames), COMMAND_DEMO, "stop after N frames of exactly 1/60 s each"},
    {"--screenshot", "OUT.png", &value_text, FIELD(screenshot), COMMAND_DEMO, "save the last frame"},
    {"--stats", NULL, NULL, FIELD(stats), COMMAND_DEMO, "show frame times, and print them at exit"},
    {"--size", "WxH", &value_size, FIELD(size), COMMAND_DEMO | COMMAND_VIEW, "the window's size"},
    {"--size", "WxH", &value_size, FIELD(size), PICTURES, "the picture's size (default: the whole map)"},
    {"--fit", "WxH", &value_size, FIELD(fit), COMMAND_RENDER, "a smooth preview of the whole map, at most WxH"},
    {"--center", "X,Y", &value_center, FIELD(center), VIEWS, "the map pixel in the middle"},
    {"--zoom", "Z", &value_zoom, FIELD(zoom), VIEWS, "screen pixels for each map pixel"},
    {"--rotate", "DEGREES", &value_number, FIELD(degrees), VIEWS, "turn the map clockwise"},
    {"--time", "SECONDS", &value_number, FIELD(time), VIEWS, "the moment that animations show"},
    {"--filter", "nearest|smooth", &value_filter, FIELD(filter), VIEWS | COMMAND_DEMO,
     "one texel a pixel, or the average over it"},
    {"--method", "auto|lookup|pages", &value_method, FIELD(method), VIEWS | COMMAND_DEMO,
     "how to draw; all give the same picture"},
    {"--hide-layer", "NAME", &value_name, FIELD(hidden), VIEWS, "leave out a layer or group; may be repeated"},
    {"--show-layer", "NAME", &value_name, FIELD(shown), VIEWS, "draw only this layer or group; may be repeated"},
    {"--background", "#RRGGBB", &value_color, FIELD(background), VIEWS, "the colour behind the map"},
    {"--level", "NAME", &value_text, FIELD(level), MAPS, "LDtk: the level (default: the first)"},
    {"--world", NULL, NULL, FIELD(world), MAPS, "LDtk: all levels of that level's world"},
    {"--atlas", "IMAGE", &value_text, FIELD(atlas), MAPS, "MAP is an index PNG, and this is its sheet"},
    {"--tile", "WxH", &value_size, FIELD(tile), MAPS, "the size of that sheet's tiles"},
    {"--margin", "PIXELS", &value_pixels, FIELD(margin), MAPS, "the border round them"},
    {"--spacing", "PIXELS", &value_pixels, FIELD(spacing), MAPS, "the gap between them"},
    {"--root", "DIR", &value_text, FIELD(root), MAPS, "read no file outside DIR"},
    {"--strict", NULL, NULL, FIELD(strict), PICTURES | COMMAND_INFO, "fail if the map gives a warning"},
    {"--json", NULL, NULL, FIELD(json), COMMAND_INFO, "write JSON"},
    {"--gles", NULL, NULL, FIELD(gles), VIEWS | COMMAND_DEMO, "use OpenGL ES 3.0, not OpenGL 3.3"},
    {"--help", NULL, NULL, FIELD(help), ALL, "show this text"},
    {0},
};

static const struct flag *find_flag(const struct command *command, const char *name, size_t length) {
    for (const struct flag *flag = flags; flag->name; flag++) {
        if ((flag->commands & command->id) && strlen(flag->name) == length && memcmp(flag->name, name, length) == 0) {
            return flag;
        }
    }
    return NULL;
}

static void report_unknown_flag(const struct command *command, const char *argument) {
    terminal_print(stderr, "twotri: %s has no flag \"%s\"; its flags are", command->name, argument);
    for (const struct flag *flag = flags; flag->name; flag++) {
        if (flag->commands & command->id) {
            fprintf(stderr, " %s", flag->name);
        }
    }
    fputc('\n', stderr);
}

// Takes "--flag", "--flag=value" or "--flag value". Returns how many arguments that was, or 0 if it is wrong.
static int parse_flag(struct options *options, const struct command *command, const char *argument, const char *next) {
    size_t length = strcspn(argument, "=");
    const struct flag *flag = find_flag(command, argument, length);
    if (!flag) {
        report_unknown_flag(command, argument);
        return 0;
    }
    void *field = (char *)options + flag->field;
    if (field != &options->all && field != &options->gles) {
        options->flag_unfit_for_all = flag->name;
    }
    bool joined = argument[length] == '=';
    if (!flag->kind && joined) {
        terminal_line(stderr, "twotri: %s takes no value", flag->name);
        return 0;
    }
    if (!flag->kind) {
        *(bool *)field = true;
        return 1;
    }
    const char *value = joined ? argument + length + 1 : next;
    if (!value || (!joined && find_flag(command, value, strlen(value)))) {
        terminal_line(stderr, "twotri: %s needs a value: %s", flag->name, flag->kind->expectation);
        return 0;
    }
    if (!flag->kind->read(value, field)) {
        terminal_line(stderr, "twotri: %s takes %s, not \"%s\"", flag->name, flag->kind->expectation, value);
        return 0;
    }
    options->has_center |= field == &options->center;
    options->has_filter |= field == &options->filter;
    return joined ? 1 : 2;
}

static const char *find_conflict(const struct options *options) {
    if (options->fit.width && (options->size.width || options->zoom > 0 || options->has_center)) {
        return "--fit chooses the size, zoom and centre, so it does not go with --size, --zoom or --center";
    }
    if (options->atlas && !options->tile.width) {
        return "--atlas needs --tile WxH, the size of its tiles";
    }
    if (!options->atlas && (options->tile.width || options->margin || options->spacing)) {
        return "--tile, --margin and --spacing describe the sheet of an index PNG, so they need --atlas IMAGE";
    }
    return NULL;
}

static bool check_whole_line(const struct options *options, const struct command *command, int operands) {
    if (options->all) {
        const char *extra = operands ? options->operands[0] : options->flag_unfit_for_all;
        if (extra) {
            terminal_line(stderr, "twotri: --all has its own maps and views, so it does not go with %s", extra);
        }
        return !extra;
    }
    if (operands < command->least_operands || operands > command->most_operands) {
        terminal_line(stderr, "twotri: too %s arguments; usage: twotri %s %s [flags]",
                      operands < command->least_operands ? "few" : "many", command->name, command->operands);
        return false;
    }
    const char *conflict = find_conflict(options);
    if (conflict) {
        terminal_line(stderr, "twotri: %s", conflict);
    }
    return !conflict;
}

bool options_parse(struct options *options, const struct command *command, int count, char **arguments) {
    *options = (struct options){.hidden.items = calloc((size_t)count + 1, sizeof(char *)),
                                .shown.items = calloc((size_t)count + 1, sizeof(char *))};
    if (!options->hidden.items || !options->shown.items) {
        terminal_line(stderr, "twotri: out of memory");
        return false;
    }
    int operands = 0;
    bool flags_ended = false;
    for (int i = 0, taken = 1; i < count && !options->help; i += taken) {
        const char *argument = strcmp(arguments[i], "-h") == 0 && !flags_ended ? "--help" : arguments[i];
        taken = 1;
        if (flags_ended || argument[0] != '-') {
            if (operands < MAX_OPERANDS) {
                options->operands[operands] = argument;
            }
            operands++;
        } else if (strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else {
            taken = parse_flag(options, command, argument, i + 1 < count ? arguments[i + 1] : NULL);
        }
        if (taken == 0) {
            return false;
        }
    }
    return options->help || check_whole_line(options, command, operands);
}

void options_release(struct options *options) {
    free(options->hidden.items);
    free(options->shown.items);
}

void options_print_help(const struct command *command) {
    printf("usage: twotri %s %s [flags]\n\n%s\n\n", command->name, command->operands, command->details);
    if (command->print_more_help) {
        command->print_more_help();
        putchar('\n');
    }
    puts("Flags:");
    for (const struct flag *flag = flags; flag->name; flag++) {
        if (flag->commands & command->id) {
            int width = printf("  %s %s", flag->name, flag->value ? flag->value : "");
            printf("%*s%s\n", HELP_COLUMN - width, "", flag->help);
        }
    }
}

struct window_options options_window(const struct options *options) {
    struct size size = options->size.width ? options->size : (struct size){1280, 720};
    return (struct window_options){size.width, size.height, .gles = options->gles, .fixed_size = options->frames > 0};
}

twotri_scene *options_create_scene(const struct options *options, twotri_renderer *renderer, const twotri_map *map,
                                   twotri_error *error) {
    twotri_scene *scene = twotri_scene_create(renderer, map, error);
    if (scene) {
        twotri_scene_set_options(scene, &(twotri_scene_options){.method = options->method});
    }
    return scene;
}
