// Groups, and the styles that pass down through them.
#include "map/deep_copy.h"
#include "map/map.h"

#define MAX_LAG 1024.0

static struct look combine(const struct look *above, const twotri_style *style) {
    twotri_color tint = style->has_tint ? style->tint : word_to_tint(0);
    struct look look = *above;
    look.hidden |= style->hidden;
    look.color[0] *= tint.r / 255.0;
    look.color[1] *= tint.g / 255.0;
    look.color[2] *= tint.b / 255.0;
    look.color[3] *= tint.a / 255.0 * (1 - style->transparency);
    look.offset = (twotri_point){look.offset.x + style->offset.x, look.offset.y + style->offset.y};
    look.lag.x += style->parallax_lag.x - look.lag.x * style->parallax_lag.x;
    look.lag.y += style->parallax_lag.y - look.lag.y * style->parallax_lag.y;
    return look;
}

bool tti_style_inherit(const twotri_map *map, int group, const twotri_style *style, struct look *look,
                       twotri_error *error) {
    static const struct look plain = {.color = {1, 1, 1, 1}};
    if (group && !twotri_map_group(map, group)) {
        return FAIL_ARGUMENT(error, "the map has no group %d", group);
    }
    if (!is_fraction(style->transparency)) {
        return FAIL_ARGUMENT(error, "a transparency must be from 0 to 1");
    }
    struct look combined = combine(group ? &map->groups.items[group - 1]->style : &plain, style);
    if (!point_within(combined.offset, FARTHEST_PIXEL) || !point_within(combined.lag, MAX_LAG)) {
        return FAIL_ARGUMENT(error, "an offset must be within 2^48 pixels, and a parallax lag within %.0f", MAX_LAG);
    }
    *look = combined;
    return true;
}

/// Parents come before their children, so one sweep settles all.
static bool pass_styles_down(twotri_map *map, twotri_error *error) {
    bool valid = true;
    for (size_t i = 0; valid && i < map->groups.count; i++) {
        struct group *group = map->groups.items[i];
        valid = tti_style_inherit(map, group->desc.parent, &group->desc.style, &group->style, error);
    }
    for (size_t i = 0; valid && i < map->layers.count; i++) {
        struct layer *layer = map->layers.items[i];
        valid = tti_style_inherit(map, layer->desc.group, &layer->desc.style, &layer->style, error);
    }
    return valid;
}

static bool copy_group(twotri_map *map, const twotri_group_desc *desc, struct group *copy, twotri_error *error) {
    *copy = (struct group){.desc = desc ? *desc : (twotri_group_desc){0}};
    return tti_style_inherit(map, copy->desc.parent, &copy->desc.style, &copy->style, error) &&
           tti_deep_copy(&map->heap, NAMED_FIELDS(copy->desc), &copy->copies, error);
}

bool twotri_map_add_group(twotri_map *map, const twotri_group_desc *desc, int *group, twotri_error *error) {
    struct group copy;
    if (!copy_group(map, desc, &copy, error)) {
        return false;
    }
    struct group *added = heap_raw(&map->heap, 1, sizeof *added);
    if (!added || !ARRAY_PUSH(&map->heap, map->groups, added)) {
        heap_free(&map->heap, added);
        heap_free(&map->heap, copy.copies);
        return fail_memory(error);
    }
    *added = copy;
    if (group) {
        *group = (int)map->groups.count;
    }
    return true;
}

const twotri_group_desc *twotri_map_group(const twotri_map *map, int group) {
    return group > 0 && (size_t)group <= map->groups.count ? &map->groups.items[group - 1]->desc : NULL;
}

bool twotri_map_set_group(twotri_map *map, int group, const twotri_group_desc *desc, twotri_error *error) {
    if (!twotri_map_group(map, group)) {
        return FAIL_ARGUMENT(error, "the map has no group %d", group);
    }
    if (desc && desc->parent >= group) {
        return FAIL_ARGUMENT(error, "the parent of group %d must be an earlier group", group);
    }
    struct group *target = map->groups.items[group - 1];
    struct group before = *target;
    struct group after;
    if (!copy_group(map, desc, &after, error)) {
        return false;
    }
    *target = after;
    if (!pass_styles_down(map, error)) {
        *target = before;
        pass_styles_down(map, NULL);
        heap_free(&map->heap, after.copies);
        return false;
    }
    heap_free(&map->heap, before.copies);
    map->revision++;
    return true;
}
