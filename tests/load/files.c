#include "files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void files_add(struct files *files, const char *name, const void *data, size_t size) {
    if (files->count == MAX_FILES) {
        abort();
    }
    files->items[files->count].name = name;
    files->items[files->count].data = data;
    files->items[files->count++].size = size;
}

void files_add_text(struct files *files, const char *name, const char *text) {
    files_add(files, name, text, strlen(text));
}

struct bytes read_whole_file(const char *path) {
    enum { LARGEST = 1 << 20 };
    struct bytes bytes = {0};
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return bytes;
    }
    long size = fseek(stream, 0, SEEK_END) == 0 ? ftell(stream) : -1;
    if (size >= 0 && size <= LARGEST && fseek(stream, 0, SEEK_SET) == 0) {
        bytes.data = calloc((size_t)size + 1, 1);
        bytes.size = bytes.data ? fread(bytes.data, 1, (size_t)size, stream) : 0;
    }
    fclose(stream);
    return bytes;
}

struct bytes read_fixture(const char *name) {
    char path[1024];
    snprintf(path, sizeof path, "%s/maps/%s", LOAD_TESTS_DIR, name);
    return strstr(name, "..") ? (struct bytes){0} : read_whole_file(path);
}

/// Hands out a copy of exactly the file's size, so that a sanitizer sees a read past its end or after its release.
static bool read_file(void *user, const char *path, const void **data, size_t *size) {
    struct files *files = user;
    size_t index = files->count;
    while (index > 0 && strcmp(files->items[index - 1].name, path) != 0) {
        index--;
    }
    struct bytes fixture = index ? (struct bytes){0} : read_fixture(path);
    if (!index && !fixture.data) {
        return false;
    }
    *size = index ? files->items[index - 1].size : fixture.size;
    void *copy = malloc(*size ? *size : 1);
    if (!copy) {
        abort();
    }
    *data = memcpy(copy, index ? files->items[index - 1].data : fixture.data, *size);
    free(fixture.data);
    files->reads++;
    files->open++;
    return true;
}

static void release_file(void *user, const void *data) {
    ((struct files *)user)->open--;
    free((void *)data);
}

twotri_reader files_reader(struct files *files) {
    return (twotri_reader){read_file, release_file, files};
}

const char *files_list(void *files, const char *folder, size_t index) {
    const struct files *all = files;
    for (size_t i = 0; i < all->count; i++) {
        if (strncmp(all->items[i].name, folder, strlen(folder)) == 0 && index-- == 0) {
            return all->items[i].name + strlen(folder);
        }
    }
    return NULL;
}
