// The command line: every flag is one row of a table, from which parsing, errors and --help all come.
#ifndef TWOTRI_APP_OPTIONS_H
#define TWOTRI_APP_OPTIONS_H

#include "flag_values.h"
#include "platform/terminal.h"
#include "platform/window.h"

enum command_id {
    COMMAND_DEMO = 1,
    COMMAND_VIEW = 2,
    COMMAND_RENDER = 4,
    COMMAND_COMPARE = 8,
    COMMAND_INFO = 16,
    COMMAND_DIFF = 32,
    COMMAND_RASTERIZER = 64
};
enum { MAX_OPERANDS = 3 };

static const double DEGREE = 3.14159265358979323846 / 180;

/// The flags that only `tmxrasterizer` has.
struct rasterizer_options {
    double scale;
    int32_t tile_size, size, advance, frame_duration;
    struct names hidden_objects, shown_objects;
    bool hides_kind[3]; ///< By twotri_layer_kind.
    bool anti_aliasing, no_smoothing, ignore_visibility, version;
    const char *platform;
};

/// The strings are the arguments' own.
struct options {
    const char *operands[MAX_OPERANDS];
    struct size size, fit, tile;
    twotri_point center;
    double zoom, degrees, time;
    twotri_filter filter;
    twotri_method method;
    twotri_color background; ///< Transparent if not given.
    bool has_center, has_filter;
    struct names hidden, shown;
    const char *level, *root, *atlas, *screenshot, *path, *project;
    int32_t margin, spacing, frames;
    const char *flag_unfit_for_all; ///< The last such flag given, or NULL.
    bool objects, collisions, scale_parallax;
    bool all, world, strict, gles, stats, json, help;
    struct rasterizer_options rasterizer;
    twotri_assets *assets; ///< No flag: the viewer's cache, or NULL.
};

struct command {
    enum command_id id;
    const char *name;
    const char *operands; ///< As the usage line shows them.
    int least_operands, most_operands;
    const char *summary;
    const char *details;
    void (*print_more_help)(void); ///< May be NULL.
    enum exit_code (*run)(const struct options *options);
};

/// Reads the arguments that follow the command's name. On wrong usage it says what is wrong and returns false.
/// Either way, call options_release().
bool options_parse(struct options *options, const struct command *command, int count, char **arguments);
void options_release(struct options *options);
void options_print_help(const struct command *command);
/// The window that the flags ask for.
struct window_options options_window(const struct options *options);
/// Creates a scene that draws by --method.
twotri_scene *options_create_scene(const struct options *options, twotri_renderer *renderer, const twotri_map *map,
                                   twotri_error *error);

static inline const char *filter_name(twotri_filter filter) {
    return filter == TWOTRI_FILTER_SMOOTH ? "smooth" : "nearest";
}

static inline twotri_filter other_filter(twotri_filter filter) {
    return filter == TWOTRI_FILTER_SMOOTH ? TWOTRI_FILTER_NEAREST : TWOTRI_FILTER_SMOOTH;
}

#endif
