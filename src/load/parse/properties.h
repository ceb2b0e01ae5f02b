// Typed properties from the tree.
#ifndef TWOTRI_LOAD_PARSE_PROPERTIES_H
#define TWOTRI_LOAD_PARSE_PROPERTIES_H

#include "load/parse/node.h"

/// A property whose type is that of its JSON value, members included.
twotri_property tti_property_from_json(struct load *load, const struct node *value);
/// Gives a property from tti_property_from_json() the type that its file declares. False, with no change, if its
/// value is not of that type.
bool tti_property_convert(struct load *load, twotri_property *property, const struct node *value,
                          twotri_property_type type);
/// The type that Tiled calls so; a string if there is none.
twotri_property_type tti_property_type_named(const char *name);
/// `own`, then those of `inherited` that it lacks; a class's defaults only with `defaults_too`. If anything is
/// inherited, `own` is sorted by name.
twotri_properties tti_properties_merge(struct load *load, twotri_properties own, twotri_properties inherited,
                                       bool defaults_too);
/// For qsort() and bsearch().
int tti_properties_by_name(const void *a, const void *b);

#endif
