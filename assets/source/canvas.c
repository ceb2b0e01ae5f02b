#include "canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

static const struct {
    uint32_t rgba;
    char shaded;
} palette[128] = {
    // Nothing, a shadow on nothing, and thin cloud
    [CLEAR] = {0x00000000, SHADOW},
    [SHADOW] = {0x14283c50, SHADOW},
    ['~'] = {0xf4f8f090, '~'},
    // Water
    ['0'] = {0x1f5591ff, 'G'},
    ['1'] = {0x266ba6ff, '0'},
    ['2'] = {0x3088baff, '1'},
    ['3'] = {0x43abc8ff, '2'},
    ['4'] = {0x7ad0d6ff, '3'},
    // Leaves and grass, then needles
    ['a'] = {0x1d3f38ff, 'a'},
    ['b'] = {0x27593fff, 'a'},
    ['c'] = {0x35773fff, 'b'},
    ['d'] = {0x4f9644ff, 'c'},
    ['e'] = {0x6cae4cff, 'd'},
    ['f'] = {0x80bd54ff, 'd'},
    ['g'] = {0xa5d468ff, 'e'},
    ['p'] = {0x2b6b55ff, 'b'},
    ['q'] = {0x459066ff, 'p'},
    // Wood, earth and sand
    ['h'] = {0x3f2c30ff, 'h'},
    ['i'] = {0x68432fff, 'h'},
    ['j'] = {0x93633cff, 'i'},
    ['k'] = {0xbb9058ff, 'j'},
    ['l'] = {0xd9b97cff, 'k'},
    ['s'] = {0xeed9a0ff, 'l'},
    ['z'] = {0xf8ecc6ff, 'l'},
    // Stone and snow
    ['m'] = {0x3d405bff, 'm'},
    ['n'] = {0x5c6079ff, 'm'},
    ['o'] = {0x82859aff, 'n'},
    ['r'] = {0xaaaab0ff, 'o'},
    ['t'] = {0xd2cfc6ff, 'r'},
    ['u'] = {0xb7cde6ff, 'o'},
    ['w'] = {0xf6faf4ff, 'u'},
    // Red, gold and blue, each from dark to light
    ['A'] = {0x82303aff, 'h'},
    ['B'] = {0xb9463cff, 'A'},
    ['C'] = {0xe0704aff, 'B'},
    ['D'] = {0xc98f32ff, 'j'},
    ['E'] = {0xe8b944ff, 'D'},
    ['F'] = {0xf7dc74ff, 'E'},
    ['G'] = {0x2c4076ff, 'm'},
    ['H'] = {0x4a6cb0ff, 'G'},
    ['I'] = {0x7398d6ff, 'H'},
    // Skin, blossom and lavender
    ['K'] = {0xf2c29aff, 'k'},
    ['P'] = {0xee9ab4ff, 'V'},
    ['V'] = {0x8d6fc0ff, 'n'},
    ['W'] = {0xb79ae0ff, 'V'},
};

_Noreturn void give_up(const char *message, const char *subject) {
    fprintf(stderr, "draw_assets: %s %s\n", message, subject);
    exit(EXIT_FAILURE);
}

void *allocate(int count, int size) {
    void *block = calloc((size_t)count, (size_t)size);
    if (!block) {
        give_up("out of", "memory");
    }
    return block;
}

struct canvas canvas_create(int width, int height) {
    struct canvas canvas = {allocate(width, height), width, height, width};
    memset(canvas.pixels, CLEAR, (size_t)width * (size_t)height);
    return canvas;
}

struct canvas canvas_window(struct canvas canvas, int x, int y, int width, int height) {
    return (struct canvas){canvas.pixels + y * canvas.stride + x, width, height, canvas.stride};
}

struct canvas canvas_frame(struct canvas sheet, int index, int width, int height) {
    int columns = sheet.width / width;
    return canvas_window(sheet, index % columns * width, index / columns * height, width, height);
}

void save_png(const char *path, int width, int height, int channels, const uint8_t *pixels) {
    // Flat colours pack best unfiltered.
    stbi_write_force_png_filter = 0;
    stbi_write_png_compression_level = 64;
    if (!stbi_write_png(path, width, height, channels, pixels, 0)) {
        give_up("cannot write", path);
    }
}

void canvas_finish(struct canvas canvas, const char *path) {
    int count = canvas.width * canvas.height;
    uint8_t *bytes = allocate(count, 4);
    for (int i = 0; i < count * 4; i++) {
        bytes[i] = (uint8_t)(palette[(uint8_t)canvas.pixels[i / 4]].rgba >> (24 - i % 4 * 8));
    }
    save_png(path, canvas.width, canvas.height, 4, bytes);
    free(bytes);
    free(canvas.pixels);
}

static bool contains(struct canvas canvas, int x, int y) {
    return x >= 0 && y >= 0 && x < canvas.width && y < canvas.height;
}

char get(struct canvas canvas, int x, int y) {
    return (char)(contains(canvas, x, y) ? canvas.pixels[y * canvas.stride + x] : CLEAR);
}

void put(struct canvas canvas, int x, int y, int color) {
    if (color != CLEAR && contains(canvas, x, y)) {
        char *pixel = &canvas.pixels[y * canvas.stride + x];
        *pixel = (char)(color == SHADOW ? palette[(uint8_t)*pixel].shaded : color);
    }
}

void fill(struct canvas canvas, int x, int y, int width, int height, int color) {
    for (int j = 0; j < height; j++) {
        for (int i = 0; i < width; i++) {
            put(canvas, x + i, y + j, color);
        }
    }
}

void fill_ellipse(struct canvas canvas, int x, int y, int radius_x, int radius_y, int color) {
    for (int j = -radius_y; j < radius_y; j++) {
        for (int i = -radius_x; i < radius_x; i++) {
            double u = (i + 0.5) / radius_x, v = (j + 0.5) / radius_y;
            put(canvas, x + i, y + j, u * u + v * v < 1 ? color : CLEAR);
        }
    }
}

void stamp(struct canvas canvas, int x, int y, const char *art, const char *ramp) {
    for (int column = 0; *art; art++) {
        if (*art == '\n') {
            column = 0;
            y++;
        } else {
            put(canvas, x + column++, y, ramp && *art >= '7' && *art <= '9' ? ramp[*art - '7'] : *art);
        }
    }
}

char tone(const char *ramp, double light) {
    int count = (int)strlen(ramp), index = (int)(light * count);
    return ramp[index < 0 ? 0 : index >= count ? count - 1 : index];
}
