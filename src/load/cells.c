// Unpacking a rectangle of cells: CSV, base64 with or without compression, or an index image.
#include "load/cells.h"

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { BASE64_SPACE = 64, BASE64_OTHER = 65 };

static bool too_many(struct load *load, const struct cells_plan *cells) {
    return BROKEN(load, "the data has too many cells for its size of %ldx%ld", (long)cells->area.width,
                  (long)cells->area.height);
}

static bool has_all(struct load *load, const struct cells_plan *cells, size_t found) {
    return found == cell_count(cells->area) || BROKEN(load, "the data has too few cells: %zu for its size of %ldx%ld",
                                                      found, (long)cells->area.width, (long)cells->area.height);
}

static bool read_csv(struct load *load, const struct cells_plan *cells, uint32_t *words) {
    size_t count = cell_count(cells->area);
    size_t found = 0;
    for (const char *at = skip_spaces(cells->text); *at; found++) {
        const char *start = at;
        uint64_t word = 0;
        for (; is_digit(*at) && word <= UINT32_MAX; at++) {
            word = word * 10 + (uint64_t)(*at - '0');
        }
        if (at == start || word > UINT32_MAX || (*at && *at != ',' && !is_space(*at))) {
            size_t length = strcspn(start, ", \t\r\n");
            return BROKEN(load, "cell %zu of the data is \"%.*s\", which is not a tile id", found + 1,
                          length < 24 ? (int)length : 24, start);
        }
        if (found == count) {
            return too_many(load, cells);
        }
        words[found] = (uint32_t)word;
        at = skip_spaces(at);
        at = *at == ',' ? skip_spaces(at + 1) : at;
    }
    return has_all(load, cells, found);
}

static uint8_t base64_value(int letter) {
    if ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') {
        return (uint8_t)(letter >= 'a' ? letter - 'a' + 26 : letter - 'A');
    }
    if (is_digit(letter)) {
        return (uint8_t)(letter - '0' + 52);
    }
    return letter == '+' ? 62 : letter == '/' ? 63 : is_space(letter) ? BASE64_SPACE : BASE64_OTHER;
}

bool tti_base64_decode(struct load *load, const char *text, struct file *out) {
    uint8_t *bytes = tti_load_borrow(load, strlen(text) / 4 + 1, 3);
    if (!bytes) {
        return false;
    }
    uint8_t values[256];
    for (int letter = 0; letter < 256; letter++) {
        values[letter] = base64_value(letter);
    }
    size_t size = 0;
    uint32_t bits = 0;
    unsigned held = 0;
    for (uint32_t value = 0; (value = values[(uint8_t)*text]) != BASE64_OTHER; text++) {
        if (value == BASE64_SPACE) {
            continue;
        }
        bits = bits << 6 | value;
        if (++held == 4) {
            bytes[size++] = (uint8_t)(bits >> 16);
            bytes[size++] = (uint8_t)(bits >> 8);
            bytes[size++] = (uint8_t)bits;
            held = 0;
        }
    }
    for (unsigned i = 1; i < held; i++) {
        bytes[size++] = (uint8_t)(bits >> (6 * held - 8 * i));
    }
    if (text[strspn(text, "= \t\r\n")]) {
        heap_free(&load->heap, bytes);
        return BROKEN(load, "the data is not valid base64");
    }
    *out = (struct file){.bytes = bytes, .size = size};
    return true;
}

/// Goes by the stream's own header, as Tiled does, since tools mix up zlib and gzip.
static bool inflate(struct load *load, const struct cells_plan *cells, const struct file *packed, void *out,
                    size_t *size) {
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    if (!decompressor) {
        return OUT_OF_MEMORY(load);
    }
    bool gzip = packed->size > 0 && packed->bytes[0] == 0x1F;
    enum libdeflate_result result = (gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
        decompressor, packed->bytes, packed->size, out, *size, size);
    libdeflate_free_decompressor(decompressor);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE) {
        return BROKEN(load, "the compressed data is damaged, or has too many cells for its size of %ldx%ld",
                      (long)cells->area.width, (long)cells->area.height);
    }
    return result == LIBDEFLATE_SUCCESS || BROKEN(load, "the %s data is damaged or cut short", gzip ? "gzip" : "zlib");
}

