#include "options.h"

#include "must.h"

#include <math.h>
#include <string.h>

#define SECTIONS "real,sprites,made-up,smooth,live,game,size,scaling,files"
#define MAPS "town,inn,1,8,iso,hex"
#define PEERS "floor,twotri,lookup,pages,mesh,sdl-gl,sdl-software"
#define MISUSE(...) QUIT(2, __VA_ARGS__)

static const char usage[] =
    "usage: twotri_bench [FLAG...] [MAP...]\n"
    "Times twotri beside its peers. Each MAP file is raced in place of the project's own maps.\n\n"
    "  --sections LIST       of " SECTIONS "\n"
    "  --maps LIST           of " MAPS " (a number counts layers)\n"
    "  --peers LIST          of " PEERS "\n"
    "  --zooms LIST          such as 4,1/16\n"
    "  --turns LIST          in radians, such as 0,0.3\n"
    "  --sprites LIST        how many, such as 300,2000\n"
    "  --size WxH            the viewport; 1920x1080\n"
    "  --max-side N          cut every made-up map to N cells a side\n"
    "  --frames N            time N frames of each case\n"
    "  --clock NAME          wall, cpu (all threads of the process; for a busy machine) or gpu (timer queries)\n"
    "  --json, --markdown    print the tables in that format\n"
    "  --race-chart OUT.svg  draw the races' frame times against zoom\n"
    "  --game-chart OUT.svg  draw the game's frame times\n"
    "  --assets DIR          the project's assets; by default ./assets, or else where they were at build time\n"
    "  --program PATH        the twotri program, to time `twotri render`\n\n"
    "Without --sections, a MAP, --maps, --peers or --sprites leaves out the sections that it does not concern.\n";

static int place_in(const char *list, const char *name, size_t length) {
    for (int place = 0; *list; place++) {
        size_t item = strcspn(list, ",");
        if (item == length && strncmp(list, name, length) == 0) {
            return place;
        }
        list += item + (list[item] == ',');
    }
    return -1;
}

bool is_chosen(const char *list, const char *name) {
    return !list || place_in(list, name, strlen(name)) >= 0;
}

struct numbers numbers_or(struct numbers given, struct numbers otherwise) {
    return given.count ? given : otherwise;
}

static int parse_name(const char *flag, const char *name, size_t length, const char *valid) {
    int place = place_in(valid, name, length);
    if (place < 0) {
        MISUSE("%s has no \"%.*s\"; choose from %s", flag, (int)length, name, valid);
    }
    return place;
}

static const char *parse_names(const char *flag, const char *list, const char *valid) {
    const char *name = list;
    do {
        size_t length = strcspn(name, ",");
        parse_name(flag, name, length, valid);
        name += length;
    } while (*name++);
    return list;
}

static struct numbers parse_numbers(const char *flag, const char *list, double least, double most) {
    struct numbers numbers = {0};
    const char *next = list;
    char *end = NULL;
    do {
        double number = strtod(next, &end);
        bool read = end != next;
        if (*end == '/') {
            number /= strtod(end + 1, &end);
        }
        if (!read || !(number >= least && number <= most) || (*end && *end != ',') || numbers.count == MAX_NUMBERS) {
            MISUSE("%s takes up to %d numbers from %g to %g between commas, not \"%s\"", flag, MAX_NUMBERS, least, most,
                   list);
        }
        numbers.items[numbers.count++] = number;
        next = end + 1;
    } while (*end);
    return numbers;
}

/// Reads a whole number that `stop` follows.
static int32_t parse_count(const char *flag, const char *text, char stop, long least, long most) {
    char *end = NULL;
    long count = strtol(text, &end, 10);
    if (*end != stop || count < least || count > most) {
        MISUSE("%s takes %s from %ld to %ld, not \"%s\"", flag, stop ? "WxH, each" : "a number", least, most, text);
    }
    return (int32_t)count;
}

static bool parse_switch(struct options *options, const char *flag) {
    if (strcmp(flag, "--help") == 0 || strcmp(flag, "-h") == 0) {
        fputs(usage, stdout);
        exit(0);
    } else if (strcmp(flag, "--json") == 0) {
        options->format = FORMAT_JSON;
    } else if (strcmp(flag, "--markdown") == 0) {
        options->format = FORMAT_MARKDOWN;
    } else {
        return false;
    }
    return true;
}

static void parse_setting(struct options *options, const char *flag, const char *value) {
    if (strcmp(flag, "--sections") == 0) {
        options->sections = parse_names(flag, value, SECTIONS);
    } else if (strcmp(flag, "--maps") == 0) {
        options->maps = parse_names(flag, value, MAPS);
    } else if (strcmp(flag, "--peers") == 0) {
        options->peers = parse_names(flag, value, PEERS);
    } else if (strcmp(flag, "--zooms") == 0) {
        options->zooms = parse_numbers(flag, value, 1.0 / 256, 256);
    } else if (strcmp(flag, "--turns") == 0) {
        options->turns = parse_numbers(flag, value, -7, 7);
    } else if (strcmp(flag, "--size") == 0) {
        options->width = parse_count(flag, value, 'x', 64, 8192);
        options->height = parse_count(flag, strchr(value, 'x') + 1, '\0', 64, 8192);
    } else if (strcmp(flag, "--max-side") == 0) {
        options->max_side = parse_count(flag, value, '\0', 64, 16384);
    } else if (strcmp(flag, "--sprites") == 0) {
        options->sprites = parse_numbers(flag, value, 1, 1000000);
    } else if (strcmp(flag, "--frames") == 0) {
        options->frames = parse_count(flag, value, '\0', 1, 100000);
    } else if (strcmp(flag, "--clock") == 0) {
        options->clock = (enum clock)parse_name(flag, value, strlen(value), "wall,cpu,gpu");
    } else if (strcmp(flag, "--race-chart") == 0 && *value) {
        options->race_chart = value;
    } else if (strcmp(flag, "--game-chart") == 0 && *value) {
        options->game_chart = value;
    } else if (strcmp(flag, "--assets") == 0 && *value) {
        options->assets = value;
    } else if (strcmp(flag, "--program") == 0 && *value) {
        options->program = value;
    } else {
        MISUSE("%s is unknown or lacks its value\n%s", flag, usage);
    }
}

static const char *usual_assets(void) {
    FILE *file = fopen("assets/town/town.tmx", "rb");
    return file && fclose(file) == 0 ? "assets" : TWOTRI_ASSETS;
}

struct options options_parse(int argc, char **argv) {
    struct options options = {.files = argv + 1,
                              .width = 1920,
                              .height = 1080,
                              .max_side = INT32_MAX,
                              .assets = usual_assets(),
                              .program = TWOTRI_PROGRAM};
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        if (word[0] != '-') {
            options.files[options.file_count++] = word;
        } else if (!parse_switch(&options, word)) {
            parse_setting(&options, word, ++i < argc ? argv[i] : "");
        }
    }
    if (options.file_count && !options.maps) {
        options.maps = "";
    }
    if (!options.sections && (options.sprites.count || options.maps || options.peers)) {
        options.sections = options.sprites.count ? "sprites" : "real,made-up";
    }
    if (options.game_chart && !is_chosen(options.sections, "game")) {
        MISUSE("--game-chart needs the game among the sections");
    }
    return options;
}
