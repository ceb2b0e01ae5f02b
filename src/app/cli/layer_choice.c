#include "layer_choice.h"
#include "platform/letter_case.h"

enum { MOST_NAMES_LISTED = 200 };

static bool includes(struct names names, const char *name) {
    for (size_t i = 0; i < names.count; i++) {
        if (equal_ignoring_case(names.items[i], name)) {
            return true;
        }
    }
    return false;
}

// What --show-layer names is drawn even if the file hides it or a group above it. What is hidden inside it stays so.
bool layer_choice_shows(const twotri_map *map, int layer, const struct options *options) {
    const twotri_layer_desc *desc = twotri_map_layer(map, layer);
    bool asked_for = includes(options->shown, desc->name);
    bool refused = includes(options->hidden, desc->name);
    bool hidden = desc->style.hidden;
    for (const twotri_group_desc *group = twotri_map_group(map, desc->group); group;
         group = twotri_map_group(map, group->parent)) {
        asked_for = asked_for || (!hidden && includes(options->shown, group->name));
        refused = refused || includes(options->hidden, group->name);
        hidden = hidden || group->style.hidden;
    }
    return !refused && (options->shown.count > 0 ? asked_for : !hidden);
}

// The layers' names and then the groups', or NULL past the last.
static const char *name_at(const twotri_map *map, size_t index) {
    size_t layers = twotri_map_layer_count(map);
    if (index < layers) {
        return twotri_map_layer(map, twotri_map_layer_at(map, index))->name;
    }
    const twotri_group_desc *group = twotri_map_group(map, (int)(index - layers) + 1);
    return group ? group->name : NULL;
}

// The index of the first layer or group of that name, or the one past the last.
static size_t find_name(const twotri_map *map, const char *name) {
    size_t index = 0;
    while (name_at(map, index) && !equal_ignoring_case(name_at(map, index), name)) {
        index++;
    }
    return index;
}

static void list_names(const twotri_map *map) {
    size_t listed = 0;
    size_t index = 0;
    for (; name_at(map, index) && listed < MOST_NAMES_LISTED; index++) {
        if (find_name(map, name_at(map, index)) == index) {
            terminal_print(stderr, "%s\"%s\"", listed++ ? ", " : "", name_at(map, index));
        }
    }
    fputs(listed == 0 ? "none\n" : name_at(map, index) ? " and more, which `twotri info` lists\n" : "\n", stderr);
}

static bool check_names(const twotri_map *map, const char *path, struct names names) {
    for (size_t i = 0; i < names.count; i++) {
        if (!name_at(map, find_name(map, names.items[i]))) {
            terminal_print(stderr, "twotri: %s has no layer \"%s\"; it has ", path, names.items[i]);
            list_names(map);
            return false;
        }
    }
    return true;
}

bool layer_choice_check_names(const twotri_map *map, const struct options *options) {
    const char *path = options->operands[0];
    return check_names(map, path, options->hidden) && check_names(map, path, options->shown);
}
