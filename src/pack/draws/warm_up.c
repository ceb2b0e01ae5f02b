#include "pack/draws/warm_up.h"

#include "map/sprites/sprites.h"
#include "pack/draws/lookup.h"
#include "pack/textures/folded.h"

bool tti_blank_textures_create(struct device *device, struct blank_textures *blanks, twotri_error *error) {
    const int32_t side = (int32_t)past_power_of_two(1);
    const struct words no_sprite[TT_COVERED_SPRITE_TEXELS] = {{0}};
    *blanks = (struct blank_textures){.pages = {0, TEXEL_COLOR, side, side, 0},
                                      .target = {0, TEXEL_COLOR, side, side, 0},
                                      .words = {0, TEXEL_WORD, side, side, 0},
                                      .four_words = {0, TEXEL_FOUR_WORDS, side, side, 0},
                                      .table.format = TEXEL_FOUR_WORDS,
                                      .nodes.format = TEXEL_TWO_WORDS};
    return device->create(device, &blanks->pages, error) && device->create(device, &blanks->target, error) &&
           device->create(device, &blanks->words, error) && device->create(device, &blanks->four_words, error) &&
           tti_folded_reserve(device, &blanks->atlas, 1, error) &&
           tti_folded_reserve(device, &blanks->nodes, 1, error) &&
           tti_folded_reserve(device, &blanks->table, 1, error) &&
           tti_folded_write(device, &blanks->table, 0, no_sprite, TT_COVERED_SPRITE_TEXELS, error);
}

void tti_blank_textures_release(struct device *device, struct blank_textures *blanks) {
    struct texture *all[] = {&blanks->pages, &blanks->target, &blanks->words, &blanks->four_words,
                             &blanks->atlas, &blanks->table,  &blanks->nodes};
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        device_release(device, all[i]);
    }
}

struct lister {
    struct frame *frame;
    const struct blank_textures *blanks;
    unsigned hooked;
    bool ok;
};

enum use { LINK_ONLY, TO_SCREEN, TO_PAGES };

/// `layered` says which format an index of entries has.
static void add_draw(struct lister *lister, enum program_kind kind, unsigned features, enum use use, bool layered,
                     twotri_blend blend) {
    const struct blank_textures *blanks = lister->blanks;
    const struct texture *atlas = &lister->frame->packer->atlas->texture;
    bool reads_entries = kind == PROGRAM_ENTRIES || kind == PROGRAM_AVERAGED_ENTRIES;
    features |= use == TO_PAGES ? 0 : tti_blend_features(blend, lister->hooked);
    // Tiles in front of a sprite are hooked whatever its blend mode.
    features |=
        kind < PROGRAM_COVERED_SPRITES ? 0 : lister->hooked | (blend == TWOTRI_BLEND_NORMAL ? 0 : TT_READS_BACKDROP);
    struct draw draw = {.program = tti_program_key(kind, features),
                        .textures = {[UNIT_WINDOW] = kind < PROGRAM_ENTRIES     ? &blanks->pages
                                                     : reads_entries && layered ? &blanks->four_words
                                                                                : &blanks->words,
                                     [UNIT_ATLAS] = atlas->name ? atlas : &blanks->atlas,
                                     [UNIT_TABLE] = &blanks->table,
                                     [UNIT_NODES] = &blanks->nodes,
                                     [UNIT_SPRITES] = &blanks->table},
                        .own_texture = features & TT_OWN_TEXTURE ? blanks->pages.name : 0,
                        .target = use == TO_PAGES ? &blanks->target : NULL,
                        .patch = box_at(0, 0),
                        .blend = blend,
                        .count = use != LINK_ONLY};
    draw.constants[TT_TARGET] = draw.constants[TT_BIN] = whole_words(1, 1, 0, 0);
    if (features & TT_HOOKED || !lister->hooked) {
        lister->ok = lister->ok && ARRAY_PUSH(lister->frame->packer->heap, lister->frame->memory->list.draws, draw);
    }
}

