// What the loading tests share. Text that these return lives until the program ends.
#ifndef TWOTRI_TESTS_LOAD_HELPERS_H
#define TWOTRI_TESTS_LOAD_HELPERS_H

#include "files.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <support/picture.h>

/// Eight tiles of 2x2: red and green over blue and white, then red, green, blue, white, magenta, yellow and black.
#define SHEET "<tileset firstgid='1' name='set' tilewidth='2' tileheight='2'><image source='tiles.png'/></tileset>"
#define JSON_SHEET "{'firstgid': 1, 'name': 'set', 'tilewidth': 2, 'tileheight': 2, 'image': 'tiles.png'}"
#define RED ((twotri_color){255, 0, 0, 255})
#define GREEN ((twotri_color){0, 255, 0, 255})
#define BLUE ((twotri_color){0, 0, 255, 255})
#define WHITE ((twotri_color){255, 255, 255, 255})
#define CLEAR ((twotri_color){0, 0, 0, 0})

/// Zeroed.
void *kept(size_t size);
const char *text(const char *format, ...);
/// Replaces each `from`, of which there must be one at least.
const char *replaced(const char *source, const char *from, const char *to);
const char *repeated(const char *part, size_t count);
/// Turns single quotes to double ones.
const char *json(const char *source);
struct bytes fixture(const char *name);
const char *base64(const void *bytes, size_t size);
/// `compression` is as in a map: "", "zlib", "gzip" or "zstd".
struct bytes compressed(const char *compression, const void *bytes, size_t size);
/// A PNG that claims to be RGBA of this size, with `data` deflated as its pixels.
struct bytes png_claiming(uint32_t width, uint32_t height, const void *data, size_t size);

/// An orthogonal map of 2x2 cells around `body`.
const char *tmx(int width, int height, const char *body);
const char *tmj(int width, int height, const char *layers);
/// A layer named "ground", as large as its map.
const char *csv_layer(const char *cells);
/// A tileset of one transparent square tile, with its image embedded.
const char *square_tileset(uint32_t first_id, uint32_t side);

/// Loads `path` from `files`, which may be NULL, and the fixtures. Every file must have been released afterwards.
twotri_map *try_files(struct files *files, const char *path, const twotri_load_options *options, twotri_error *error);
/// Loads the text as the file "a.map".
twotri_map *try_text(const char *content, const twotri_load_options *options, twotri_error *error);
twotri_map *load_files(struct files *files, const char *path);
twotri_map *load_text(const char *content);

/// All that the map holds but its notes and pixels, a line for each thing.
const char *map_text(const twotri_map *map);
const char *notes_text(const twotri_map *map, twotri_note_kind kind);
/// The canvas, at zoom 1 and without parallax.
struct picture paint_canvas(const twotri_map *map);
void assert_has_line(const char *lines, const char *line);
void assert_same_lines(const char *actual, const char *expected);
/// The same description and the same picture. Destroys `actual`.
void assert_same_map(twotri_map *actual, const twotri_map *expected);

#endif
