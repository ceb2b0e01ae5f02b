// Bringing a pass up to date: edits, styles, replaced pixels and animation each spoil as little as they can.
#include "map/cells/changes.h"
#include "pack/pass.h"

/// Beyond this many repeats of an edit in one window, one box round them all is cheaper.
enum { MOST_REPEATS = 64 };

struct target {
    const struct pass *pass;
    const struct pass_layer *layer;
    struct window *window;
    struct box shown; ///< For a layer that wraps: the cells that the window shows.
};

static void invalidate_cells(const struct target *target, struct box cells) {
    struct box bins = pass_bins(target->pass, target->layer, cells);
    tti_window_invalidate(target->window, units_of_bins(target->window->level, bins));
}

static void invalidate_edit(const struct target *target, struct box cells) {
    if (box_is_empty(cells)) {
        return;
    }
    if (!pass_wraps(target->pass)) {
        invalidate_cells(target, cells);
        return;
    }
    struct repeat_cursor repeats = tti_repeats_in(target->layer->layer, target->shown);
    if (box_area(repeats.range) > MOST_REPEATS) {
        window_invalidate_all(target->window);
        return;
    }
    while (tti_repeats_next(&repeats)) {
        invalidate_cells(target, box_moved(box_intersection(cells, repeats.stored), repeats.shift.x, repeats.shift.y));
    }
}

static void follow_edits(const struct pass *pass, const struct pass_layer *layer, struct window *window) {
    if (layer->layer->content_revision <= pass->map_revision) {
        return;
    }
    struct target target = {pass, layer, window, {0}};
    if (pass_wraps(pass)) {
        target.shown = pass_cells(pass, layer, bins_of_units(window->level, tti_window_content(window)));
    }
    struct change_cursor changes = tti_changes_since(&layer->layer->chunks, pass->map_revision);
    for (struct box cells; tti_changes_next(&changes, &cells);) {
        invalidate_edit(&target, cells);
    }
}

static void spoil_baked(struct pass *pass) {
    pass->look_stamp++;
    for (size_t i = 0; i < pass->windows.count; i++) {
        if (level_is_baked(pass->windows.items[i]->level)) {
            window_invalidate_all(pass->windows.items[i]);
        }
    }
}

static void follow_styles(struct pass *pass) {
    twotri_blend blend = pass->layers.items[0].layer->desc.blend;
    bool changed = blend != pass->blend;
    pass->blend = blend;
    pass->styled = false;
    for (size_t rank = 0; rank < pass->layers.count; rank++) {
        const struct layer *layer = pass->layers.items[rank].layer;
        const double *color = layer->style.color;
        changed |= tti_table_set(&pass->table, rank, float_words(color[0], color[1], color[2], color[3]));
        pass->styled |= layer->usage.tints || color[0] != 1 || color[1] != 1 || color[2] != 1 || color[3] != 1;
    }
    if (changed) {
        spoil_baked(pass);
    }
}

static bool follow_map(struct packer *packer, struct pass *pass) {
    struct form form = pass->form;
    if (!tti_pass_study(packer, pass)) {
        return false;
    }
    if (form.lookup != pass->form.lookup || form.bin.x != pass->form.bin.x || form.bin.y != pass->form.bin.y ||
        form.warped != pass->form.warped) {
        tti_pass_drop_packed(packer, pass);
    }
    for (size_t i = 0; i < pass->windows.count; i++) {
        for (size_t rank = 0; rank < pass->layers.count; rank++) {
            follow_edits(pass, &pass->layers.items[rank], pass->windows.items[i]);
        }
    }
    follow_styles(pass);
    pass->map_revision = packer->map->revision;
    return true;
}

static void follow_pixels(struct packer *packer, struct pass *pass) {
    bool lost_opacity = false;
    if (!tti_palette_repaint(&pass->palette, &lost_opacity)) {
        return;
    }
    // Pieces were trimmed to the pixels that showed. Tiles that are repainted once will be again, so stop trimming.
    if (pass->shapes && pass_trims(pass) && pass->revisions.cover != packer->revisions.cover) {
        pass->untrimmed = true;
        tti_pass_drop_packed(packer, pass);
    }
    spoil_baked(pass);
    for (size_t i = 0; lost_opacity && i < pass->windows.count; i++) {
        struct window *window = pass->windows.items[i];
        for (size_t slot = 0; slot < window_page_count(window); slot++) {
            window->pages[slot].opaque = false;
        }
    }
}

static void follow_time(struct packer *packer, struct pass *pass, int64_t time) {
    if (!tti_palette_animate(&pass->palette, packer->atlas, &pass->table, time)) {
        return;
    }
    pass->frame_stamp++;
    for (size_t i = 0; i < pass->windows.count; i++) {
        struct window *window = pass->windows.items[i];
        for (size_t slot = 0; level_is_baked(window->level) && slot < window_page_count(window); slot++) {
            window->pages[slot].stale = box_union(window->pages[slot].stale, window->pages[slot].animated);
        }
    }
}

bool tti_pass_update(struct packer *packer, struct pass *pass, int64_t time) {
    if ((!pass->form.lookup || pass->map_revision != packer->map->revision) && !follow_map(packer, pass)) {
        return false;
    }
    if (pass->revisions.pixels != packer->revisions.pixels) {
        follow_pixels(packer, pass);
    }
    pass->revisions = packer->revisions;
    follow_time(packer, pass, time);
    return true;
}
