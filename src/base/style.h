// How a layer's style combines with those of the groups round it.
#ifndef TWOTRI_BASE_STYLE_H
#define TWOTRI_BASE_STYLE_H

#include <twotri.h>

struct total_style {
    bool hidden;
    double opacity;
    double color[4]; ///< The tint and the opacity. It multiplies straight red, green, blue and alpha.
    twotri_point offset, lag;
};

static inline struct total_style style_plain(void) {
    return (struct total_style){.opacity = 1, .color = {1, 1, 1, 1}};
}

/// Styles may be added in any order.
static inline struct total_style style_add(struct total_style total, const twotri_style *style) {
    twotri_color tint = style->has_tint ? style->tint : (twotri_color){255, 255, 255, 255};
    total.hidden |= style->hidden;
    total.opacity *= 1 - style->transparency;
    total.color[0] *= tint.r / 255.0;
    total.color[1] *= tint.g / 255.0;
    total.color[2] *= tint.b / 255.0;
    total.color[3] *= tint.a / 255.0 * (1 - style->transparency);
    total.offset.x += style->offset.x;
    total.offset.y += style->offset.y;
    total.lag.x += style->parallax_lag.x - total.lag.x * style->parallax_lag.x;
    total.lag.y += style->parallax_lag.y - total.lag.y * style->parallax_lag.y;
    return total;
}

/// For code outside src/map. Inside, a layer has this as `style.total`.
static inline struct total_style style_of_layer(const twotri_map *map, const twotri_layer_desc *layer) {
    struct total_style total = style_add(style_plain(), &layer->style);
    for (const twotri_group_desc *group = twotri_map_group(map, layer->group); group;
         group = twotri_map_group(map, group->parent)) {
        total = style_add(total, &group->style);
    }
    return total;
}

#endif
