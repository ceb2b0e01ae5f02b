#include "load/parse/xml.h"

#include "load/state/library_heap.h"
#include "load/state/memory.h"

#include <expat.h>

/// Expat copies what it is fed. Larger pieces cost memory; smaller ones make it rescan a huge attribute more often.
enum { PIECE = 16 << 20 };

struct open_element {
    struct node *node; ///< NULL for a cell.
    const struct node **tail;
    size_t text_start;
};

struct xml {
    struct load *load;
    struct arena *arena;
    XML_Parser parser;
    uint32_t first_line;
    const struct node *root;
    ARRAY(struct open_element) open;
    text_buffer text;   ///< Of all open elements, the innermost last.
    bool declares_utf8; ///< In a spelling that Expat does not know.
};

static void mark_line(struct xml *xml) {
    xml->load->place.line = xml->first_line + (uint32_t)XML_GetCurrentLineNumber(xml->parser) - 1;
}

static void stop_if_failed(struct xml *xml) {
    if (xml->load->failed) {
        XML_StopParser(xml->parser, XML_FALSE);
    }
}

static void add_cell(struct xml *xml, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2) {
        if (same(attributes[0], "gid") && *skip_spaces(attributes[1])) {
            gid = skip_spaces(attributes[1]);
        }
    }
    size_t sign = *gid == '-';
    size_t length = sign + strspn(gid + sign, "0123456789");
    if (*skip_spaces(gid + length)) {
        mark_line(xml);
        (void)BROKEN(xml->load, "gid is \"%.40s\", which is not a tile id", gid);
    }
    tti_append(xml->load, &xml->text, gid, length);
    tti_append(xml->load, &xml->text, ",", 1);
}

static struct node *add_node(struct xml *xml, struct open_element *parent, const char *name, enum node_kind kind) {
    struct load *load = xml->load;
    const char *copy = tti_arena_copy(load, xml->arena, name, strlen(name));
    struct node *node = tti_arena_new(load, xml->arena, 1, sizeof *node);
    if (node) {
        *node = (struct node){.name = copy, .text = "", .line = load->place.line, .kind = kind};
        *parent->tail = node;
        parent->tail = &node->next;
    }
    return node;
}

static void open_element(struct xml *xml, const char *name, const char **attributes) {
    struct load *load = xml->load;
    struct open_element *parent = &xml->open.items[xml->open.count - 1];
    struct open_element element = {0};
    const char *parent_name = parent->node ? parent->node->name : "";
    if (same(name, "tile") && (same(parent_name, "data") || same(parent_name, "chunk"))) {
        add_cell(xml, attributes);
    } else if (parent->tail) {
        mark_line(xml);
        element.node = add_node(xml, parent, name, NODE_ELEMENT);
        element.tail = element.node ? &element.node->child : NULL;
        for (; element.node && *attributes; attributes += 2) {
            struct node *attribute = add_node(xml, &element, attributes[0], NODE_TEXT);
            if (attribute) {
                attribute->text = tti_arena_copy(load, xml->arena, attributes[1], strlen(attributes[1]));
            }
        }
    }
    element.text_start = xml->text.count;
    (void)PUSH(load, xml->open, element);
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes) {
    struct xml *xml = user;
    if (xml->open.count > xml->load->options.limits.nesting) {
        mark_line(xml);
        (void)PAST_LIMIT(xml->load, nesting, "elements lie too deep");
    } else if (!xml->load->failed) {
        open_element(xml, name, attributes);
    }
    stop_if_failed(xml);
}

static void XMLCALL on_end(void *user, const char *name) {
    (void)name;
    struct xml *xml = user;
    if (xml->load->failed) {
        return;
    }
    const struct open_element *element = &xml->open.items[--xml->open.count];
    size_t length = xml->text.count - element->text_start;
    if (element->node && length > 0) {
        element->node->text = tti_arena_copy(xml->load, xml->arena, xml->text.items + element->text_start, length);
    }
    xml->text.count = element->text_start;
    stop_if_failed(xml);
}

