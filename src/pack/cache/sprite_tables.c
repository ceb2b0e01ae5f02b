#include "pack/cache/sprite_tables.h"

enum { TABLES_FOR_A_KEY = 4, MOST_TABLES = 128 };

const struct texture *tti_sprite_texture(struct packer *packer, sprite_table_list *tables, const struct words *texels,
                                         size_t count, uint64_t key, uint64_t draw) {
    struct sprite_table *oldest = NULL, *oldest_of_key = NULL;
    size_t of_key = 0;
    for (size_t i = 0; i < tables->count; i++) {
        struct sprite_table *known = &tables->items[i];
        if (known->count == count && memcmp(known->table.words.items, texels, count * sizeof *texels) == 0) {
            known->last_draw = draw;
            return &known->table.texture;
        }
        oldest = !oldest || known->last_draw < oldest->last_draw ? known : oldest;
        if (known->key == key && (!of_key++ || known->last_draw < oldest_of_key->last_draw)) {
            oldest_of_key = known;
        }
    }
    struct sprite_table *chosen = of_key >= TABLES_FOR_A_KEY     ? oldest_of_key
                                  : tables->count >= MOST_TABLES ? oldest
                                                                 : NULL;
    if (!chosen && ARRAY_PUSH(packer->heap, *tables, (struct sprite_table){.table.texture.format = TEXEL_FOUR_WORDS})) {
        chosen = &tables->items[tables->count - 1];
    }
    if (!chosen || !tti_table_extend(packer->heap, &chosen->table, count)) {
        out_of_memory(packer);
        return NULL;
    }
    memcpy(chosen->table.words.items, texels, count * sizeof *texels);
    for (size_t index = 0; index < count; index += TABLE_GROUP) {
        table_mark_changed(&chosen->table, index);
    }
    *chosen = (struct sprite_table){chosen->table, count, key, draw};
    return tti_table_upload(packer->device, &chosen->table, packer->error) ? &chosen->table.texture : NULL;
}

void tti_sprite_tables_drop(struct packer *packer, sprite_table_list *tables, uint64_t before) {
    for (size_t i = tables->count; i-- > 0;) {
        if (tables->items[i].last_draw < before) {
            tti_table_free(packer->heap, packer->device, &tables->items[i].table);
            tables->items[i] = tables->items[--tables->count];
        }
    }
}
