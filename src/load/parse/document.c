#include "load/parse/document.h"

#include "load/parse/json.h"
#include "load/parse/xml.h"
#include "load/state/memory.h"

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

/// Jansson reads no UTF-16, and Expat joins a lone surrogate to whatever follows it. Here one passes through, for the
/// parser to refuse with its line.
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

static const struct node *parse_text(struct load *load, struct arena *arena, const char *text, size_t size, bool utf8) {
    size_t start = 0;
    if (size >= 3 && memcmp(text, "\xEF\xBB\xBF", 3) == 0) {
        start = 3;
        utf8 = true;
    }
    uint32_t line = 1;
    for (; start < size && is_space(text[start]); start++) {
        line += text[start] == '\n';
    }
    if (start < size && (text[start] == '<' || text[start] == '{')) {
        load->place.line = line;
        return text[start] == '<' ? tti_xml_parse(load, arena, text + start, size - start, utf8)
                                  : tti_json_parse(load, arena, text + start, size - start);
    }
    (void)BROKEN(load, start == size ? "the file is empty"
                                     : "this is not a Tiled or LDtk file: it is neither XML nor a JSON object");
    return NULL;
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
    const struct node *root = NULL;
    // A document starts with a byte-order mark or a letter of ASCII, either of which tells UTF-16 and its order.
    if (file->size >= 2 && (bytes[0] + bytes[1] == 0xFE + 0xFF || !bytes[0] != !bytes[1])) {
        char *text = tti_allocate(load, file->size / 2, 3);
        size_t size = text ? utf16_to_utf8(bytes, file->size, bytes[0] == 0xFE || !bytes[0], text) : 0;
        root = text ? parse_text(load, arena, text, size, true) : NULL;
        heap_free(&load->heap, text);
    } else if (tti_file_check_fetched(load, file)) {
        root = parse_text(load, arena, (const char *)bytes, file->size, false);
    }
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
