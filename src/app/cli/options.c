#include "options.h"

#include <stdlib.h>
#include <string.h>

enum {
    PICTURES = COMMAND_RENDER | COMMAND_COMPARE,
    VIEWS = PICTURES | COMMAND_VIEW,
    MAPS = VIEWS | COMMAND_INFO | COMMAND_DIFF,
    SHAPES = COMMAND_VIEW | COMMAND_RENDER | COMMAND_DIFF,
    ALL = MAPS | COMMAND_DEMO | COMMAND_RASTERIZER,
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
    {"--time", "SECONDS", &value_number, FIELD(time), VIEWS | COMMAND_DIFF, "the moment that animations show"},
    {"--filter", "nearest|smooth", &value_filter, FIELD(filter), VIEWS | COMMAND_DEMO,
     "one texel a pixel, or the average over it"},
    {"--method", "auto|lookup|pages", &value_method, FIELD(method), VIEWS | COMMAND_DEMO,
     "how to draw; all give the same picture"},
    {"--hide-layer", "NAME", &value_name, FIELD(hidden), VIEWS | COMMAND_DIFF | COMMAND_RASTERIZER,
     "leave out a layer or group; may be repeated"},
    {"--show-layer", "NAME", &value_name, FIELD(shown), VIEWS | COMMAND_DIFF | COMMAND_RASTERIZER,
     "draw only this layer or group; may be repeated"},
    {"--objects", NULL, NULL, FIELD(objects), SHAPES, "draw shapes, text and LDtk entities too"},
    {"--collisions", NULL, NULL, FIELD(collisions), SHAPES, "draw tiles' collision shapes"},
    {"--background", "#RRGGBB", &value_color, FIELD(background), VIEWS, "the colour behind the map"},
    {"--level", "NAME", &value_text, FIELD(level), MAPS, "LDtk: the level (default: the first)"},
    {"--world", NULL, NULL, FIELD(world), MAPS, "LDtk: all levels of that level's world"},
    {"--scale-parallax", NULL, NULL, FIELD(scale_parallax), MAPS, "LDtk: scale layers by their parallax"},
    {"--atlas", "IMAGE", &value_text, FIELD(atlas), MAPS, "MAP is an index PNG, and this is its sheet"},
    {"--tile", "WxH", &value_size, FIELD(tile), MAPS, "the size of that sheet's tiles"},
    {"--margin", "PIXELS", &value_pixels, FIELD(margin), MAPS, "the border round them"},
    {"--spacing", "PIXELS", &value_pixels, FIELD(spacing), MAPS, "the gap between them"},
    {"--project", "FILE", &value_text, FIELD(project), MAPS | COMMAND_RASTERIZER, "a Tiled project, for its classes"},
    {"--root", "DIR", &value_text, FIELD(root), MAPS, "read no file outside DIR"},
    {"--path", "MAP", &value_text, FIELD(path), COMMAND_DIFF, "find tilesets as if OLD and NEW were at this path"},
    {"--strict", NULL, NULL, FIELD(strict), PICTURES | COMMAND_INFO, "fail if the map gives a warning"},
    {"--json", NULL, NULL, FIELD(json), COMMAND_INFO, "write JSON"},
    {"--gles", NULL, NULL, FIELD(gles), VIEWS | COMMAND_DIFF | COMMAND_DEMO, "use OpenGL ES 3.0, not OpenGL 3.3"},
    {"--scale", "FACTOR", &value_zoom, FIELD(rasterizer.scale), COMMAND_RASTERIZER, "enlarge or shrink the picture"},
    {"--tilesize", "PIXELS", &value_count, FIELD(rasterizer.tile_size), COMMAND_RASTERIZER,
     "make cells this wide and high, in place of --scale"},
    {"--size", "PIXELS", &value_count, FIELD(rasterizer.size), COMMAND_RASTERIZER,
     "shrink to fit this square, in place of those two"},
    {"--no-smoothing", NULL, NULL, FIELD(rasterizer.no_smoothing), COMMAND_RASTERIZER, "scale with the nearest filter"},
    {"--anti-aliasing", NULL, NULL, FIELD(rasterizer.anti_aliasing), COMMAND_RASTERIZER,
     "use the smooth filter at scale 1 too"},
    {"--ignore-visibility", NULL, NULL, FIELD(rasterizer.ignore_visibility), COMMAND_RASTERIZER,
     "draw hidden layers too"},
    {"--hide-tile-layers", NULL, NULL, FIELD(rasterizer.hides_kind[TWOTRI_TILE_LAYER]), COMMAND_RASTERIZER,
     "leave out all tile layers"},
    {"--hide-object-layers", NULL, NULL, FIELD(rasterizer.hides_kind[TWOTRI_OBJECT_LAYER]), COMMAND_RASTERIZER,
     "leave out all object layers"},
    {"--hide-image-layers", NULL, NULL, FIELD(rasterizer.hides_kind[TWOTRI_IMAGE_LAYER]), COMMAND_RASTERIZER,
     "leave out all image layers"},
    {"--hide-object", "NAME", &value_name, FIELD(rasterizer.hidden_objects), COMMAND_RASTERIZER,
     "leave out objects of this name; may be repeated"},
    {"--show-object", "NAME", &value_name, FIELD(rasterizer.shown_objects), COMMAND_RASTERIZER,
     "draw only objects of this name; may be repeated"},
    {"--advance-animations", "MS", &value_whole, FIELD(rasterizer.advance), COMMAND_RASTERIZER,
     "the moment that animations show"},
    {"--frames", "N", &value_whole, FIELD(frames), COMMAND_RASTERIZER, "write N pictures, numbered from 0"},
    {"--frame-duration", "MS", &value_whole, FIELD(rasterizer.frame_duration), COMMAND_RASTERIZER,
     "the time between them (default: 100)"},
    {"--platform", "NAME", &value_text, FIELD(rasterizer.platform), COMMAND_RASTERIZER,
     "a setting of Qt's, which has no effect here"},
    {"--version", NULL, NULL, FIELD(rasterizer.version), COMMAND_RASTERIZER, "show the version"},
    {"--help", NULL, NULL, FIELD(help), ALL, "show this text"},
    {0},
};

