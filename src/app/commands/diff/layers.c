#include "layers.h"
#include "common/rect.h"

#include <stdlib.h>
#include <string.h>

enum { LABEL_SIZE = 512 };

struct layer {
    struct document *part;
    size_t position;
    char label[LABEL_SIZE]; ///< With its groups and, in a world, its map.
    struct layer *twin;     ///< In the other version, or NULL.
};

struct layers {
    struct layer *items;
    size_t count;
};

static void add_to_label(char *label, const char *name, const char *after) {
    size_t length = strlen(label);
    snprintf(label + length, LABEL_SIZE - length, "%s%s", name, after);
}

static void add_groups(char *label, const twotri_map *map, int number) {
    const twotri_group_desc *group = twotri_map_group(map, number);
    if (group) {
        add_groups(label, map, group->parent);
        add_to_label(label, group->name, "/");
    }
}

static bool list_layers(struct document *document, struct layers *layers) {
    *layers = (struct layers){calloc(document_count_layers(document) + 1, sizeof *layers->items), 0};
    for (struct document *part = document; layers->items && part; part = part->next) {
        for (size_t i = 0; i < part->layer_count; i++) {
            struct layer *layer = &layers->items[layers->count++];
            *layer = (struct layer){.part = part, .position = i};
            if (part->place) {
                add_to_label(layer->label, part->place->name, ": ");
            }
            add_groups(layer->label, part->map, document_layer(part, i)->group);
            add_to_label(layer->label, document_layer(part, i)->name, "");
        }
    }
    return layers->items;
}

static const twotri_layer_desc *describe(const struct layer *layer) {
    return document_layer(layer->part, layer->position);
}

static const char *map_name(const struct layer *layer) {
    return layer->part->place ? layer->part->place->name : "";
}

// Draws each layer alone, hidden or not.
static bool compare(const struct layer *before, const struct layer *after, const struct options *options,
                    struct changes *changes, twotri_error *error) {
    const struct layer *layers[2] = {before, after};
    struct document alone[2];
    struct shot shots[2];
    twotri_rect canvas = {0};
    for (int i = OLD; i <= NEW; i++) {
        alone[i] = *layers[i]->part;
        alone[i].next = NULL;
        alone[i].shown = calloc(alone[i].layer_count, sizeof(bool));
        if (alone[i].shown) {
            alone[i].shown[layers[i]->position] = true;
        }
        shots[i] = (struct shot){.document = &alone[i], .options = options};
        canvas = rect_union(canvas, rect_moved(twotri_map_canvas(alone[i].map), alone[i].origin));
    }
    changes->pixels = 0;
    changes->box = (twotri_rect){0};
    bool compared = ((alone[OLD].shown && alone[NEW].shown) || error_out_of_memory(error)) &&
                    diff_camera(&shots[OLD].camera, canvas, options, error) &&
                    diff_camera(&shots[NEW].camera, canvas, options, error) && diff_find_changes(shots, changes, error);
    free(alone[OLD].shown);
    free(alone[NEW].shown);
    return compared;
}

// Namesakes pair up in order. Of the layers that are left, two with the same picture are one that was renamed.
static bool pair_up(const struct layers layers[2], const struct options *options, struct changes *changes,
                    twotri_error *error) {
    for (int by_picture = 0; by_picture < 2; by_picture++) {
        for (struct layer *before = layers[OLD].items; before < layers[OLD].items + layers[OLD].count; before++) {
            for (size_t i = 0; !before->twin && i < layers[NEW].count; i++) {
                struct layer *after = &layers[NEW].items[i];
                if (after->twin || describe(before)->kind != describe(after)->kind ||
                    strcmp(map_name(before), map_name(after)) != 0) {
                    continue;
                }
                if (by_picture && !compare(before, after, options, changes, error)) {
                    return false;
                }
                if (by_picture ? changes->pixels == 0 : strcmp(before->label, after->label) == 0) {
                    before->twin = after;
                    after->twin = before;
                }
            }
        }
    }
    return true;
}

// Starts the layer's line, or goes on with it.
static void say(const struct layer *layer, bool *started, const char *what) {
    if (!*started) {
        terminal_print(stdout, "layer \"%s\":", layer->label);
    }
    printf("%s %s", *started ? ";" : "", what);
    *started = true;
}

static bool print_pair(const struct layer *layer, bool reordered, const struct changes *changes) {
    const struct layer *before = layer->twin;
    bool shown = layer->part->shown[layer->position];
    bool started = false;
    if (strcmp(before->label, layer->label) != 0) {
        say(layer, &started, "renamed");
        terminal_print(stdout, " from \"%s\"", before->label);
    }
    if (shown != before->part->shown[before->position]) {
        say(layer, &started, shown ? "now shown" : "now hidden");
    }
    if (reordered) {
        say(layer, &started, "reordered");
    }
    if (describe(before)->blend != describe(layer)->blend) {
        say(layer, &started, "another blend mode");
    }
    if (changes->pixels > 0) {
        say(layer, &started, "changed");
        printf(" in %.0f pixel%s, within %.0fx%.0f at %.0f,%.0f", (double)changes->pixels,
               plural(changes->pixels > 1 ? 2 : 1), changes->box.width, changes->box.height, changes->box.x,
               changes->box.y);
    }
    fputs(started ? "\n" : "", stdout);
    return started;
}

static bool print_lines(const struct layers layers[2], const struct options *options, struct changes *changes,
                        size_t *lines, twotri_error *error) {
    for (size_t i = 0; i < layers[OLD].count; i++) {
        if (!layers[OLD].items[i].twin) {
            terminal_line(stdout, "layer \"%s\": removed", layers[OLD].items[i].label);
            ++*lines;
        }
    }
    const struct layer *behind = NULL; // The old self of the last layer that had one.
    for (const struct layer *layer = layers[NEW].items; layer < layers[NEW].items + layers[NEW].count; layer++) {
        if (!layer->twin) {
            terminal_line(stdout, "layer \"%s\": added", layer->label);
            ++*lines;
            continue;
        }
        if (!compare(layer->twin, layer, options, changes, error)) {
            return false;
        }
        *lines += print_pair(layer, behind && layer->twin < behind, changes);
        behind = layer->twin;
    }
    return true;
}

bool diff_print_layers(struct document documents[2], const struct options *options, size_t *lines,
                       twotri_error *error) {
    struct layers layers[2] = {{0}};
    struct changes changes = {0};
    bool printed =
        list_layers(&documents[OLD], &layers[OLD]) && list_layers(&documents[NEW], &layers[NEW])
            ? pair_up(layers, options, &changes, error) && print_lines(layers, options, &changes, lines, error)
            : error_out_of_memory(error);
    free(layers[OLD].items);
    free(layers[NEW].items);
    return printed;
}
