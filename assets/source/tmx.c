#include "tmx.h"

#include "ground.h"

#include <stdlib.h>

// stb_image_write has this, but leaves it out of its declarations.
unsigned char *stbi_zlib_compress(unsigned char *data, int data_len, int *out_len, int quality);

FILE *tmx_open(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        give_up("cannot open", path);
    }
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", file);
    return file;
}

void tmx_close(FILE *file, const char *path) {
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        give_up("cannot write", path);
    }
}

FILE *tmx_begin_map(const char *path, int width, int height, const char *background, int layers, int objects) {
    FILE *file = tmx_open(path);
    fprintf(file,
            "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" height=\"%d\" "
            "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" backgroundcolor=\"%s\" nextlayerid=\"%d\" "
            "nextobjectid=\"%d\">\n",
            width, height, TILE, TILE, background, layers + 1, objects + 1);
    return file;
}

static void write_base64(FILE *file, const uint8_t *bytes, int count) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int at = 0; at < count; at += 3) {
        uint32_t bits = 0;
        for (int i = 0; i < 3; i++) {
            bits = bits << 8 | (at + i < count ? bytes[at + i] : 0U);
        }
        for (int i = 0; i < 4; i++) {
            putc(at + i <= count ? digits[bits >> (18 - 6 * i) & 63] : '=', file);
        }
    }
}

void tmx_layer(FILE *file, int id, const char *name, int width, int height, const int *tiles) {
    int size = width * height * 4, packed_size = 0;
    uint8_t *bytes = allocate(size, 1);
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(tiles[i / 4] >> i % 4 * 8);
    }
    uint8_t *packed = stbi_zlib_compress(bytes, size, &packed_size, 64);
    if (!packed) {
        give_up("out of", "memory");
    }
    fprintf(file, " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n", id, name, width, height);
    fputs("  <data encoding=\"base64\" compression=\"zlib\">", file);
    write_base64(file, packed, packed_size);
    fputs("</data>\n </layer>\n", file);
    free(packed);
    free(bytes);
}

void tmx_begin_tileset(FILE *file, int first_id, const char *name, int tile_width, int tile_height, int count,
                       int columns) {
    if (first_id) {
        fprintf(file, " <tileset firstgid=\"%d\"", first_id);
    } else {
        fputs(" <tileset version=\"1.8\"", file);
    }
    fprintf(file, " name=\"%s\" tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n", name,
            tile_width, tile_height, count, columns);
}

void tmx_animation(FILE *file, int id, int frames, int stride, int milliseconds) {
    fprintf(file, "  <tile id=\"%d\">\n   <animation>\n", id);
    for (int frame = 0; frame < frames; frame++) {
        fprintf(file, "    <frame tileid=\"%d\" duration=\"%d\"/>\n", id + frame * stride, milliseconds);
    }
    fputs("   </animation>\n  </tile>\n", file);
}

/// Sixteen tiles from `first`, each with `covering` on its set of corners, and `bare` on the others.
static void write_corner_tiles(FILE *file, int first, int bare, int covering) {
    for (int set = bare ? 0 : 1; set <= ALL_CORNERS; set++) {
        fprintf(file, "    <wangtile tileid=\"%d\" wangid=\"0,%d,0,%d,0,%d,0,%d\"/>\n", first + set,
                set & 2 ? covering : bare, set & 8 ? covering : bare, set & 4 ? covering : bare,
                set & 1 ? covering : bare);
    }
}

static void write_terrains(FILE *file) {
    fputs("  <wangsets>\n   <wangset name=\"shore\" type=\"corner\" tile=\"-1\">\n"
          "    <wangcolor name=\"water\" color=\"#43abc8\" tile=\"-1\" probability=\"1\"/>\n"
          "    <wangcolor name=\"sand\" color=\"#eed9a0\" tile=\"-1\" probability=\"1\"/>\n",
          file);
    write_corner_tiles(file, SHORE_SAND, 1, 2);
    fputs("   </wangset>\n   <wangset name=\"turf\" type=\"corner\" tile=\"-1\">\n"
          "    <wangcolor name=\"grass\" color=\"#80bd54\" tile=\"-1\" probability=\"1\"/>\n",
          file);
    write_corner_tiles(file, SHORE_GRASS, 0, 1);
    fputs("   </wangset>\n  </wangsets>\n", file);
}

void tmx_shore_tileset(FILE *file, int first_id, const char *image) {
    tmx_begin_tileset(file, first_id, "shore", TILE, TILE, SHORE_TILES, SHORE_COLUMNS);
    fprintf(file, "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n", image, SHORE_COLUMNS * TILE,
            SHORE_TILES / SHORE_COLUMNS * TILE);
    for (int id = SHORE_SAND; id < SHORE_SAND + ALL_CORNERS; id++) {
        tmx_animation(file, id, SHORE_FRAMES, SHORE_COLUMNS, 300);
    }
    write_terrains(file);
    fputs(" </tileset>\n", file);
}

void tmx_scenery_tileset(FILE *file, int first_id, const char *image) {
    tmx_begin_tileset(file, first_id, "scenery", SCENERY_WIDTH, SCENERY_HEIGHT, SCENERY_TILES, SCENERY_TILES);
    fprintf(file, "  <tileoffset x=\"%d\" y=\"0\"/>\n  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n",
            (TILE - SCENERY_WIDTH) / 2, image, SCENERY_TILES * SCENERY_WIDTH, SCENERY_HEIGHT);
    for (int id = 0; id < SCENERY_TILES; id++) {
        fprintf(file,
                "  <tile id=\"%d\" type=\"%s\">\n   <properties>\n"
                "    <property name=\"solid\" type=\"bool\" value=\"true\"/>\n   </properties>\n  </tile>\n",
                id, id < SCENERY_TREES ? "tree" : "building");
    }
    fputs(" </tileset>\n", file);
}
