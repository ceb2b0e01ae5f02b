#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): POSIX's own switch
#include "load/io/letter_case.h"

#ifdef _WIN32 // It has ignored the case already.
const char *tti_letter_case_correct(struct load *load, struct letter_case *state, const char *path) {
    (void)load, (void)state, (void)path;
    return NULL;
}

void tti_letter_case_end(struct letter_case *state) {
    (void)state;
}
#else
#include "load/io/disk.h"
#include "load/state/memory.h"

#include <dirent.h>
#include <errno.h>
#include <locale.h>
#include <unistd.h>
#include <wctype.h>

enum { LONGEST_NAME = 256 };

struct key {
    char bytes[DISK_PATH_SIZE + LONGEST_NAME * sizeof(wchar_t)];
    size_t size;
};

/// The folder's path with its NUL, and the name in lower case. False if no file could have that name.
static bool make_key(const char *folder, const char *name, struct key *key) {
    wchar_t lower[LONGEST_NAME];
    size_t length = mbstowcs(lower, name, LONGEST_NAME);
    if (length >= LONGEST_NAME) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        lower[i] = (wchar_t)towlower((wint_t)lower[i]);
    }
    size_t start = strlen(folder) + 1;
    memcpy(key->bytes, folder, start);
    memcpy(key->bytes + start, lower, length * sizeof *lower);
    key->size = start + length * sizeof *lower;
    return true;
}

/// Of names that differ only in case it keeps the first in byte order, on every run.
static void list_folder(struct load *load, struct hash_map *names, const char *folder) {
    DIR *directory = opendir(*folder ? folder : ".");
    if (!directory) {
        return;
    }
    struct key key;
    for (const struct dirent *entry = readdir(directory); entry && !load->failed; entry = readdir(directory)) {
        void **name =
            make_key(folder, entry->d_name, &key) ? tti_hash_map_slot(load, names, key.bytes, key.size) : NULL;
        if (name && (!*name || strcmp(entry->d_name, *name) < 0)) {
            *name = copy_text(load, entry->d_name, strlen(entry->d_name));
        }
    }
    closedir(directory);
}

static const char *name_on_disk(struct load *load, struct hash_map *names, const char *folder, const char *name) {
    if (!tti_hash_map_put(load, names, folder, strlen(folder), names)) {
        list_folder(load, names, folder);
    }
    struct key key;
    return make_key(folder, name, &key) ? tti_hash_map_find(names, key.bytes, key.size) : NULL;
}

static const char *correct_each_part(struct load *load, struct hash_map *names, const char *path) {
    char found[DISK_PATH_SIZE] = "";
    size_t length = 0;
    while (*path) {
        char name[DISK_PATH_SIZE];
        size_t slashes = strspn(path, "/");
        size_t letters = strcspn(path + slashes, "/");
        (void)snprintf(name, sizeof name, "%.*s", (int)letters, path + slashes);
        path += slashes + letters;
        length += (size_t)snprintf(found + length, sizeof found - length, "%s", slashes ? "/" : "");
        (void)snprintf(found + length, sizeof found - length, "%s", name);
        bool exists = access(found, F_OK) == 0;
        found[length] = '\0';
        const char *right = exists ? name : name_on_disk(load, names, found, name);
        if (!right || length + strlen(right) + 1 >= sizeof found) {
            return NULL;
        }
        length += (size_t)snprintf(found + length, sizeof found - length, "%s", right);
    }
    return copy_text(load, found, length);
}

const char *tti_letter_case_correct(struct load *load, struct letter_case *state, const char *path) {
    if (access(path, F_OK) == 0 || errno != ENOENT) {
        return NULL;
    }
    if (!state->locale) {
        state->locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    }
    locale_t outer = uselocale(state->locale); // For this thread alone.
    const char *found = correct_each_part(load, &state->names, path);
    uselocale(outer);
    return found;
}

void tti_letter_case_end(struct letter_case *state) {
    if (state->locale) {
        freelocale(state->locale);
    }
}
#endif
