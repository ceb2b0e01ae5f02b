#include "as_text.h"
#include "facts.h"

#include <string.h>

enum { WIDEST_NAME_COLUMN = 32 };

static void print_grid(const twotri_map_desc *map) {
    printf("Grid:       %s, cells of %dx%d pixels", info_orientation(map), map->cell_width, map->cell_height);
    if (info_is_staggered(map)) {
        printf(", %s %s shifted", map->stagger_even ? "even" : "odd", map->stagger_x ? "columns" : "rows");
    }
    if (map->orientation == TWOTRI_HEXAGONAL) {
        printf(", side %d", map->hex_side);
    }
    if (map->orientation == TWOTRI_OBLIQUE) {
        printf(", skew %d,%d", map->skew_x, map->skew_y);
    }
    if (map->render_order != TWOTRI_RIGHT_DOWN) {
        printf(", drawn %s", info_render_order(map));
    }
    putchar('\n');
}

static void print_bytes(size_t bytes, const char *rest) {
    bool large = bytes >= 1 << 20;
    printf("%.1f %s %s", (double)bytes / (large ? 1 << 20 : 1 << 10), large ? "MiB" : "KiB", rest);
}

static void print_summary(const twotri_map *map) {
    const twotri_map_desc *desc = twotri_map_describe(map);
    twotri_rect canvas = twotri_map_canvas(map);
    if (desc->infinite) {
        printf("Size:       infinite");
    } else {
        printf("Size:       %dx%d cells", desc->width, desc->height);
    }
    printf("; a canvas of %.0fx%.0f pixels at %.0f,%.0f\n", canvas.width, canvas.height, canvas.x, canvas.y);
    print_grid(desc);
    char color[10];
    if (info_color(desc->background, color)) {
        printf("Background: %s\n", color);
    }
    twotri_memory memory = twotri_map_memory(map);
    printf("Memory:     ");
    print_bytes(memory.map_bytes, "for the map, ");
    print_bytes(memory.image_bytes, "for images\n");
}

static void print_layer(const struct layer_facts *layer) {
    if (layer->desc->kind != TWOTRI_IMAGE_LAYER) {
        printf("%zu %s%s", layer->count, layer->kind, plural(layer->count));
    } else if (layer->desc->image) {
        const twotri_image_desc *image = twotri_image_describe(layer->desc->image);
        printf("an image of %dx%d", image->width, image->height);
    } else {
        printf("no image");
    }
    if (layer->group) {
        terminal_print(stdout, ", in %s", layer->group);
    }
    if (layer->opacity != 1) {
        printf(", opacity %g", layer->opacity);
    }
    if (layer->offset.x != 0 || layer->offset.y != 0) {
        printf(", offset %g,%g", layer->offset.x, layer->offset.y);
    }
    if (layer->parallax.x != 1 || layer->parallax.y != 1) {
        printf(", parallax %g,%g", layer->parallax.x, layer->parallax.y);
    }
    if (layer->desc->blend != TWOTRI_BLEND_NORMAL) {
        printf(", blend %s", layer->blend);
    }
    puts(layer->visible ? "" : ", hidden");
}

static int widen(int width, const char *name) {
    size_t length = strlen(name);
    return length > (size_t)width && length <= WIDEST_NAME_COLUMN ? (int)length : width;
}

static bool print_layers(const struct document *document) {
    int width = 0;
    for (size_t i = 0; i < document->layer_count; i++) {
        width = widen(width, document_layer(document, i)->name);
    }
    printf("\nLayers, back to front (%zu):\n", document->layer_count);
    for (size_t i = 0; i < document->layer_count; i++) {
        struct layer_facts layer;
        if (!info_layer_facts(document, i, &layer)) {
            return false;
        }
        terminal_print(stdout, "  %-*s  ", width, layer.desc->name);
        print_layer(&layer);
    }
    return true;
}

static void print_tilesets(const twotri_map *map) {
    int width = 0;
    size_t count = 0;
    for (; twotri_map_tileset(map, count, NULL); count++) {
        width = widen(width, twotri_tileset_describe(twotri_map_tileset(map, count, NULL))->name);
    }
    printf("\nTilesets (%zu):\n", count);
    for (size_t i = 0; i < count; i++) {
        uint32_t first_id = 0;
        const twotri_tileset *tileset = twotri_map_tileset(map, i, &first_id);
        const twotri_tileset_desc *desc = twotri_tileset_describe(tileset);
        size_t tiles = twotri_tileset_tile_count(tileset);
        terminal_print(stdout, "  %-*s  first id %u, %zu tile%s", width, desc->name, first_id, tiles, plural(tiles));
        if (desc->columns > 0) {
            printf(" of %dx%d", desc->tile_width, desc->tile_height);
        }
        size_t animated = info_animated_tiles(tileset);
        if (animated > 0) {
            printf(", %zu animated", animated);
        }
        putchar('\n');
    }
}

static void print_levels(const struct document *document) {
    printf("\nLevels (%zu):\n", document->level_count);
    for (size_t i = 0; i < document->level_count; i++) {
        const twotri_level *level = twotri_project_level(document->project, i);
        terminal_line(stdout, "%c %s  %.0fx%.0f pixels at %.0f,%.0f%s%s%s%s", i == document->level ? '*' : ' ',
                      level->name, level->rect.width, level->rect.height, level->rect.x, level->rect.y,
                      *level->world ? " in " : "", level->world, *level->iid ? "  iid " : "", level->iid);
    }
}

static void print_notes(const struct document *document, twotri_note_kind kind, const char *heading) {
    size_t count = document_count_notes(document, kind);
    printf("\n%s (%zu)%s\n", heading, count, count ? ":" : "");
    for (size_t i = 0; i < count; i++) {
        terminal_line(stdout, "  %s", twotri_map_note(document->map, kind, i));
    }
}

bool info_print_text(const struct document *document, const char *path) {
    if (document->place) {
        twotri_rect canvas = document->canvas;
        size_t maps = 0; // Without those that could not be loaded.
        for (const struct document *part = document; part; part = part->next) {
            maps++;
        }
        terminal_line(stdout, "World:      %s", path);
        printf("Size:       %zu map%s; a canvas of %.0fx%.0f pixels at %.0f,%.0f\n", maps, plural(maps), canvas.width,
               canvas.height, canvas.x, canvas.y);
    }
    for (const struct document *part = document; part; part = part->next) {
        fputs(part->place ? "\n" : "", stdout);
        terminal_line(stdout, "Map:        %s", part->place ? part->place->path : path);
        if (part->place) {
            printf("Position:   %.0f,%.0f\n", part->origin.x, part->origin.y);
        }
        print_summary(part->map);
        if (!print_layers(part)) {
            return false;
        }
        print_tilesets(part->map);
    }
    if (document->project && !document->place) {
        print_levels(document);
    }
    print_notes(document, TWOTRI_NOTE_FILE, "Files");
    print_notes(document, TWOTRI_NOTE_WARNING, "Warnings");
    return true;
}
