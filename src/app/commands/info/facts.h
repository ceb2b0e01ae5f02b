// What `twotri info` reports that the map does not hold ready, for both of its forms.
#ifndef TWOTRI_APP_INFO_FACTS_H
#define TWOTRI_APP_INFO_FACTS_H

#include "cli/document.h"

struct layer_facts {
    const twotri_layer_desc *desc;
    const char *kind, *blend;
    const char *group; ///< The name of the nearest one, or NULL.
    /// With what the layer inherits from its groups.
    bool visible;
    double opacity;
    twotri_point offset, parallax;
    size_t count; ///< Of tiles or of objects.
};

/// Fails only if memory runs out.
bool info_layer_facts(const struct document *document, size_t position, struct layer_facts *facts);
const char *info_orientation(const twotri_map_desc *map);
const char *info_render_order(const twotri_map_desc *map);
bool info_is_staggered(const twotri_map_desc *map);
/// "#rrggbb", or "#aarrggbb" as Tiled writes a translucent colour; NULL if it is transparent.
const char *info_color(twotri_color color, char text[10]);
size_t info_animated_tiles(const twotri_tileset *tileset);

#endif
