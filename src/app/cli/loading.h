// From the command line to a document.
#ifndef TWOTRI_APP_LOADING_H
#define TWOTRI_APP_LOADING_H

#include "document.h"

/// Loads the map or world that is the first operand. Layer flags that name nothing are passed over.
bool document_load(struct document *document, const struct options *options, twotri_error *error);
/// For a command: loads the map, holds it to the flags, --strict included, and says what is wrong or hands it to
/// `work`.
enum exit_code document_run(const struct options *options,
                            enum exit_code (*work)(struct document *document, const struct options *options));
/// Opens the project if the map is from LDtk.
bool document_find_levels(struct document *document, const struct options *options, twotri_error *error);

#endif
