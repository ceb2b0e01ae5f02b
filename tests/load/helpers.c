#include "helpers.h"

#include <libdeflate.h>
#include <stdio.h>
#include <zstd.h>

struct kept_block {
    struct kept_block *next;
    uint64_t bytes[];
};

/// Volatile, or the compiler would drop the list and the leak checker would find the blocks.
static struct kept_block *volatile kept_blocks;

void *kept(size_t size) {
    struct kept_block *block = check_calloc(1, sizeof *block + size + 1);
    block->next = kept_blocks;
    kept_blocks = block;
    return block->bytes;
}

const char *text(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *result = kept(size);
    va_start(arguments, format);
    vsnprintf(result, size, format, arguments);
    va_end(arguments);
    return result;
}

/// AddressSanitizer's strstr() measures all of the text at every call.
static const char *find(const char *source, const char *part) {
    while (*source && (*source != *part || strncmp(source, part, strlen(part)) != 0)) {
        source++;
    }
    return *source ? source : NULL;
}

const char *replaced(const char *source, const char *from, const char *to) {
    size_t count = 0;
    for (const char *at = find(source, from); at; at = find(at + strlen(from), from)) {
        count++;
    }
    if (!count) {
        fail_test("\"%s\" is not in the text", from);
    }
    char *result = kept(strlen(source) + count * strlen(to));
    char *end = result;
    for (const char *at = find(source, from); at; at = find(source, from)) {
        memcpy(end, source, (size_t)(at - source));
        end += at - source;
        end += sprintf(end, "%s", to);
        source = at + strlen(from);
    }
    sprintf(end, "%s", source);
    return result;
}

const char *repeated(const char *part, size_t count) {
    size_t length = strlen(part);
    char *result = kept(length * count);
    for (size_t i = 0; i < count; i++) {
        memcpy(result + i * length, part, length + 1);
    }
    return result;
}

const char *json(const char *source) {
    return replaced(source, "'", "\"");
}

struct bytes fixture(const char *name) {
    struct bytes file = read_fixture(name);
    if (!file.data) {
        fail_test("there is no fixture %s", name);
    }
    struct bytes copy = {memcpy(kept(file.size), file.data, file.size), file.size};
    free(file.data);
    return copy;
}

const char *base64(const void *bytes, size_t size) {
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    char *result = kept((size + 2) / 3 * 4);
    for (size_t at = 0; at < size; at += 3) {
        uint8_t three[3] = {0};
        size_t count = size - at < 3 ? size - at : 3;
        memcpy(three, (const char *)bytes + at, count);
        uint32_t bits = (uint32_t)three[0] << 16 | (uint32_t)three[1] << 8 | three[2];
        for (size_t i = 0; i < 4; i++) {
            result[at / 3 * 4 + i] = letters[i <= count ? bits >> (18 - 6 * i) & 63 : 64];
        }
    }
    return result;
}

struct bytes compressed(const char *compression, const void *bytes, size_t size) {
    size_t room = size + size / 8 + 256;
    struct bytes result = {kept(room), size};
    if (!*compression) {
        memcpy(result.data, bytes, size);
    } else if (strcmp(compression, "zstd") == 0) {
        result.size = ZSTD_compress(result.data, room, bytes, size, 1);
    } else {
        struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
        result.size = (*compression == 'g' ? libdeflate_gzip_compress
                                           : libdeflate_zlib_compress)(compressor, bytes, size, result.data, room);
        libdeflate_free_compressor(compressor);
    }
    return result;
}

static void put_number(struct bytes *out, uint32_t number) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        out->data[out->size++] = (char)(number >> shift & 0xFF);
    }
}

static void put_chunk(struct bytes *png, const char *name, struct bytes content) {
    put_number(png, (uint32_t)content.size);
    char *start = png->data + png->size;
    memcpy(start, name, 5);
    memcpy(start + 4, content.data, content.size);
    png->size += 4 + content.size;
    put_number(png, libdeflate_crc32(0, start, 4 + content.size));
}

