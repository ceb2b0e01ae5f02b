#include "document.h"

#include <stdlib.h>
#include <string.h>

static void release(struct document *part) {
    twotri_map_destroy(part->map);
    twotri_project_destroy(part->project);
    free(part->shown);
    free(part->layers);
}

void document_close(struct document *document) {
    release(document);
    for (struct document *part = document->next, *next; part; part = next) {
        next = part->next;
        release(part);
        free(part);
    }
    *document = (struct document){0};
}

// Only LDtk's loader gives a map a name.
bool document_is_from_ldtk(const struct document *document) {
    return *twotri_map_describe(document->map)->name != '\0';
}

size_t document_count_layers(const struct document *document) {
    size_t count = 0;
    for (const struct document *part = document; part; part = part->next) {
        count += part->layer_count;
    }
    return count;
}

struct document *document_find_layer(const struct document *document, size_t *position) {
    for (; *position >= document->layer_count; document = document->next) {
        *position -= document->layer_count;
    }
    return (struct document *)document;
}

const twotri_layer_desc *document_layer(const struct document *document, size_t position) {
    return twotri_map_layer(document->map, twotri_map_layer_at(document->map, position));
}

void document_switch_layers(struct document *document, const char *name, size_t nth, bool shown) {
    size_t passed = 0;
    for (struct document *part = document; part; part = part->next) {
        for (size_t i = 0; i < part->layer_count; i++) {
            if (strcmp(document_layer(part, i)->name, name) == 0 && (nth == SIZE_MAX || nth == passed++)) {
                part->shown[i] = shown;
            }
        }
    }
}

void document_set_view_layers(struct document *document, twotri_view *view) {
    view->layers = document->layers;
    view->layer_count = 0;
    for (size_t i = 0; i < document->layer_count; i++) {
        if (document->shown[i]) {
            document->layers[view->layer_count++] = twotri_map_layer_at(document->map, i);
        }
    }
}

size_t document_count_notes(const struct document *document, twotri_note_kind kind) {
    size_t count = 0;
    while (twotri_map_note(document->map, kind, count)) {
        count++;
    }
    return count;
}

static const char *warning_at(const struct document *document, size_t index) {
    return document && document->map ? twotri_map_note(document->map, TWOTRI_NOTE_WARNING, index) : NULL;
}

void document_print_warnings(const struct document *document, const struct document *printed) {
    for (size_t i = 0; warning_at(document, i); i++) {
        bool is_new = true;
        for (size_t j = 0; is_new && warning_at(printed, j); j++) {
            is_new = strcmp(warning_at(printed, j), warning_at(document, i)) != 0;
        }
        if (is_new) {
            terminal_line(stderr, "twotri: warning: %s", warning_at(document, i));
        }
    }
}
