#include "load/tiled/world.h"

#include "base/numbers.h"
#include "load/io/path.h"
#include "load/parse/document.h"
#include "load/state/memory.h"
#include "load/tiled/map.h"
#include "load/tiled/pattern.h"

/// For all patterns together. The manual's pattern takes under 1,000 for a file.
enum { MAX_MATCHING_STEPS = 100000000 };

struct world {
    struct load *load;
    ARRAY(twotri_level) maps;
    ARRAY(const char *) files; ///< Those beside the world, in order of name.
    uint64_t steps;
    const struct deferred_error *deferred; ///< Why a pattern was left out.
};

bool tti_tiled_is_world(struct load *load, const struct node *root) {
    return root->kind == NODE_OBJECT && (same(tti_node_text(load, root, "type"), "world") ||
                                         tti_node_find(root, "maps") || tti_node_find(root, "patterns"));
}

static void add_map(struct world *world, const char *name, twotri_rect rect) {
    twotri_level map = {.name = name, .iid = "", .world = "World", .rect = rect};
    map.path = tti_path_of_reference(world->load, name);
    (void)PUSH(world->load, world->maps, map);
}

/// A world that was written by hand need not give sizes. A map that cannot be read fails when it is loaded.
static void measure_map(struct load *load, const char *path, twotri_rect *rect) {
    struct place outer = load->place;
    struct arena scratch = {.heap = &load->heap};
    const struct node *root = tti_document_parse(load, &scratch, tti_file_open(load, tti_file_find(load, path)));
    twotri_map_desc desc = {.allocator = load->options.allocator};
    tti_tiled_read_grid(load, root, &desc);
    desc.infinite = false;
    twotri_error error;
    twotri_map *empty = load->failed ? NULL : twotri_map_create(&desc, &error);
    if (empty) {
        rect->width = twotri_map_canvas(empty).width;
        rect->height = twotri_map_canvas(empty).height;
    } else if (!load->failed) {
        tti_load_adopt_error(load, &error);
    }
    if (load->failed && load->error.code != TWOTRI_ERROR_MEMORY && load->error.code != TWOTRI_ERROR_LIMIT) {
        tti_defer_error(load, NULL);
    }
    twotri_map_destroy(empty);
    tti_arena_free(&scratch);
    load->place = outer;
}

static double read_whole(struct load *load, const struct node *node, const char *name, double fallback) {
    return tti_node_find(node, name) ? tti_node_int32(load, node, name, INT32_MIN, INT32_MAX) : fallback;
}

static void read_listed_map(struct world *world, const struct node *node) {
    struct load *load = world->load;
    const char *name = tti_node_text(load, node, "fileName");
    if (!*name) {
        (void)BROKEN(load, "a map's fileName is missing");
    }
    load->place.kind = "map";
    load->place.name = name;
    twotri_rect rect;
    rect.x = read_whole(load, node, "x", 0);
    rect.y = read_whole(load, node, "y", 0);
    rect.width = read_whole(load, node, "width", 0);
    rect.height = read_whole(load, node, "height", 0);
    add_map(world, name, rect);
    load->place.kind = NULL;
    if (!load->failed && (rect.width <= 0 || rect.height <= 0)) {
        twotri_level *map = &world->maps.items[world->maps.count - 1];
        struct note_list notes = load->notes->list;
        load->notes->list = (struct note_list){0}; // The file is not one that the other maps are made from.
        measure_map(load, map->path, &map->rect);
        load->notes->list = notes;
    }
}

static void add_file(void *user, const char *name) {
    struct world *world = user;
    if (*name != '.') {
        const char *copy = copy_text(world->load, name, strlen(name));
        (void)PUSH(world->load, world->files, copy);
    }
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/// As in Tiled, what is not a number of 32 bits is 0.
static double captured_number(const char *const group[2]) {
    char text[64] = "";
    if (group[0] && group[1] > group[0] && group[1] - group[0] < (ptrdiff_t)sizeof text) {
        memcpy(text, group[0], (size_t)(group[1] - group[0]));
    }
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    return !*end && number >= INT32_MIN && number <= INT32_MAX ? (double)number : 0;
}

static void read_pattern(struct world *world, const struct node *node) {
    struct load *load = world->load;
    load->place.name = tti_node_text(load, node, "regexp");
    load->place.kind = "pattern";
    struct pattern *pattern = tti_pattern_compile(load, load->place.name);
    if (!pattern && load->error.code == TWOTRI_ERROR_UNSUPPORTED) {
        world->deferred = tti_defer_error(load, "it is left out");
        return;
    }
    twotri_point step;
    twotri_rect first;
    step.x = read_whole(load, node, "multiplierX", 1);
    step.y = read_whole(load, node, "multiplierY", 1);
    first.x = read_whole(load, node, "offsetX", 0);
    first.y = read_whole(load, node, "offsetY", 0);
    first.width = read_whole(load, node, "mapWidth", fabs(step.x));
    first.height = read_whole(load, node, "mapHeight", fabs(step.y));
    if (!pattern || tti_pattern_group_count(pattern) != 2 || step.x == 0 || step.y == 0 || first.width <= 0 ||
        first.height <= 0) {
        tti_warn(load, "it is left out: it needs two groups, multipliers that are not 0, and a size above 0");
        return;
    }
    for (size_t i = 0; i < world->files.count && !load->failed; i++) {
        const char *groups[4];
        if (tti_pattern_match(pattern, world->files.items[i], groups, &world->steps)) {
            add_map(world, world->files.items[i],
                    (twotri_rect){first.x + captured_number(groups) * step.x,
                                  first.y + captured_number(groups + 2) * step.y, first.width, first.height});
        }
        if (world->steps > MAX_MATCHING_STEPS) {
            (void)REFUSE(load, TWOTRI_ERROR_LIMIT, "too many patterns and files: past the limit of %d steps",
                         MAX_MATCHING_STEPS);
        }
    }
}

const twotri_level *tti_tiled_read_world(struct load *load, const struct node *root, size_t *count) {
    struct world world = {.load = load};
    FOR_EACH(node, load, tti_node_first(load, root, "", "maps")) {
        read_listed_map(&world, node);
    }
    const struct node *patterns = tti_node_first(load, root, "", "patterns");
    if (patterns) {
        tti_files_list(load, add_file, &world);
    }
    if (world.files.count && !load->failed) {
        qsort((void *)world.files.items, world.files.count, sizeof *world.files.items, by_text);
    }
    FOR_EACH(node, load, patterns) {
        read_pattern(&world, node);
    }
    if (!world.maps.count) {
        tti_raise_deferred_error(load, world.deferred);
        (void)BROKEN(load, patterns ? "no file in the world's folder matches, or the pattern lacks its two groups"
                                    : "the world has no maps");
    }
    *count = world.maps.count;
    const void *maps = tti_arena_copy(load, &load->arena, world.maps.items, *count * sizeof *world.maps.items);
    heap_free(&load->heap, world.maps.items);
    heap_free(&load->heap, (void *)world.files.items);
    return maps;
}
