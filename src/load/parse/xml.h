// XML to the tree, through Expat.
#ifndef TWOTRI_LOAD_PARSE_XML_H
#define TWOTRI_LOAD_PARSE_XML_H

#include "load/parse/tree.h"
#include "load/state/load.h"

/// `utf8` overrules the declaration. The text starts on the line of `load->place`.
const struct node *tti_xml_parse(struct load *load, struct arena *arena, const char *text, size_t size, bool utf8);

#endif