struct bytes png_claiming(uint32_t width, uint32_t height, const void *data, size_t size) {
    struct bytes pixels = compressed("zlib", data, size);
    struct bytes png = {kept(pixels.size + 64), 0};
    struct bytes header = {kept(16), 0};
    put_number(&png, 0x89504E47);
    put_number(&png, 0x0D0A1A0A);
    put_number(&header, width);
    put_number(&header, height);
    put_number(&header, 0x08060000);
    header.size++;
    put_chunk(&png, "IHDR", header);
    put_chunk(&png, "IDAT", pixels);
    put_chunk(&png, "IEND", (struct bytes){header.data, 0});
    return png;
}

const char *tmx(int width, int height, const char *body) {
    return text("<map orientation='orthogonal' width='%d' height='%d' tilewidth='2' tileheight='2'>\n%s\n</map>", width,
                height, body);
}

const char *tmj(int width, int height, const char *layers) {
    return json(text("{'type': 'map', 'width': %d, 'height': %d, 'tilewidth': 2, 'tileheight': 2,\n"
                     "'tilesets': [" JSON_SHEET "],\n'layers': [%s]}",
                     width, height, layers));
}

const char *csv_layer(const char *cells) {
    return text("<layer name='ground'><data encoding='csv'>%s</data></layer>", cells);
}

const char *square_tileset(uint32_t first_id, uint32_t side) {
    size_t size = (4 * (size_t)side + 1) * side;
    struct bytes png = png_claiming(side, side, kept(size), size);
    return text("<tileset firstgid='%u' tilewidth='%u' tileheight='%u'><image><data>%s</data></image></tileset>",
                first_id, side, side, base64(png.data, png.size));
}

twotri_map *try_files(struct files *files, const char *path, const twotri_load_options *options, twotri_error *error) {
    struct files none = {0};
    twotri_load_options with_reader = {.root = NULL};
    if (options) {
        with_reader = *options;
    }
    files = files ? files : &none;
    with_reader.reader = files_reader(files);
    twotri_map *map = twotri_map_load(path, &with_reader, error);
    assert_int_equal(files->open, 0);
    return map;
}

twotri_map *try_text(const char *content, const twotri_load_options *options, twotri_error *error) {
    struct files files = {0};
    files_add_text(&files, "a.map", content);
    return try_files(&files, "a.map", options, error);
}

twotri_map *load_files(struct files *files, const char *path) {
    twotri_map *map = NULL;
    assert_succeeds(map = try_files(files, path, NULL, &error));
    return map;
}

twotri_map *load_text(const char *content) {
    twotri_map *map = NULL;
    assert_succeeds(map = try_text(content, NULL, &error));
    return map;
}

const char *notes_text(const twotri_map *map, twotri_note_kind kind) {
    const char *lines = "";
    for (size_t i = 0; twotri_map_note(map, kind, i); i++) {
        lines = text("%s%s\n", lines, twotri_map_note(map, kind, i));
    }
    return lines;
}

struct picture paint_canvas(const twotri_map *map) {
    twotri_rect canvas = twotri_map_canvas(map);
    twotri_view view = {.width = (int32_t)canvas.width,
                        .height = (int32_t)canvas.height,
                        .center_x = canvas.x + canvas.width / 2,
                        .center_y = canvas.y + canvas.height / 2,
                        .no_parallax = true};
    return picture_paint(map, &view, CLEAR);
}

void assert_has_line(const char *lines, const char *line) {
    if (!strstr(text("\n%s", lines), text("\n%s\n", line))) {
        fputs(lines, stderr);
        fail_test("the line `%s` is not among those above", line);
    }
}

void assert_same_lines(const char *actual, const char *expected) {
    if (strcmp(actual, expected) != 0) {
        fprintf(stderr, "---- actual\n%s---- expected\n%s", actual, expected); // cmocka would cut them short.
        fail_test("the lines above differ");
    }
}

void assert_same_map(twotri_map *actual, const twotri_map *expected) {
    assert_same_lines(map_text(actual), map_text(expected));
    struct picture pictures[] = {paint_canvas(actual), paint_canvas(expected)};
    assert_same_picture(&pictures[0], &pictures[1]);
    picture_destroy(&pictures[0]);
    picture_destroy(&pictures[1]);
    twotri_map_destroy(actual);
}
