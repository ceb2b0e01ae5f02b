// Which maps are raced, and how: real ones, one of those with sprites on top, and made-up ones.
#include "camera.h"
#include "made_up.h"
#include "sections/race.h"
#include "sections/results.h"
#include "sections/sections.h"

#include <ctype.h>
#include <string.h>

/// The title is the file's name, without what a terminal, Markdown or SVG would act on.
static void race_file(struct bench *bench, const char *path, struct race race) {
    char title[TITLE_SIZE];
    const char *slash = strrchr(path, '/');
    int length = snprintf(title, sizeof title, "%.48s", slash ? slash + 1 : path);
    for (int i = 0; i < length; i++) {
        title[i] = isalnum((unsigned char)title[i]) || strchr(" .-_", title[i]) ? title[i] : (char)'?';
    }
    if (race.sprites) {
        snprintf(title + length, sizeof title - (size_t)length, " with %zu sprites", race.sprites);
    }
    race.title = title;
    race.map = must_load(path, NULL);
    race.turns = (struct numbers){{0}, 1};
    run_race(bench, race);
    twotri_map_destroy(race.map);
}

void real_section(struct bench *bench) {
    const struct options *options = &bench->options;
    struct race race = {.zooms = {{4, 3, 2, 1}, 4}, .frames = 120};
    if (is_chosen(options->maps, "town")) {
        race_file(bench, join_path(options->assets, "town/town.tmx").text, race);
    }
    if (is_chosen(options->maps, "inn")) {
        // Half as many frames cross it.
        race_file(bench, join_path(options->assets, "town/inn.tmx").text,
                  (struct race){.zooms = race.zooms, .frames = 60});
    }
    for (int i = 0; i < options->file_count; i++) {
        race_file(bench, options->files[i], race);
    }
}

void sprites_section(struct bench *bench) {
    const struct options *options = &bench->options;
    struct numbers counts = numbers_or(options->sprites, (struct numbers){{300, 2000, 20000}, 3});
    struct path town = join_path(options->assets, "town/town.tmx");
    for (size_t i = 0; i < counts.count; i++) {
        struct race race = {.peers = "twotri,mesh", .zooms = {{2}, 1}, .sprites = (size_t)counts.items[i]};
        race.frames = race.sprites > 5000 ? 24 : 64;
        race_file(bench, options->file_count ? options->files[0] : town.text, race);
    }
}

void made_up_section(struct bench *bench) {
    static const struct {
        const char *name, *title;
        enum art art;
        int32_t side;
        int layers;
    } maps[] = {{"1", "made-up, 1 layer", ART_SQUARES, 2048, 1},
                {"8", "made-up, 8 layers", ART_SQUARES, 2048, 8},
                {"iso", "made-up, isometric", ART_BLOCKS, 1024, 1},
                {"hex", "made-up, hexagonal", ART_HEXAGONS, 1024, 1}};
    for (size_t i = 0; i < COUNT(maps); i++) {
        if (is_chosen(bench->options.maps, maps[i].name)) {
            // Only the larger maps fill the view at the last zoom.
            struct race race = {.title = maps[i].title,
                                .map = made_up_map(maps[i].art, side_for(bench, maps[i].side), maps[i].layers),
                                .made_up = true,
                                .peers = "floor,twotri,mesh",
                                .zooms = {{4, 2, 1, 1.0 / 4, 1.0 / 16}, maps[i].art == ART_SQUARES ? 5 : 4},
                                .turns = {{0, USUAL_TURN}, 2},
                                .frames = 32};
            run_race(bench, race);
            twotri_map_destroy(race.map);
        }
    }
}