static void XMLCALL on_text(void *user, const char *text, int length) {
    struct xml *xml = user;
    tti_append(xml->load, &xml->text, text, (size_t)length);
    stop_if_failed(xml);
}

/// Entities and attribute defaults let a few bytes stand for many, or for another file. No editor writes them.
static void refuse_declaration(struct xml *xml, const char *what) {
    mark_line(xml);
    (void)REFUSE(xml->load, TWOTRI_ERROR_UNSUPPORTED, "the DOCTYPE declares %s, which is never expanded", what);
    stop_if_failed(xml);
}

static void XMLCALL on_other_markup(void *user, const char *text, int length) {
    if (length == 8 && memcmp(text, "<!ENTITY", 8) == 0) {
        refuse_declaration(user, "an entity");
    } else if (length == 9 && memcmp(text, "<!ATTLIST", 9) == 0) {
        refuse_declaration(user, "an attribute list");
    }
}

/// Expat knows UTF-8, UTF-16 and ISO-8859-1. This adds Windows-1252, which stands in for Latin-1 as in browsers.
static int XMLCALL on_unknown_encoding(void *user, const char *name, XML_Encoding *encoding) {
    static const uint16_t from_0x80[32] = {0x20AC, 0x81,   0x201A, 0x192,  0x201E, 0x2026, 0x2020, 0x2021,
                                           0x2C6,  0x2030, 0x160,  0x2039, 0x152,  0x8D,   0x17D,  0x8F,
                                           0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022, 0x2013, 0x2014,
                                           0x2DC,  0x2122, 0x161,  0x203A, 0x153,  0x9D,   0x17E,  0x178};
    for (int byte = 0; byte < 256; byte++) {
        encoding->map[byte] = byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
    }
    char plain[16] = "";
    for (size_t length = 0; *name && length + 1 < sizeof plain; name++) {
        plain[length] = (char)(*name == '-' || *name == '_' ? 0 : *name | 0x20);
        length += plain[length] != 0;
    }
    ((struct xml *)user)->declares_utf8 = same(plain, "utf8"); // As Python writes it.
    return same(plain, "windows1252") || same(plain, "cp1252") || same(plain, "latin1") || same(plain, "ascii");
}

static void run(struct xml *xml, const char *text, size_t size) {
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml->parser, on_text);
    XML_SetDefaultHandler(xml->parser, on_other_markup);
    XML_SetUnknownEncodingHandler(xml->parser, on_unknown_encoding, xml);
    for (size_t done = 0; done < size && !xml->load->failed && !xml->declares_utf8; done += PIECE) {
        bool last = size - done <= PIECE;
        if (!XML_Parse(xml->parser, text + done, last ? (int)(size - done) : PIECE, last) && !xml->declares_utf8) {
            enum XML_Error code = XML_GetErrorCode(xml->parser);
            bool cut = code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN;
            mark_line(xml);
            (void)BROKEN(xml->load, "broken XML: %s", cut ? "the file ends too early" : XML_ErrorString(code));
        }
    }
}

const struct node *tti_xml_parse(struct load *load, struct arena *arena, const char *text, size_t size, bool utf8) {
    static const XML_Memory_Handling_Suite memory = {tti_library_malloc, tti_library_realloc, tti_library_free};
    struct xml xml = {.load = load, .arena = arena, .first_line = load->place.line};
    if (!PUSH(load, xml.open, (struct open_element){.tail = &xml.root})) {
        return NULL;
    }
    struct library_heap heap;
    tti_library_enter(&heap, load, UINT64_MAX);
    xml.parser = XML_ParserCreate_MM(utf8 ? "UTF-8" : NULL, &memory, NULL);
    if (xml.parser || OUT_OF_MEMORY(load)) {
        run(&xml, text, size);
        XML_ParserFree(xml.parser);
    }
    tti_library_leave(&heap);
    heap_free(&load->heap, xml.open.items);
    heap_free(&load->heap, xml.text.items);
    return xml.declares_utf8 ? tti_xml_parse(load, arena, text, size, true) : xml.root;
}
