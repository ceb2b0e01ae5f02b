#include "scratch.h"

#include "must.h"
#include "worlds.h"

#include <errno.h>
#include <libdeflate.h>
#include <string.h>

#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <process.h>

static const char temporary_variable[] = "TEMP";

static bool make_directory(char *pattern) {
    return _mktemp(pattern) && _mkdir(pattern) == 0;
}

static void remove_directory(const char *path) {
    _rmdir(path);
}

bool run_program(const char *const *words) {
    char quoted[8][PATH_SIZE + 2];
    const char *arguments[COUNT(quoted) + 1] = {0};
    for (size_t i = 0; words[i] && i < COUNT(quoted); i++) {
        snprintf(quoted[i], sizeof quoted[i], "\"%s\"", words[i]);
        arguments[i] = quoted[i];
    }
    return _spawnvp(_P_WAIT, words[0], arguments) == 0;
}
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;
static const char temporary_variable[] = "TMPDIR";

static bool make_directory(char *pattern) {
    return mkdtemp(pattern);
}

static void remove_directory(const char *path) {
    rmdir(path);
}

bool run_program(const char *const *words) {
    setenv("QT_QPA_PLATFORM", "offscreen", 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 1;
    if (posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ) == 0) {
        waitpid(child, &status, 0);
    }
    posix_spawn_file_actions_destroy(&actions);
    return status == 0;
}
#endif

void scratch_open(struct scratch *scratch) {
    const char *parent = getenv(temporary_variable);
    snprintf(scratch->directory, sizeof scratch->directory, "%s/twotri-bench-XXXXXX", parent ? parent : "/tmp");
    if (!make_directory(scratch->directory)) {
        DIE("%s: %s", scratch->directory, strerror(errno));
    }
    snprintf(scratch->map, PATH_SIZE, "%s/map.tmx", scratch->directory);
    snprintf(scratch->sheet, PATH_SIZE, "%s/sheet.png", scratch->directory);
    snprintf(scratch->picture, PATH_SIZE, "%s/picture.png", scratch->directory);
    twotri_error error;
    twotri_image *sheet = art_sheet(ART_SQUARES);
    must(twotri_png_save(scratch->sheet, twotri_image_describe(sheet), &error), &error);
    twotri_image_destroy(sheet);
}

void scratch_close(const struct scratch *scratch) {
    remove(scratch->map);
    remove(scratch->sheet);
    remove(scratch->picture);
    remove_directory(scratch->directory);
}

static void write_base64(FILE *file, const uint8_t *bytes, size_t count) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < count; at += 3) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++) {
            bits = bits << 8 | (at + i < count ? bytes[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            putc(at + i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=', file);
        }
    }
}

static void write_layer(FILE *file, int32_t side, int layer) {
    size_t size = (size_t)side * (size_t)side * 4;
    uint8_t *bytes = zeroed(size, 1);
    for (int32_t i = 0; i < side * side; i++) {
        twotri_tile tile = world_tile(ART_SQUARES, layer, i % side, i / side);
        for (int32_t byte = 0; byte < 4; byte++) {
            bytes[i * 4 + byte] = (uint8_t)(tile >> 8 * byte);
        }
    }
    struct libdeflate_compressor *compressor = must_have(libdeflate_alloc_compressor(3));
    size_t room = libdeflate_zlib_compress_bound(compressor, size);
    uint8_t *packed = zeroed(room, 1);
    fprintf(file, "<layer name='%d' width='%d' height='%d'><data encoding='base64' compression='zlib'>", layer, side,
            side);
    write_base64(file, packed, libdeflate_zlib_compress(compressor, bytes, size, packed, room));
    fputs("</data></layer>\n", file);
    libdeflate_free_compressor(compressor);
    free(packed);
    free(bytes);
}

void scratch_write_map(const struct scratch *scratch, int32_t side, int layers) {
    FILE *file = fopen(scratch->map, "w");
    if (!file) {
        DIE("%s: %s", scratch->map, strerror(errno));
    }
    fprintf(
        file,
        "<map version='1.0' orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>\n"
        "<tileset firstgid='1' name='squares' tilewidth='16' tileheight='16'><image source='sheet.png'/></tileset>\n",
        side, side);
    for (int layer = 0; layer < layers; layer++) {
        write_layer(file, side, layer);
    }
    fputs("</map>\n", file);
    if (fclose(file) != 0) {
        DIE("%s: %s", scratch->map, strerror(errno));
    }
}
