#include "load/build/cells.h"

#include "load/parse/base64.h"
#include "load/parse/value.h"
#include "load/state/memory.h"

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

struct packed {
    const uint8_t *bytes;
    size_t size;
};

static bool too_many(struct load *load, const struct cells_plan *cells) {
    return BROKEN(load, "the data has too many cells for its size of %ldx%ld", (long)cells->area.width,
                  (long)cells->area.height);
}

static bool has_all(struct load *load, const struct cells_plan *cells, size_t found) {
    return found == cell_count(cells->area) || BROKEN(load, "the data has too few cells: %zu for its size of %ldx%ld",
                                                      found, (long)cells->area.width, (long)cells->area.height);
}

static bool ends_cell(char letter) {
    return letter == ',' || !letter || is_space(letter);
}

/// Some tools write an id as 7.0, as "7", or with its flip bits as a signed number.
static bool read_whole_real(const char *text, const char **end, uint64_t *word) {
    double real = 0;
    bool quoted = *text == '"';
    text += quoted;
    if (!tti_parse_real(&text, &real) || (quoted && *text++ != '"') || !ends_cell(*text) || real < INT32_MIN ||
        real > UINT32_MAX) {
        return false;
    }
    *end = text;
    *word = (uint32_t)(int64_t)real;
    return (double)(int64_t)real == real;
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
        if ((at == start || word > UINT32_MAX || !ends_cell(*at)) && !read_whole_real(start, &at, &word)) {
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

/// Goes by the stream's own header, as Tiled does, since tools mix up zlib and gzip.
static bool inflate(struct load *load, const struct cells_plan *cells, const struct packed *packed, void *out,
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

static bool unzstd(struct load *load, const struct cells_plan *cells, const struct packed *packed, void *out,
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
    struct packed packed = {0};
    packed.bytes = tti_base64_decode(load, cells->text, &packed.size);
    if (!packed.bytes) {
        return false;
    }
    size_t size = 4 * cell_count(cells->area);
    if (cells->encoding != CELLS_BASE64) {
        (cells->encoding == CELLS_ZSTD ? unzstd : inflate)(load, cells, &packed, words, &size);
    } else if (packed.size <= size || too_many(load, cells)) {
        size = packed.size;
        memcpy(words, packed.bytes, size);
    }
    heap_free(&load->heap, packed.bytes);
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
    const uint8_t *pixels = twotri_image_describe(cells->image->asset->image)->pixels;
    for (size_t i = 0; i < cell_count(cells->area); i++) {
        words[i] = pixels[4 * i + 3] ? pixels[4 * i] + 1u : 0;
    }
}

void tti_cells_take(struct load *load, const struct node *data, struct cells_plan *cells) {
    bool listed = data && node_has_text(data);
    cells->text = listed ? data->text : "";
    cells->line = listed ? data->line : 0;
    if (!listed) {
        (void)BROKEN(load, data ? "the data must be a list of tile ids" : "the data is missing");
    }
}

uint32_t *tti_cells_unpack(struct load *load, const struct cells_plan *cells) {
    if (cells->image && !tti_image_plan_build(load, cells->image)) {
        return NULL;
    }
    uint32_t *words = tti_allocate(load, (uint64_t)cells->area.width * (uint64_t)cells->area.height, 4);
    if (!words) {
        return NULL;
    }
    if (cells->unpacked) {
        memcpy(words, cells->unpacked, 4 * cell_count(cells->area));
    } else if (cells->image) {
        read_index(cells, words);
    } else if (!(cells->encoding == CELLS_CSV ? read_csv : read_binary)(load, cells, words)) {
        heap_free(&load->heap, words);
        return NULL;
    }
    return words;
}