static bool unzstd(struct load *load, const struct cells_plan *cells, const struct file *packed, void *out,
                   size_t *size) {
    *size = ZSTD_decompress(out, *size, packed->bytes, packed->size);
    switch (ZSTD_getErrorCode(*size)) {
    case ZSTD_error_no_error:
        return true;
    case ZSTD_error_dstSize_tooSmall:
        return too_many(load, cells);
    case ZSTD_error_memory_allocation:
        return OUT_OF_MEMORY(load);
    default:
        return BROKEN(load, "the zstd data is damaged or cut short");
    }
}

static bool read_binary(struct load *load, const struct cells_plan *cells, uint32_t *words) {
    struct file packed;
    if (!tti_base64_decode(load, cells->text, &packed)) {
        return false;
    }
    size_t size = 4 * cell_count(cells->area);
    if (cells->encoding != CELLS_BASE64) {
        (cells->encoding == CELLS_ZSTD ? unzstd : inflate)(load, cells, &packed, words, &size);
    } else if (packed.size <= size || too_many(load, cells)) {
        size = packed.size;
        memcpy(words, packed.bytes, size);
    }
    tti_file_close(load, &packed);
    if (load->failed || !has_all(load, cells, size / 4)) {
        return false;
    }
    for (size_t i = 0; i < size / 4; i++) { // Compiles to nothing on a little-endian machine.
        const uint8_t *bytes = (const uint8_t *)&words[i];
        words[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return true;
}

static void read_index(const struct cells_plan *cells, uint32_t *words) {
    const uint8_t *pixels = twotri_image_describe(cells->picture->image)->pixels;
    for (size_t i = 0; i < cell_count(cells->area); i++) {
        words[i] = pixels[4 * i + 3] ? pixels[4 * i] + 1u : 0;
    }
}

/// Only a JSON list with something other than plain digits in it is still a list, as when a tool writes 7.0.
static const uint32_t *read_cell_list(struct load *load, const struct node *list, twotri_area area) {
    size_t count = tti_node_count(list);
    if (list->kind != NODE_ARRAY || count != (uint64_t)area.width * (uint64_t)area.height) {
        (void)BROKEN(load, "the data must be a list of %ldx%ld tile ids", (long)area.width, (long)area.height);
    }
    uint32_t *words = NEW(load, count, uint32_t);
    size_t index = 0;
    FOR_EACH(item, load, words ? list->child : NULL) {
        int64_t id = 0;
        if (!tti_value_integer(item, &id) || id < 0 || id > UINT32_MAX) {
            (void)BROKEN(load, "cell %zu of the data is not a tile id", index + 1);
        }
        words[index++] = (uint32_t)id;
    }
    return words;
}

void tti_cells_take(struct load *load, const struct node *data, struct cells_plan *cells) {
    if (!data) {
        (void)BROKEN(load, "the data is missing");
        return;
    }
    cells->line = data->line;
    if (data->kind == NODE_TEXT || data->kind == NODE_ELEMENT) {
        cells->text = data->text;
    } else {
        cells->unpacked = read_cell_list(load, data, cells->area);
    }
}

uint32_t *tti_cells_unpack(struct load *load, const struct cells_plan *cells) {
    if (cells->picture && !tti_picture_image(load, cells->picture)) {
        return NULL;
    }
    uint32_t *words = tti_load_borrow(load, (uint64_t)cells->area.width * (uint64_t)cells->area.height, 4);
    if (!words) {
        return NULL;
    }
    if (cells->unpacked) {
        memcpy(words, cells->unpacked, 4 * cell_count(cells->area));
    } else if (cells->picture) {
        read_index(cells, words);
    } else if (!(cells->encoding == CELLS_CSV ? read_csv : read_binary)(load, cells, words)) {
        heap_free(&load->heap, words);
        return NULL;
    }
    return words;
}
