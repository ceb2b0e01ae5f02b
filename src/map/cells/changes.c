#include "map/cells/changes.h"

struct change_cursor tti_changes_since(const struct chunks *chunks, uint64_t revision) {
    if (revision < chunks->forgotten) {
        return (struct change_cursor){.everything = true};
    }
    return (struct change_cursor){
        .chunks = chunks, .since = revision, .chunk = chunks->newest, .freed = chunks->freed.count};
}

static const struct edit *next_edit(struct change_cursor *cursor) {
    while (cursor->chunk && cursor->chunk->log[0].revision > cursor->since) {
        if (cursor->edit < EDIT_LOG_LENGTH && cursor->chunk->log[cursor->edit].revision > cursor->since) {
            return &cursor->chunk->log[cursor->edit++];
        }
        cursor->chunk = cursor->chunk->older;
        cursor->edit = 0;
    }
    bool more = cursor->freed && cursor->chunks->freed.items[cursor->freed - 1].revision > cursor->since;
    return more ? &cursor->chunks->freed.items[--cursor->freed] : NULL;
}

bool tti_changes_next(struct change_cursor *cursor, struct box *cells) {
    if (cursor->everything) {
        cursor->everything = false;
        *cells = ALL_CELLS;
        return true;
    }
    const struct edit *edit = next_edit(cursor);
    while (edit && !edit->cells.width) {
        edit = next_edit(cursor);
    }
    *cells = edit ? box_of_area(edit->cells) : (struct box){0};
    return edit != NULL;
}
