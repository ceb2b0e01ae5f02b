// Lists whose links lie inside their items, so that joining and leaving one is quick and cannot fail.
#ifndef TWOTRI_BASE_LIST_H
#define TWOTRI_BASE_LIST_H

#include <stddef.h>

/// A list is a pointer to its first link. A link that is all zero is in no list.
struct link {
    struct link *next;
    struct link **from; ///< The pointer that leads here.
};

/// The struct of that type whose member the link is.
#define LINKED_ITEM(link, type, member) ((type *)(void *)((char *)(link)-offsetof(type, member)))

static inline void list_push(struct link **list, struct link *link) {
    *link = (struct link){*list, list};
    if (link->next) {
        link->next->from = &link->next;
    }
    *list = link;
}

static inline void list_remove(struct link *link) {
    if (link->from) {
        *link->from = link->next;
    }
    if (link->next) {
        link->next->from = link->from;
    }
    *link = (struct link){0};
}

#endif
