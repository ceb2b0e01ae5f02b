#include "load/state/notes.h"

#include "load/state/memory.h"

enum { MAX_WARNINGS = 100 };

static const char *copy_into(struct load *load, struct note_list *list, const char *text) {
    return text ? tti_arena_copy(load, list->arena, text, strlen(text)) : NULL;
}

static bool has_warning(const struct note_list *list, const char *warning) {
    const struct note *note = list->last_warning;
    while (note && strcmp(note->warning, warning) != 0) {
        note = note->earlier_warning;
    }
    return note;
}

void tti_notes_add(struct load *load, struct note_list *list, struct note note) {
    if (!list->arena || (note.warning && list->warning_count > MAX_WARNINGS) ||
        (note.is_from_an_image && has_warning(list, note.warning))) {
        return;
    }
    if (note.warning && ++list->warning_count > MAX_WARNINGS) {
        note = (struct note){.warning = "there are more warnings, which are not listed"};
    }
    note.next = NULL;
    note.earlier_warning = list->last_warning;
    note.file.path = copy_into(load, list, note.file.path);
    note.file.resolved = copy_into(load, list, note.file.resolved);
    note.warning = copy_into(load, list, note.warning);
    struct note *copy = tti_arena_new(load, list->arena, 1, sizeof *copy);
    if (copy) {
        *copy = note;
        *(list->last ? &list->last->next : &list->first) = copy;
        list->last = copy;
        list->last_warning = note.warning ? copy : list->last_warning;
    }
}

static void add_note(struct load *load, struct note note) {
    struct notes *notes = load->notes;
    if (notes->recording) {
        tti_notes_add(load, notes->recording, note);
    }
    if (note.warning || !tti_hash_map_put(load, &notes->files, note.file.resolved, strlen(note.file.resolved), notes)) {
        tti_notes_add(load, &notes->list, note);
    }
}

void tti_warn(struct load *load, const char *format, ...) {
    twotri_error warning;
    va_list arguments;
    va_start(arguments, format);
    size_t cause_at = tti_compose_message(&warning, &load->place, format, arguments);
    va_end(arguments);
    add_note(load, (struct note){.warning = warning.message, .cause_at = cause_at});
}

const struct deferred_error *tti_defer_error(struct load *load, const char *outcome) {
    load->failed = load->deferrable = false;
    struct deferred_error taken = {load->error.code, tti_format(load, "%s", load->error.message)};
    const char *warning = outcome && taken.message ? tti_format(load, "%s; %s", taken.message, outcome) : NULL;
    if (warning) {
        add_note(load, (struct note){.warning = warning, .cause_at = load->cause_at});
    }
    return (const struct deferred_error *)tti_arena_copy(load, &load->arena, &taken, sizeof taken);
}

void tti_allow_deferring(struct load *load) {
    load->deferrable |=
        load->failed && (load->error.code == TWOTRI_ERROR_FORMAT || load->error.code == TWOTRI_ERROR_UNSUPPORTED);
}

void tti_defer_file_error(struct load *load, const struct deferred_error **deferred) {
    if (load->deferrable && deferred) {
        *deferred = tti_defer_error(load, "it is left out, since nothing that is shown needs it");
    }
    load->deferrable = false;
}

void tti_raise_deferred_error(struct load *load, const struct deferred_error *deferred) {
    if (deferred) {
        load->place = (struct place){0};
        (void)REFUSE(load, deferred->code, "%s", deferred->message);
    }
}

void tti_note_file(struct load *load, struct file_name file) {
    add_note(load, (struct note){.file = file});
}

void tti_notes_repeat(struct load *load, const struct note_list *list, bool here) {
    for (const struct note *note = list->first; note; note = note->next) {
        if (note->warning && here && !note->is_from_an_image) {
            tti_warn(load, "%s", note->warning + note->cause_at);
        } else {
            add_note(load, *note);
        }
    }
}

void tti_notes_repeat_for_image(struct load *load, const struct note_list *list) {
    for (const struct note *note = list->first; note; note = note->next) {
        if (note->warning) {
            add_note(load, (struct note){.warning = note->warning, .is_from_an_image = true});
        }
    }
}