/// A pass's own lookup, for speed when zoomed out, and those that would take over after a fade or an edit.
static void add_lookups(struct lister *lister, const struct pass *pass) {
    bool layered = pass->layers.count > 1, divides = !is_power_of_two(pass->layout.bin.x * pass->layout.bin.y);
    unsigned current = tti_lookup_features(pass) | (divides ? TT_DIVIDES : 0) | (pass_wraps(pass) ? TT_REPEATS : 0);
    unsigned later = current | TT_TRANSPARENT | TT_STYLED | TT_ANIMATED;
    add_draw(lister, PROGRAM_STACKS, later, TO_SCREEN, false, pass->blend);
    add_draw(lister, PROGRAM_STACKS, later, TO_PAGES, false, pass->blend);
    add_draw(lister, PROGRAM_AVERAGED_STACKS, later, TO_PAGES, false, pass->blend);
    if (pass->blend == TWOTRI_BLEND_NORMAL) {
        add_draw(lister, PROGRAM_COVERED_SPRITES, current, TO_SCREEN, false, TWOTRI_BLEND_NORMAL);
        add_draw(lister, PROGRAM_COVERED_SMOOTH_SPRITES, current, TO_SCREEN, false, TWOTRI_BLEND_NORMAL);
    }
    if (!pass->layout.has_entries) {
        add_draw(lister, PROGRAM_STACKS, current, TO_SCREEN, false, pass->blend);
        return;
    }
    add_draw(lister, PROGRAM_ENTRIES, current, TO_SCREEN, layered, pass->blend);
    add_draw(lister, PROGRAM_ENTRIES, later, TO_SCREEN, layered, pass->blend);
    add_draw(lister, PROGRAM_ENTRIES, later, TO_PAGES, layered, pass->blend);
    add_draw(lister, PROGRAM_AVERAGED_ENTRIES, later, TO_PAGES, layered, pass->blend);
}

/// The modes that read the backdrop have the same programs and blend state, so one stands for all.
static unsigned blend_bit(twotri_blend blend) {
    return 1U << (blend_reads_backdrop(blend) ? TWOTRI_BLEND_OVERLAY : blend);
}

static void add_in_modes(struct lister *lister, enum program_kind kind, unsigned features, unsigned blends) {
    for (unsigned blend = 0; blends >> blend; blend++) {
        if (blends >> blend & 1) {
            add_draw(lister, kind, features, TO_SCREEN, false, (twotri_blend)blend);
        }
    }
}

/// What the view's own sprites, and its low resolution, are drawn with.
static void add_for_view(struct lister *lister) {
    const twotri_view *view = lister->frame->view;
    bool smooth = view->filter == TWOTRI_FILTER_SMOOTH;
    // Without and with a texture.
    unsigned blends[2] = {0, view->low_resolution ? blend_bit(TWOTRI_BLEND_NORMAL) : 0}, covered[2] = {0, 0};
    for (size_t i = 0; view->sprites && i < view->sprites->queue.count; i++) {
        const twotri_sprite *sprite = &view->sprites->queue.items[i];
        blends[sprite->texture != 0] |= blend_bit(sprite->blend);
        covered[sprite->texture != 0] |= sprite_has_layer(sprite) && sprite->blend ? blend_bit(sprite->blend) : 0;
    }
    for (unsigned own_texture = 0; own_texture < 2; own_texture++) {
        unsigned features = TT_STYLED | own_texture * TT_OWN_TEXTURE;
        add_in_modes(lister, PROGRAM_SPRITES, features, smooth && !view->low_resolution ? 0 : blends[own_texture]);
        add_in_modes(lister, PROGRAM_SMOOTH_SPRITES, features, smooth ? blends[own_texture] : 0);
        add_in_modes(lister, PROGRAM_COVERED_SPRITES, features,
                     smooth && !view->low_resolution ? 0 : covered[own_texture]);
        add_in_modes(lister, PROGRAM_COVERED_SMOOTH_SPRITES, features, smooth ? covered[own_texture] : 0);
    }
}

