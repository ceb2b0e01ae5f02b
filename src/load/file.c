#include "load/file.h"

#include "load/disk.h"

#include <errno.h>

/// What opening a file counts as, so that the memory limit also bounds how many are opened.
enum { COST_OF_OPENING = 8192 };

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

/// Turns backslashes to slashes and takes out `.` and inner `..` parts, by the text alone, as the editors do.
static char *normalize(char *path) {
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

static char *normal_copy(struct load *load, const char *path) {
    return normalize(tti_load_copy(load, path, strlen(path)));
}

static bool is_url_or_share(const char *reference) {
    size_t scheme = strcspn(reference, ":/\\");
    return (scheme > 1 && strncmp(reference + scheme, "://", 3) == 0) ||
           (is_slash(reference[0]) && (is_slash(reference[1]) || strncmp(reference + 1, "??", 2) == 0));
}

const char *tti_file_locate(struct load *load, const char *reference) {
    if (is_url_or_share(reference)) {
        (void)REFUSE(load, TWOTRI_ERROR_FILE, "%s is a URL or network path, which is never followed", reference);
        return NULL;
    }
    const char *base = load->place.file;
    size_t folder = anchor_length(reference) ? 0 : strlen(base);
    while (folder > 0 && !is_slash(base[folder - 1])) {
        folder--;
    }
    size_t length = strlen(reference);
    char *path = NEW(load, folder + length + 1, char);
    if (path) {
        (void)snprintf(path, folder + length + 1, "%.*s%s", (int)folder, base, reference);
    }
    return normalize(path);
}

bool tti_file_set_root(struct load *load) {
    const char *root = load->options.root;
    char resolved[DISK_PATH_SIZE];
    if (load->options.reader.read) {
        load->root = normal_copy(load, root);
    } else if (tti_disk_resolve(root, resolved)) {
        load->root = tti_load_copy(load, resolved, strlen(resolved));
    } else {
        return REFUSE(load, TWOTRI_ERROR_FILE, "cannot use the root %s: %s", root, strerror(errno));
    }
    return load->root != NULL;
}

/// Both paths are normal. An empty root is the reader's current directory.
static bool lies_under(const char *root, const char *path) {
    size_t length = strlen(root);
    if (strncmp(root, path, length) != 0 || (length == 0 && anchor_length(path))) {
        return false;
    }
    const char *rest = path + length;
    if (length > 0 && root[length - 1] != '/' && *rest && *rest++ != '/') {
        return false;
    }
    return strncmp(rest, "../", 3) != 0 && strcmp(rest, "..") != 0;
}

static bool outside_root(struct load *load, const char *path) {
    return REFUSE(load, TWOTRI_ERROR_FILE, "%s lies outside the root %s", path, load->options.root);
}

/// Judges a missing file by its nearest folder that exists, so that the error tells nothing of what is outside.
static bool confine(struct load *load, const char *path, char resolved[DISK_PATH_SIZE], bool *exists) {
    char part[DISK_PATH_SIZE];
    (void)snprintf(part, sizeof part, "%s", path);
    *exists = tti_disk_resolve(part, resolved);
    bool found = *exists;
    for (char *slash = strrchr(part, '/'); !found && slash; slash = strrchr(part, '/')) {
        *slash = '\0';
        found = tti_disk_resolve(slash == part ? "/" : part, resolved);
    }
    found = found || tti_disk_resolve(".", resolved);
    return (found && lies_under(load->root, resolved)) || outside_root(load, path);
}

static bool cannot_read(struct load *load, const char *path, const char *cause) {
    if (strcmp(path, load->place.file) == 0 && !load->place.kind) {
        return REFUSE(load, TWOTRI_ERROR_FILE, "cannot read the file: %s", cause);
    }
    return REFUSE(load, TWOTRI_ERROR_FILE, "cannot read %s: %s", path, cause);
}

static bool within_size_limit(struct load *load, const char *path, uint64_t size) {
    if (size > load->options.limits.file_bytes) {
        load->place = (struct place){.file = path};
        return PAST_LIMIT(load, file_bytes, "the file size is too large");
    }
    return true;
}

static enum disk_kind open_confined(struct load *load, const char *path, FILE **stream, uint64_t *size) {
    char resolved[DISK_PATH_SIZE];
    bool exists = false;
    if (!load->root) {
        return tti_disk_open(path, stream, size);
    }
    return confine(load, path, resolved, &exists) && exists ? tti_disk_open(resolved, stream, size) : DISK_MISSING;
}

static FILE *open_on_disk(struct load *load, struct file *file, uint64_t *size) {
    FILE *stream = NULL;
    enum disk_kind kind = open_confined(load, file->path, &stream, size);
    char *recased = kind == DISK_MISSING ? tti_load_copy(load, file->path, strlen(file->path)) : NULL;
    if (recased && tti_disk_match_case(recased)) {
        kind = open_confined(load, recased, &stream, size);
        if (stream) {
            tti_load_warn(load, "%s was found as %s, in another letter case", file->path, recased);
            file->path = recased;
        }
    }
    if (!stream) {
        const char *const causes[] = {"no such file", strerror(errno), "it is a directory", "it is a pipe or device"};
        cannot_read(load, file->path, causes[kind]);
    }
    return stream;
}

static bool read_from_disk(struct load *load, struct file *file) {
    uint64_t size = 0;
    FILE *stream = open_on_disk(load, file, &size);
    if (!stream) {
        return false;
    }
    uint8_t *bytes = within_size_limit(load, file->path, size) ? tti_load_borrow(load, size, 1) : NULL;
    if (bytes) {
        file->bytes = bytes;
        file->size = fread(bytes, 1, (size_t)size, stream);
        if (ferror(stream)) {
            cannot_read(load, file->path, strerror(errno));
        }
    }
    (void)fclose(stream);
    return !load->failed;
}

static bool read_from_host(struct load *load, struct file *file) {
    const twotri_reader *reader = &load->options.reader;
    const void *bytes = NULL;
    if (load->root && !lies_under(load->root, file->path)) {
        return outside_root(load, file->path);
    }
    if (!reader->read(reader->user, file->path, &bytes, &file->size)) {
        return cannot_read(load, file->path, "no such file");
    }
    file->bytes = bytes;
    file->borrowed = true;
    return within_size_limit(load, file->path, file->size) && tti_load_promise(load, file->size, 0);
}

bool tti_file_open(struct load *load, const char *path, struct file *file) {
    *file = (struct file){0};
    if (!path || !tti_load_promise(load, COST_OF_OPENING, 0)) {
        return false;
    }
    if (strlen(path) >= DISK_PATH_SIZE) {
        return REFUSE(load, TWOTRI_ERROR_FILE, "the path %.80s... is too long", path);
    }
    bool host = load->options.reader.read != NULL;
    file->path = host ? normal_copy(load, path) : tti_load_copy(load, path, strlen(path));
    if (file->path && (host ? read_from_host(load, file) : read_from_disk(load, file))) {
        tti_load_note(load, TWOTRI_NOTE_FILE, file->path);
    }
    if (load->failed) {
        tti_file_close(load, file);
    }
    return !load->failed;
}

void tti_file_close(struct load *load, struct file *file) {
    const twotri_reader *reader = &load->options.reader;
    if (!file->borrowed) {
        heap_free(&load->heap, file->bytes);
        load->promised += file->path ? file->size : 0; // So the memory limit also bounds all that is read.
    } else if (reader->release) {
        reader->release(reader->user, file->bytes);
    }
    *file = (struct file){.path = file->path};
}

bool tti_file_check_fetched(struct load *load, const void *bytes, size_t size) {
    static const char start[] = "version https://git-lfs.";
    return size < strlen(start) || memcmp(bytes, start, strlen(start)) != 0 ||
           BROKEN(load, "this is a Git LFS pointer; run git lfs pull");
}
