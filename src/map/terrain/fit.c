// Each joint starts with every colour possible. A cell rules out the colours that none of its possible tiles has, which
// may narrow its neighbours in turn. Where a choice is left, we try the old colour first and go back at a dead end.
#include "map/terrain/fit.h"

/// Fitting Wang tiles is NP-complete, so a contrived set could otherwise hang the game.
enum { MOST_WORK = 1 << 24 };

static bool has_color(const struct color_set *set, int color) {
    return set->bits[color / 64] >> color % 64 & 1;
}

static void add_color(struct color_set *set, int color) {
    set->bits[color / 64] |= (uint64_t)1 << color % 64;
}

static struct color_set only(int color) {
    struct color_set set = {{0}};
    add_color(&set, color);
    return set;
}

static bool same_colors(struct color_set a, struct color_set b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static bool narrow_joint(struct fit *fit, size_t index, struct color_set colors) {
    struct joint *joint = &fit->joints.items[index];
    if (!same_colors(joint->possible, colors)) {
        fit->out_of_memory |= !ARRAY_PUSH(&fit->heap, fit->undo, (struct narrowing){index, joint->possible});
        joint->possible = colors;
        joint->narrowed_at = ++fit->clock;
    }
    return !fit->out_of_memory;
}

/// If the variant is still possible in the cell, adds its colours to `found`.
static bool try_variant(const struct fit *fit, const struct fit_cell *cell, const struct variant *variant,
                        struct color_set found[CELL_PARTS]) {
    for (int part = 0; part < CELL_PARTS; part++) {
        if (!has_color(&fit->joints.items[cell->joints[part]].possible, variant->colors[part])) {
            return false;
        }
    }
    for (int part = 0; part < CELL_PARTS; part++) {
        add_color(&found[part], variant->colors[part]);
    }
    return true;
}

static bool check_cell(struct fit *fit, struct fit_cell *cell) {
    bool stale = false;
    for (int part = 0; part < CELL_PARTS; part++) {
        stale = stale || fit->joints.items[cell->joints[part]].narrowed_at > cell->checked_at;
    }
    fit->work++;
    if (!stale) {
        return true;
    }
    struct color_set found[CELL_PARTS] = {{{0}}};
    bool ok = cell->may_stay && try_variant(fit, cell, &cell->present, found);
    for (size_t i = 0; i < fit->variants.count; i++) {
        ok |= try_variant(fit, cell, &fit->variants.items[i], found);
    }
    for (int part = 0; ok && part < CELL_PARTS; part++) {
        ok = narrow_joint(fit, cell->joints[part], found[part]);
    }
    cell->checked_at = fit->clock;
    fit->work += fit->variants.count;
    return ok && fit->work < MOST_WORK;
}

static bool check_cells(struct fit *fit) {
    for (size_t start = 0; start != fit->clock;) {
        start = fit->clock;
        for (size_t i = 0; i < fit->cells.count; i++) {
            if (!check_cell(fit, &fit->cells.items[i])) {
                return false;
            }
        }
    }
    return true;
}

/// The joint to decide next, or the number of joints if all are decided. Those that can keep their colour come first.
static size_t next_choice(struct fit *fit) {
    size_t next = fit->joints.count;
    for (size_t i = 0; i < fit->joints.count; i++) {
        struct joint *joint = &fit->joints.items[i];
        bool can_keep = has_color(&joint->possible, joint->old_color);
        joint->color = can_keep ? joint->old_color : 0;
        while (!has_color(&joint->possible, joint->color)) {
            joint->color++;
        }
        if (!same_colors(joint->possible, only(joint->color))) {
            next = i;
            if (can_keep) {
                break;
            }
        }
    }
    fit->work += fit->joints.count;
    return next;
}

static bool search(struct fit *fit) {
    while (check_cells(fit)) {
        size_t next = next_choice(fit), undo_count = fit->undo.count;
        if (next == fit->joints.count) {
            return true;
        }
        int color = fit->joints.items[next].color;
        struct color_set others = fit->joints.items[next].possible;
        others.bits[color / 64] ^= only(color).bits[color / 64];
        if (narrow_joint(fit, next, only(color)) && search(fit)) {
            return true;
        }
        while (fit->undo.count > undo_count) {
            struct narrowing last = fit->undo.items[--fit->undo.count];
            fit->joints.items[last.joint].possible = last.before;
        }
        if (!narrow_joint(fit, next, others)) {
            break;
        }
    }
    return false;
}

bool tti_fit_colors(struct fit *fit) {
    const struct color_set all = {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};
    fit->undo.count = 0;
    fit->clock++;
    for (size_t i = 0; i < fit->joints.count; i++) {
        struct joint *joint = &fit->joints.items[i];
        joint->possible = joint->fixed ? only(joint->old_color) : all;
        joint->narrowed_at = fit->clock;
    }
    return search(fit);
}
