// From a file's bytes to a tree: the text's encoding, and whether it is XML or JSON.
#ifndef TWOTRI_LOAD_PARSE_DOCUMENT_H
#define TWOTRI_LOAD_PARSE_DOCUMENT_H

#include "load/io/file.h"
#include "load/parse/tree.h"
#include "load/state/cache.h"

/// Whether the file starts as XML or JSON can.
bool tti_is_document(const struct file *file);
/// Parses the file by its content, closes it, and moves `load->place` to it. `file` may be NULL after a failure.
const struct node *tti_document_parse(struct load *load, struct arena *arena, struct file *file);
/// The same into an asset, which keeps the tree.
const struct node *tti_document_keep(struct load *load, struct asset *asset, struct file *file);
/// The tree that the asset has already, or else that of the file.
const struct node *tti_document_of(struct load *load, struct asset *asset, const struct file_name *name);

#endif