/// Other spellings, for every command that has the flag.
static const struct {
    const char *alias, *name;
} aliases[] = {{"-h", "--help"},          {"--help-all", "--help"}, {"-s", "--scale"},          {"-t", "--tilesize"},
               {"-a", "--anti-aliasing"}, {"-v", "--version"},      {"-platform", "--platform"}};

static bool spells(const char *text, size_t length, const char *name) {
    return strlen(name) == length && memcmp(name, text, length) == 0;
}

static const struct flag *find_flag(const struct command *command, const char *name, size_t length) {
    for (size_t i = 0; i < sizeof aliases / sizeof *aliases; i++) {
        if (spells(name, length, aliases[i].alias)) {
            return find_flag(command, aliases[i].name, strlen(aliases[i].name));
        }
    }
    for (const struct flag *flag = flags; flag->name; flag++) {
        if ((flag->commands & command->id) && spells(name, length, flag->name)) {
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

// Returns how many arguments the flag took, or 0 if it is wrong. `joined` is a value within its own argument, or NULL.
static int set_flag(struct options *options, const struct command *command, const struct flag *flag, const char *joined,
                    const char *next) {
    void *field = (char *)options + flag->field;
    if (field != &options->all && field != &options->gles) {
        options->flag_unfit_for_all = flag->name;
    }
    if (!flag->kind && joined) {
        terminal_line(stderr, "twotri: %s takes no value", flag->name);
        return 0;
    }
    if (!flag->kind) {
        *(bool *)field = true;
        return 1;
    }
    const char *value = joined ? joined : next;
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

// Takes "--flag", "--flag=value" or "--flag value", and short forms that run together, such as "-as2".
static int parse_flag(struct options *options, const struct command *command, const char *argument, const char *next) {
    size_t length = strcspn(argument, "=");
    const struct flag *flag = find_flag(command, argument, length);
    if (flag) {
        return set_flag(options, command, flag, argument[length] ? argument + length + 1 : NULL, next);
    }
    for (const char *letter = argument + 1; *letter && (flag = find_flag(command, (char[]){'-', *letter}, 2));
         letter++) {
        if (flag->kind || !letter[1]) {
            return set_flag(options, command, flag, letter[1] ? letter + 1 + (letter[1] == '=') : NULL, next);
        }
        set_flag(options, command, flag, NULL, NULL);
    }
    report_unknown_flag(command, argument);
    return 0;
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
    size_t room = (size_t)count + 1; // Each of the four lists of names could get every argument.
    const char **names = calloc(4 * room, sizeof *names);
    *options = (struct options){.hidden.items = names, .rasterizer = {.scale = 1, .frame_duration = 100}};
    if (!names) {
        terminal_line(stderr, "twotri: out of memory");
        return false;
    }
    options->shown.items = names + room;
    options->rasterizer.hidden_objects.items = names + 2 * room;
    options->rasterizer.shown_objects.items = names + 3 * room;
    int operands = 0;
    bool flags_ended = false;
    for (int i = 0, taken = 1; i < count && !options->help; i += taken) {
        const char *argument = arguments[i];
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
    return options->help || options->rasterizer.version || check_whole_line(options, command, operands);
}

void options_release(struct options *options) {
    free(options->hidden.items);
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
            int width = printf("  %s", flag->name);
            for (size_t i = 0; i < sizeof aliases / sizeof *aliases; i++) {
                bool is_short = strlen(aliases[i].alias) == 2 && strcmp(aliases[i].name, flag->name) == 0;
                width += is_short ? printf(", %s", aliases[i].alias) : 0;
            }
            width += printf(" %s", flag->value ? flag->value : "");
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
