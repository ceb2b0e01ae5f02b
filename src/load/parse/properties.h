// Typed properties from the tree.
#ifndef TWOTRI_LOAD_PARSE_PROPERTIES_H
#define TWOTRI_LOAD_PARSE_PROPERTIES_H

#include "load/parse/node.h"

/// A property whose type is that of its JSON value, members included.
twotri_property tti_property_from_json(struct load *load, const struct node *value);
/// Gives a property from tti_property_from_json() the type that its file declares. False, with no change, if its
/// value is not of that type.
bool tti_property_convert(twotri_property *property, const struct node *value, twotri_property_type type);

#endif
