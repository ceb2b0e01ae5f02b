#include "load/parse/document.h"

#include "load/parse/json.h"
#include "load/parse/xml.h"
#include "load/state/memory.h"

/// What is left of a file, in units of one byte or of two.
struct text {
    const uint8_t *bytes;
    size_t size, unit;
    bool big_endian;
};

/// 0 at the end.
static unsigned first_unit(struct text text) {
    if (text.size == 0) {
        return 0;
    }
    return text.unit == 1 ? text.bytes[0] : (unsigned)text.bytes[!text.big_endian] << 8 | text.bytes[text.big_endian];
}

static void skip_units(struct text *text, size_t count) {
    text->bytes += count * text->unit;
    text->size -= count * text->unit;
}

/// Jansson reads only UTF-8, but decodes UTF-16 that is written as escapes. Outside strings JSON has only ASCII.
static const struct node *parse_utf16_json(struct load *load, struct arena *arena, struct text text) {
    text_buffer ascii = {0};
    for (; text.size > 0 && !load->failed; skip_units(&text, 1)) {
        unsigned unit = first_unit(text);
        char spelled[sizeof "\\uFFFF"] = {(char)unit};
        tti_append(load, &ascii, spelled,
                   unit < 0x80 ? 1 : (size_t)snprintf(spelled, sizeof spelled, "\\u%04hX", (uint16_t)unit));
    }
    const struct node *root = load->failed ? NULL : tti_json_parse(load, arena, ascii.items, ascii.count);
    heap_free(&load->heap, ascii.items);
    return root;
}

static const struct node *parse_text(struct load *load, struct arena *arena, struct text text) {
    const char *encoding = NULL;
    if (text.size >= 3 && memcmp(text.bytes, "\xEF\xBB\xBF", 3) == 0) {
        encoding = "UTF-8";
        skip_units(&text, 3);
    } else if (text.unit == 2) {
        encoding = text.big_endian ? "UTF-16BE" : "UTF-16LE";
        skip_units(&text, first_unit(text) == 0xFEFF);
    }
    uint32_t line = 1;
    for (; first_unit(text) < 0x80 && is_space((char)first_unit(text)); skip_units(&text, 1)) {
        line += first_unit(text) == '\n';
    }
    if (first_unit(text) != '<' && first_unit(text) != '{') {
        (void)BROKEN(load, text.size == 0 ? "the file is empty"
                                          : "this is not a Tiled or LDtk file: it is neither XML nor a JSON object");
        return NULL;
    }
    load->place.line = line;
    if (first_unit(text) == '<') {
        return tti_xml_parse(load, arena, (const char *)text.bytes, text.size, encoding);
    }
    return text.unit == 2 ? parse_utf16_json(load, arena, text)
                          : tti_json_parse(load, arena, (const char *)text.bytes, text.size);
}

bool tti_is_document(const struct file *file) {
    static const char starts[] = "<{ \t\r\n\xEF\xFE\xFF";
    return file->size > 0 && memchr(starts, file->bytes[0], sizeof starts - 1);
}

const struct node *tti_document_parse(struct load *load, struct arena *arena, struct file *file) {
    if (!file) {
        return NULL;
    }
    load->place = (struct place){.file = file->path};
    const uint8_t *bytes = file->bytes;
    // A document starts with a byte-order mark or a letter of ASCII, either of which tells UTF-16 and its order.
    bool utf16 = file->size >= 2 && (bytes[0] + bytes[1] == 0xFE + 0xFF || !bytes[0] != !bytes[1]);
    struct text text = {bytes, file->size, utf16 ? 2 : 1, utf16 && (bytes[0] == 0xFE || !bytes[0])};
    text.size -= text.size % text.unit; // A tool that knows no UTF-16 may have added a line feed.
    const struct node *root = tti_file_check_fetched(load, file) ? parse_text(load, arena, text) : NULL;
    tti_file_close(load, file);
    if (load->failed || !root) {
        return NULL;
    }
    load->place.line = root->line;
    return root;
}

const struct node *tti_document_keep(struct load *load, struct asset *asset, struct file *file) {
    size_t before = asset->arena.heap->bytes;
    asset->root = tti_document_parse(load, &asset->arena, file);
    asset->bytes = asset->arena.heap->bytes - before;
    return asset->root;
}

const struct node *tti_document_of(struct load *load, struct asset *asset, const struct file_name *name) {
    if (!asset->root) {
        return tti_document_keep(load, asset, tti_file_open(load, name));
    }
    load->place = (struct place){.file = name->path, .line = asset->root->line};
    return asset->root;
}
