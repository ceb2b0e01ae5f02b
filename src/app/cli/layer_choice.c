#include "layer_choice.h"
#include "base/style.h"
#include "platform/letter_case.h"

enum { MOST_NAMES_LISTED = 200 };

bool names_include(struct names names, const char *name) {
    for (size_t i = 0; i < names.count; i++) {
        if (equal_ignoring_case(names.items[i], name)) {
            return true;
        }
    }
    return false;
}

// With `stops_at_hidden`, the groups round a hidden layer or group do not count.
static bool find_layer(struct names names, const twotri_map *map, const twotri_layer_desc *layer,
                       bool stops_at_hidden) {
    bool found = names_include(names, layer->name);
    const twotri_style *inner = &layer->style;
    for (const twotri_group_desc *group = twotri_map_group(map, layer->group);
         group && !found && !(stops_at_hidden && inner->hidden); group = twotri_map_group(map, group->parent)) {
        found = names_include(names, group->name);
        inner = &group->style;
    }
    return found;
}

bool names_include_layer(struct names names, const twotri_map *map, const twotri_layer_desc *layer) {
    return find_layer(names, map, layer, false);
}

// What --show-layer names is drawn even if the file hides it or a group above it. What is hidden inside it stays so.
bool layer_choice_shows(const twotri_map *map, int layer, const struct options *options) {
    const twotri_layer_desc *desc = twotri_map_layer(map, layer);
    return !names_include_layer(options->hidden, map, desc) &&
           (options->shown.count > 0 ? find_layer(options->shown, map, desc, true) : !style_of_layer(map, desc).hidden);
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

// Whether a layer or group has that name, among those before the one at `end` in the map of `last`.
static bool has_name(const struct document *document, const struct document *last, size_t end, const char *name) {
    for (const struct document *part = document; part; part = part == last ? NULL : part->next) {
        for (size_t i = 0; name_at(part->map, i) && (part != last || i < end); i++) {
            if (equal_ignoring_case(name_at(part->map, i), name)) {
                return true;
            }
        }
    }
    return false;
}

static void list_names(const struct document *document) {
    size_t listed = 0;
    for (const struct document *part = document; part; part = part->next) {
        for (size_t i = 0; name_at(part->map, i); i++) {
            if (listed == MOST_NAMES_LISTED) {
                fputs(" and more, which `twotri info` lists\n", stderr);
                return;
            }
            if (!has_name(document, part, i, name_at(part->map, i))) {
                terminal_print(stderr, "%s\"%s\"", listed++ ? ", " : "", name_at(part->map, i));
            }
        }
    }
    fputs(listed == 0 ? "none\n" : "\n", stderr);
}

static bool check_names(const struct document *document, const char *path, struct names names) {
    for (size_t i = 0; i < names.count; i++) {
        if (!has_name(document, NULL, 0, names.items[i])) {
            terminal_print(stderr, "twotri: %s has no layer \"%s\"; it has ", path, names.items[i]);
            list_names(document);
            return false;
        }
    }
    return true;
}

bool layer_choice_check_names(const struct document *document, const struct options *options) {
    const char *path = options->operands[0];
    return check_names(document, path, options->hidden) && check_names(document, path, options->shown);
}
