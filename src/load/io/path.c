#include "load/io/path.h"

#include "load/state/memory.h"

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

/// The length of `/` or `C:/` at the start; 0 for a relative path.
static size_t anchor_length(const char *path) {
    bool drive = (path[0] | 0x20) >= 'a' && (path[0] | 0x20) <= 'z' && path[1] == ':';
    if (drive) {
        return is_slash(path[2]) ? 3 : 2;
    }
#ifdef _WIN32
    if (is_slash(path[0]) && is_slash(path[1])) {
        return 2;
    }
#endif
    return is_slash(path[0]) ? 1 : 0;
}

char *tti_path_normalize(char *path) {
    if (!path) {
        return NULL;
    }
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    char *start = path + anchor_length(path);
    char *end = start;
    size_t depth = 0;
    for (const char *part = start; *part;) {
        size_t length = strcspn(part, "/");
        const char *next = part + length + (part[length] ? 1 : 0);
        bool up = length == 2 && strncmp(part, "..", 2) == 0;
        if (up && depth > 0) {
            while (end > start && *--end != '/') {
            }
            depth--;
        } else if (length > 0 && !(length == 1 && *part == '.') && !(up && start > path)) {
            if (end > start) {
                *end++ = '/';
            }
            memmove(end, part, length);
            end += length;
            depth += !up;
        }
        part = next;
    }
    *end = '\0';
    return path;
}

size_t tti_path_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && !is_slash(path[length - 1])) {
        length--;
    }
    return length;
}

const char *tti_path_join(struct load *load, const char *reference) {
    size_t folder = anchor_length(reference) ? 0 : tti_path_folder_length(load->place.file);
    return tti_path_normalize(tti_format(load, "%.*s%s", (int)folder, load->place.file, reference));
}

static bool is_url_or_share(const char *reference) {
    size_t scheme = strcspn(reference, ":/\\");
    return (scheme > 1 && strncmp(reference + scheme, "://", 3) == 0) ||
           (is_slash(reference[0]) && (is_slash(reference[1]) || strncmp(reference + 1, "??", 2) == 0));
}

const char *tti_path_of_reference(struct load *load, const char *reference) {
    if (is_url_or_share(reference)) {
        (void)REFUSE(load, TWOTRI_ERROR_FILE, "%s is a URL or network path, which is never followed", reference);
        return NULL;
    }
    return tti_path_join(load, reference);
}

const char *tti_path_of_property(struct load *load, const char *reference) {
    return is_url_or_share(reference) ? reference : tti_path_join(load, reference);
}

bool tti_path_lies_under(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (strncmp(folder, path, length) != 0 || (length == 0 && anchor_length(path))) {
        return false;
    }
    const char *rest = path + length;
    if (length > 0 && folder[length - 1] != '/' && *rest && *rest++ != '/') {
        return false;
    }
    return strncmp(rest, "../", 3) != 0 && strcmp(rest, "..") != 0;
}
