#include "map/layers/groups.h"

#include "map/deep_copy.h"

bool tti_group_join(twotri_map *map, int group, struct style_node *member, const twotri_style *own,
                    twotri_error *error) {
    if (group && !twotri_map_group(map, group)) {
        return FAIL_ARGUMENT(error, "the map has no group %d", group);
    }
    if (!tti_style_set(member, group ? &map->groups.items[group - 1]->style : NULL, own, map->revision + 1, error)) {
        return false;
    }
    map->revision++;
    return true;
}

static bool describe_group(twotri_map *map, struct group *group, const twotri_group_desc *given, twotri_error *error) {
    twotri_group_desc desc = given ? *given : (twotri_group_desc){0};
    void *copies = NULL;
    if (!tti_deep_copy(&map->heap, NAMED_FIELDS(desc), &copies, error) ||
        !tti_group_join(map, desc.parent, &group->style, &desc.style, error)) {
        heap_free(&map->heap, copies);
        return false;
    }
    heap_free(&map->heap, group->copies);
    group->desc = desc;
    group->copies = copies;
    return true;
}

bool twotri_map_add_group(twotri_map *map, const twotri_group_desc *desc, int *group, twotri_error *error) {
    bool room = ARRAY_RESERVE(&map->heap, map->groups, map->groups.count + 1);
    struct group *added = room ? heap_zeroed(&map->heap, 1, sizeof *added) : NULL;
    if (!added) {
        return fail_memory(error);
    }
    if (!describe_group(map, added, desc, error)) {
        heap_free(&map->heap, added);
        return false;
    }
    map->groups.items[map->groups.count++] = added;
    if (group) {
        *group = (int)map->groups.count;
    }
    return true;
}

size_t twotri_map_group_count(const twotri_map *map) {
    return map->groups.count;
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
    return describe_group(map, map->groups.items[group - 1], desc, error);
}
