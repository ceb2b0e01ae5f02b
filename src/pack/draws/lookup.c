#include "pack/draws/lookup.h"

#include "pack/cache/pack_window.h"
#include "pack/draws/constants.h"
#include "pack/draws/rectangles.h"
#include "pack/draws/wanted.h"

struct sampling tti_lookup_sampling(struct packed_pass *packed, struct projection projection) {
    return (struct sampling){.packed = packed,
                             .content.kind = packed->pass.layout.has_entries ? CONTENT_ENTRIES : CONTENT_STACKS,
                             .projection = projection};
}

struct sampling tti_stacks_sampling(const twotri_view *view, struct packed_pass *packed, twotri_point shift) {
    struct sampling stacks = {
        .packed = packed, .content.kind = CONTENT_STACKS, .projection = tti_project_pixels(view, shift)};
    if (view->filter == TWOTRI_FILTER_SMOOTH) {
        double pixel = 1 / tti_view_scale(view);
        stacks.box = (twotri_point){pixel, pixel};
        stacks.before = stacks.after = ceil64(pixel / 2) + 1;
    }
    return stacks;
}

unsigned tti_lookup_features(const struct pass *pass) {
    return (pass->layers.count > 1 ? TT_LAYERED : 0) | (pass->palette.animated.count ? TT_ANIMATED : 0) |
           (pass->layout.styled ? TT_STYLED : 0) | (pass->layout.warped ? TT_WARPED : 0) |
           (pass->blend != TWOTRI_BLEND_NORMAL ? TT_HAS_BLEND_MODE : 0);
}

bool tti_lookup_draw(struct frame *frame, const struct sampling *sampling, const struct patch *patch,
                     const struct window *window, struct draw *draw) {
    struct packer *packer = frame->packer;
    struct packed_pass *packed = sampling->packed;
    *draw = tti_patch_draw(frame, sampling, patch, window);
    draw->program.features |= tti_lookup_features(&packed->pass);
    draw->textures[UNIT_ATLAS] = &packer->atlas->texture;
    if (sampling->content.kind == CONTENT_ENTRIES) {
        draw->textures[UNIT_TABLE] = &packed->pass.palette.table.texture;
        return tti_table_upload(packer->device, &packed->pass.palette.table, packer->error);
    }
    draw->textures[UNIT_TABLE] = &packed->stacks.pieces.table.texture;
    draw->textures[UNIT_NODES] = &packed->stacks.nodes.texture;
    return tti_stacks_upload(packer, &packed->stacks);
}

static bool draw_patch_by_lookup(struct frame *frame, const struct sampling *sampling, const struct patch *patch) {
    struct packed_pass *packed = sampling->packed;
    struct xy heading;
    struct window_request request = tti_patch_request(frame, sampling, patch, margin_ahead(sampling->content));
    struct window *window = tti_request_window(frame, sampling, &request, &heading);
    if (!window) {
        return false;
    }
    tti_want_patch(sampling, patch, window);
    bool may_be_opaque = packed->pass.layers.items[0].color[3] == 1 && packed->pass.blend == TWOTRI_BLEND_NORMAL &&
                         !frame_hooks(frame, &packed->pass);
    struct visible visible;
    if (!tti_pack_window(frame->packer, packed, window, &frame->limit) ||
        !tti_find_visible(frame, sampling, patch, window, may_be_opaque, true, &visible)) {
        return false;
    }
    tti_note_animations(packed, window);
    struct work_limit ahead = tti_want_ahead(frame, sampling, patch, &request, window, heading);
    struct draw draw;
    enum program_kind kind = sampling->content.kind == CONTENT_ENTRIES ? PROGRAM_ENTRIES
                             : sampling->box.x > 0                     ? PROGRAM_AVERAGED_STACKS
                                                                       : PROGRAM_STACKS;
    return tti_pack_window(frame->packer, packed, window, &ahead) &&
           tti_lookup_draw(frame, sampling, patch, window, &draw) && tti_draw_visible(frame, draw, kind, visible);
}

bool tti_draw_by_lookup(struct frame *frame, struct sampling sampling, struct box pixels) {
    struct patch patch;
    for (struct patch_cursor cursor = tti_patches_in(frame, &sampling, pixels); tti_patches_next(&cursor, &patch);) {
        if (!box_is_empty(patch.range) && !draw_patch_by_lookup(frame, &sampling, &patch)) {
            return false;
        }
    }
    return true;
}