static void add_for_layers(struct lister *lister) {
    const twotri_map *map = lister->frame->packer->map;
    unsigned blends = blend_bit(TWOTRI_BLEND_NORMAL), interpolated = 0;
    for (size_t position = 0; position < map->layers.count; position++) {
        const twotri_layer_desc *desc = &map->layers.items[position]->desc;
        blends |= blend_bit(desc->blend);
        interpolated |= desc->interpolate ? blend_bit(desc->blend) : 0;
    }
    for (enum program_kind kind = PROGRAM_PAGES; kind <= PROGRAM_SMOOTH_6; kind++) {
        unsigned unused = kind == PROGRAM_PAGES ? blend_bit(TWOTRI_BLEND_OVERLAY) : 0;
        add_in_modes(lister, kind, TT_TRANSPARENT | TT_REPEATS, blends & ~unused);
    }
    for (enum program_kind kind = PROGRAM_SPRITES; kind <= PROGRAM_SMOOTH_SPRITES; kind++) {
        add_in_modes(lister, kind, TT_STYLED, blends);
        add_in_modes(lister, kind, TT_INTERPOLATED, interpolated);
    }
    add_in_modes(lister, PROGRAM_GRADIENTS, 0, interpolated);
    // A layer that is hidden or out of view has no pass yet, and no other program can stand in for these.
    unsigned backdrop = blends & blend_bit(TWOTRI_BLEND_OVERLAY);
    add_in_modes(lister, PROGRAM_ENTRIES, 0, backdrop);
    add_in_modes(lister, PROGRAM_STACKS, 0, backdrop);
    add_in_modes(lister, PROGRAM_AVERAGED_STACKS, 0, backdrop);
}

/// These can stand in for any other of their kind.
static void link_stand_ins(struct lister *lister) {
    for (enum program_kind kind = 0; kind < PROGRAM_KINDS; kind++) {
        for (unsigned own_texture = 0; kind != PROGRAM_GRADIENTS && own_texture <= program_draws_sprites(kind);
             own_texture++) {
            add_draw(lister, kind, ~EXACT_FEATURES | own_texture * TT_OWN_TEXTURE, LINK_ONLY, false,
                     TWOTRI_BLEND_NORMAL);
            if (kind >= PROGRAM_COVERED_SPRITES) {
                add_draw(lister, kind, own_texture * TT_OWN_TEXTURE, LINK_ONLY, false, TWOTRI_BLEND_ADD);
            }
        }
    }
}

bool tti_list_warm_up(struct frame *frame, const struct blank_textures *blanks, unsigned hooked) {
    struct draw_list *list = &frame->memory->list;
    list->draws.count = list->rectangles.count = list->sprite_texels.count = 0;
    list->low_resolution.texture = NULL;
    struct lister lister = {frame, blanks, hooked,
                            ARRAY_PUSH(frame->packer->heap, list->rectangles, (struct rectangle){0}) &&
                                ARRAY_PUSH(frame->packer->heap, list->sprite_texels, (struct words){0})};
    add_draw(&lister, PROGRAM_PAGES, 0, TO_SCREEN, false, TWOTRI_BLEND_NORMAL);
    add_draw(&lister, PROGRAM_SMOOTH_2, 0, TO_SCREEN, false, TWOTRI_BLEND_NORMAL);
    add_draw(&lister, PROGRAM_SPRITES, 0, TO_SCREEN, false, TWOTRI_BLEND_NORMAL);
    add_for_view(&lister);
    add_for_layers(&lister);
    for (size_t i = 0; i < frame->cache->passes.count; i++) {
        add_lookups(&lister, &frame->cache->passes.items[i]->pass);
    }
    link_stand_ins(&lister);
    return lister.ok;
}
