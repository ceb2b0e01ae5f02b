// From a file's bytes to a tree: the text's encoding, and whether it is XML or JSON.
#include "load/node.h"

static size_t put_utf8(char *out, uint32_t letter) {
    if (letter < 0x80) {
        *out = (char)letter;
        return 1;
    }
    size_t length = letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, letter >>= 6) {
        out[i] = (char)(0x80 | (letter & 0x3F));
    }
    *out = (char)((0xF00u >> length | letter) & 0xFF);
    return length;
}

/// A lone surrogate passes through, for the parser to refuse with its line.
static size_t utf16_to_utf8(const uint8_t *bytes, size_t size, bool big_endian, char *out) {
    size_t length = 0;
    uint32_t previous = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t letter = (uint32_t)bytes[i + !big_endian] << 8 | bytes[i + big_endian];
        if ((letter & 0xFC00) == 0xDC00 && previous >> 10 == 0xD800 >> 10) {
            length -= 3;
            letter = 0x10000 + ((previous & 0x3FF) << 10 | (letter & 0x3FF));
        }
        length += put_utf8(out + length, letter);
        previous = letter;
    }
    return length;
}

static const struct node *parse_text(struct load *load, const char *text, size_t size, bool utf8) {
    size_t start = 0;
    if (size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0) {
        start = 3;
        utf8 = true;
    }
    uint32_t line = 1;
    for (; start < size && is_space(text[start]); start++) {
        line += text[start] == '\n';
    }
    if (start == size) {
        (void)BROKEN(load, "the file is empty");
    } else if (text[start] == '<') {
        return tti_xml_parse(load, text + start, size - start, utf8, line);
    } else if (text[start] == '{') {
        return tti_json_parse(load, text + start, size - start, line);
    } else if (tti_file_check_fetched(load, text, size)) {
        (void)BROKEN(load, "this is not a Tiled or LDtk file: it is neither XML nor a JSON object");
    }
    return NULL;
}

const struct node *tti_document_parse(struct load *load, struct file *file) {
    load->place = (struct place){.file = file->path};
    const uint8_t *bytes = file->bytes;
    bool big_endian = file->size >= 2 && ((bytes[0] == 0xFE && bytes[1] == 0xFF) || (!bytes[0] && bytes[1]));
    bool little_endian = file->size >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) || (bytes[0] && !bytes[1]));
    const struct node *root = NULL;
    if (big_endian || little_endian) {
        char *text = tti_load_borrow(load, file->size / 2, 3);
        root = text ? parse_text(load, text, utf16_to_utf8(bytes, file->size, big_endian, text), true) : NULL;
        heap_free(&load->heap, text);
    } else {
        root = parse_text(load, (const char *)bytes, file->size, false);
    }
    tti_file_close(load, file);
    if (load->failed || !root) {
        return NULL;
    }
    load->place.line = root->line;
    return root;
}

const struct node *tti_document_open(struct load *load, const char *path) {
    struct file file;
    return tti_file_open(load, path, &file) ? tti_document_parse(load, &file) : NULL;
}
