// Prints what loading costs, at a usual size and at ten times that, and what a refusal costs. It judges nothing.
// Each file is written by one child process and loaded by others, so that the peak memory is the load's alone.
#include "helpers.h"

#include <stdio.h>
#include <support/random.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 1024, USUAL_HEIGHT = 256, USUAL_OBJECTS = 10000, LAYERS = 4, RUNS = 3 };

static const char *const path = LOAD_TESTS_DIR "/maps/tiles.png";

static const char *sheet(void) {
    return replaced(SHEET, "tiles.png", path);
}

/// The bottom layer is full and the others a fifth full.
static uint32_t *random_cells(int layer, size_t count) {
    struct random random = {(uint64_t)layer};
    uint32_t *cells = kept(4 * count);
    for (size_t i = 0; i < count; i++) {
        cells[i] = layer == 0 || random_chance(&random, 20) ? (uint32_t)random_int(&random, 1, 8) : 0;
    }
    return cells;
}

static const char *listed(const uint32_t *cells, size_t count) {
    char *list = kept(2 * count);
    for (size_t i = 0; i < count; i++) {
        list[2 * i] = (char)('0' + cells[i]);
        list[2 * i + 1] = i + 1 < count ? ',' : ' ';
    }
    return list;
}

static const char *zlib_layer(const uint32_t *cells, size_t count) {
    struct bytes data = compressed("zlib", cells, 4 * count);
    return text("<layer><data encoding='base64' compression='zlib'>%s</data></layer>", base64(data.data, data.size));
}

static const char *tile_map(char encoding, int height) {
    size_t count = (size_t)WIDTH * (size_t)height;
    const char *layers = "";
    for (int layer = 0; layer < LAYERS; layer++) {
        const uint32_t *cells = random_cells(layer, count);
        layers = text("%s%s", layers,
                      encoding == 'z'   ? zlib_layer(cells, count)
                      : encoding == 'c' ? csv_layer(listed(cells, count))
                                        : text("%s{\"data\": [%s]}", layer ? "," : "", listed(cells, count)));
    }
    return encoding == 'j' ? replaced(replaced(tmj(WIDTH, height, "@"), "tiles.png", path), "@", layers)
                           : tmx(WIDTH, height, text("%s%s", sheet(), layers));
}

static const char *zlib_map(int scale) {
    return tile_map('z', USUAL_HEIGHT * scale);
}

static const char *csv_map(int scale) {
    return tile_map('c', USUAL_HEIGHT * scale);
}

static const char *json_map(int scale) {
    return tile_map('j', USUAL_HEIGHT * scale);
}

static const char *object_map(int scale) {
    int count = USUAL_OBJECTS * scale;
    char *objects = kept(128 * (size_t)count);
    char *end = objects;
    for (int i = 0; i < count; i++) {
        end += sprintf(
            end, "<object gid='3' x='%d.5' y='%d'><properties><property name='a' value='b'/></properties></object>",
            i % 100, i / 100);
    }
    return tmx(9, 9, text("%s<objectgroup>%s</objectgroup>", sheet(), objects));
}

static const char *ldtk_map(int scale) {
    int count = 2 * USUAL_OBJECTS * scale;
    char *tiles = kept(80 * (size_t)count);
    char *end = tiles;
    for (int i = 0; i < count; i++) {
        end += sprintf(end, "%s{\"px\":[%d,%d],\"src\":[2,0],\"f\":0,\"t\":1,\"d\":[%d],\"a\":1}", i ? "," : "",
                       i / 2 % 100 * 2, i / 200 * 2, i);
    }
    return text(
        json("{'defs': {'tilesets': [{'uid': 1, 'relPath': '%s', 'tileGridSize': 2}]}, 'levels': [{'pxWid': 200, "
             "'pxHei': %d, 'layerInstances': [{'__gridSize': 2, '__tilesetDefUid': 1, 'gridTiles': [%s]}]}]}"),
        path, 200 * scale, tiles);
}

static const char *blank_layers(int count) {
    return tmx(2048, 2048, repeated(zlib_layer(kept(4 << 22), 1 << 22), (size_t)count));
}

static const char *empty_objects(int count) {
    return tmj(1, 1, repeated("{},", (size_t)count));
}

static const char *full_layer(int side) {
    size_t count = (size_t)side * (size_t)side;
    uint32_t *cells = kept(4 * count);
    for (size_t i = 0; i < count; i++) {
        cells[i] = 1;
    }
    return zlib_layer(cells, count);
}

static const char *stacked_layers(int count) {
    return tmx(256, 256, text("%s%s", sheet(), repeated(full_layer(256), (size_t)count)));
}

static const char *giant_tiles(int side) {
    return tmx(side, side, text("%s%s", square_tileset(1, (uint32_t)side), full_layer(side)));
}

static const char *declared_cells(int count) {
    return tmx(count / 25000, 25000, csv_layer("0"));
}

static const char *overfull_stream(int side) {
    return tmx(4, 4, full_layer(side));
}

static const char *nested_groups(int count) {
    return tmx(1, 1, repeated("<group>", (size_t)count));
}

static const char *piled_objects(int count) {
    return tmx(9, 9, text("%s<objectgroup>%s</objectgroup>", sheet(), repeated("<object gid='1'/>", (size_t)count)));
}

static bool child_succeeded(pid_t child, struct rusage *usage) {
    int status = 0;
    return wait4(child, &status, 0, usage) == child && status == 0;
}

static void measure(const char *name, const char *(*make)(int), int size) {
    char file[] = "/tmp/twotri-costs-XXXXXX";
    int descriptor = mkstemp(file);
    struct rusage usage;
    pid_t child = fork();
    if (child == 0) {
        _exit(dprintf(descriptor, "%s", make(size)) < 0);
    }
    struct stat status;
    if (!child_succeeded(child, &usage) || fstat(descriptor, &status) != 0) {
        fail_test("cannot write %s", file);
    }
    double best = 1e9;
    bool loaded = false;
    for (int run = 0; run < RUNS; run++) {
        child = fork();
        if (child == 0) {
            _exit(!twotri_map_load(file, NULL, NULL));
        }
        loaded = child_succeeded(child, &usage);
        double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                         (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
        best = seconds < best ? seconds : best;
    }
    printf("%-26s %10d %7.1f MB %6.0f ms %5ld MiB  %s\n", name, size, (double)status.st_size / 1e6, best * 1e3,
           usage.ru_maxrss / 1024, loaded ? "loaded" : "refused");
    fflush(stdout);
    close(descriptor);
    unlink(file);
}

int main(void) {
    printf("%-26s %10s %10s %9s %9s\n", "", "size", "file", "CPU", "peak");
    for (int scale = 1; scale <= 10; scale *= 10) {
        measure("zlib layers", zlib_map, scale);
        measure("CSV layers", csv_map, scale);
        measure("JSON layers", json_map, scale);
        measure("objects", object_map, scale);
        measure("LDtk tiles", ldtk_map, scale);
    }
    measure("declared cells", declared_cells, 1000000000);
    measure("overfull zlib stream", overfull_stream, 8192);
    measure("nested groups", nested_groups, 1000000);
    measure("piled tile objects", piled_objects, 100000);
    measure("blank 2048x2048 layers", blank_layers, 100);
    measure("empty JSON objects", empty_objects, 30000000);
    measure("stacked layers", stacked_layers, 2000);
    measure("giant tiles", giant_tiles, 4096);
    return 0;
}
