#include "load/io/file.h"

#include "load/io/disk.h"
#include "load/io/path.h"
#include "load/state/memory.h"

#include <errno.h>

/// What finding a file counts as, so that the memory limit also bounds how many are opened.
enum { COST_OF_OPENING = 8192 };

struct found_file {
    struct file_name name;
    const char *target; ///< What to open; NULL if it is known to be missing.
};

static bool has_reader(const struct load *load) {
    return load->options.reader.read != NULL;
}

static char *real_path(struct load *load, const char *path) {
    char resolved[DISK_PATH_SIZE];
    return path && tti_disk_resolve(path, resolved) ? copy_text(load, resolved, strlen(resolved)) : NULL;
}

bool tti_files_begin(struct load *load) {
    const char *root = load->options.root;
    if (!root) {
        return true;
    }
    load->files->root =
        has_reader(load) ? tti_path_normalize(copy_text(load, root, strlen(root))) : real_path(load, root);
    return load->files->root || REFUSE(load, TWOTRI_ERROR_FILE, "cannot use the root %s: %s", root, strerror(errno));
}

void tti_files_end(struct load *load) {
    for (struct file *file = load->files->opened; file; file = file->next) {
        tti_file_close(load, file);
    }
    tti_letter_case_end(&load->files->letter_case);
    *load->files = (struct files){0};
}

const char *tti_file_resolve(struct load *load, const char *path) {
    if (!path || has_reader(load)) {
        return path;
    }
    size_t length = tti_path_folder_length(path);
    void **folder = tti_hash_map_slot(load, &load->files->folders, path, length);
    if (folder && !*folder) {
        *folder = real_path(load, tti_format(load, "%.*s.", (int)length, path));
    }
    return folder && *folder ? tti_format(load, "%s/%s", (const char *)*folder, path + length) : path;
}

/// Returns what to open for `path`, having held it to the root. A missing file is judged by its nearest folder that
/// exists, so that the error tells nothing of what is outside.
static const char *confine(struct load *load, const char *path) {
    const char *root = load->files->root;
    if (!root) {
        return path;
    }
    const char *target = has_reader(load) ? path : real_path(load, path);
    const char *judged = target;
    char folder[DISK_PATH_SIZE];
    (void)snprintf(folder, sizeof folder, "%s", path);
    for (char *slash = strrchr(folder, '/'); !judged && slash; slash = strrchr(folder, '/')) {
        *slash = '\0';
        judged = real_path(load, slash == folder ? "/" : folder);
    }
    judged = judged ? judged : real_path(load, ".");
    if (!judged || !tti_path_lies_under(root, judged)) {
        (void)REFUSE(load, TWOTRI_ERROR_FILE, "%s lies outside the root %s", path, load->options.root);
    }
    return target;
}

static struct found_file *look_for(struct load *load, const char *written) {
    char *copy = copy_text(load, written, strlen(written));
    struct found_file *found = NEW(load, 1, struct found_file);
    if (!found || !tti_memory_reserve(load, COST_OF_OPENING, 0)) {
        return NULL;
    }
    const char *path = has_reader(load) ? tti_path_normalize(copy) : copy;
    found->target = confine(load, path);
    const char *corrected =
        has_reader(load) || load->failed ? NULL : tti_letter_case_correct(load, &load->files->letter_case, path);
    if (corrected) {
        found->target = confine(load, corrected);
        tti_warn(load, "%s was found as %s, in another letter case", path, corrected);
        path = corrected;
    }
    found->name = (struct file_name){path, tti_file_resolve(load, path)};
    return found;
}

const struct file_name *tti_file_find(struct load *load, const char *path) {
    if (path && strlen(path) >= DISK_PATH_SIZE) {
        (void)REFUSE(load, TWOTRI_ERROR_FILE, "the path %.80s... is too long", path);
    }
    void **found = path && !load->failed ? tti_hash_map_slot(load, &load->files->found, path, strlen(path)) : NULL;
    if (found && !*found) {
        *found = look_for(load, path);
    }
    return found && !load->failed ? *found : NULL;
}

/// `cause` is NULL for a file that is missing.
static bool cannot_read(struct load *load, const char *path, const char *cause) {
    load->deferrable = !cause && !load->failed;
    cause = cause ? cause : "no such file";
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

static bool read_from_disk(struct load *load, const char *target, struct file *file) {
    FILE *stream = NULL;
    uint64_t size = 0;
    enum disk_kind kind = target ? tti_disk_open(target, &stream, &size) : DISK_MISSING;
    if (!stream) {
        const char *const causes[] = {NULL, strerror(errno), "it is a directory", "it is a pipe or device"};
        return cannot_read(load, file->path, causes[kind]);
    }
    (void)setvbuf(stream, NULL, _IONBF, 0); // One read takes it all.
    uint8_t *bytes = within_size_limit(load, file->path, size) ? tti_allocate(load, size, 1) : NULL;
    file->bytes = bytes;
    file->size = bytes ? fread(bytes, 1, (size_t)size, stream) : 0;
    if (ferror(stream)) {
        cannot_read(load, file->path, strerror(errno));
    }
    (void)fclose(stream);
    return bytes != NULL;
}

static bool read_from_host(struct load *load, struct file *file) {
    const twotri_reader *reader = &load->options.reader;
    const void *bytes = NULL;
    bool read = reader->read(reader->user, file->path, &bytes, &file->size);
    file->bytes = bytes;
    file->owner = FILE_OF_READER;
    return read || cannot_read(load, file->path, NULL);
}

struct file *tti_file_open(struct load *load, const struct file_name *name) {
    if (!name || load->failed) {
        return NULL;
    }
    struct file file = {.path = name->path};
    tti_note_file(load, *name);
    const char *target = ((const struct found_file *)name)->target;
    return (has_reader(load) ? read_from_host(load, &file) : read_from_disk(load, target, &file))
               ? tti_file_adopt(load, file)
               : NULL;
}

void tti_files_list(struct load *load, void (*visit)(void *user, const char *name), void *user) {
    const twotri_load_options *options = &load->options;
    const char *folder = copy_text(load, load->place.file, tti_path_folder_length(load->place.file));
    if (!folder) {
        return;
    }
    if (!has_reader(load)) {
        const char *target = confine(load, *folder ? folder : ".");
        if (!load->failed && (!target || !tti_disk_list(target, visit, user))) {
            (void)REFUSE(load, TWOTRI_ERROR_FILE, "cannot list the file's folder: %s", strerror(errno));
        }
    } else if (!options->list_folder) {
        (void)REFUSE(load, TWOTRI_ERROR_UNSUPPORTED, "with a reader, a pattern needs the option list_folder");
    } else {
        const char *name = NULL;
        for (size_t i = 0; !load->failed && (name = options->list_folder(options->reader.user, folder, i)) != NULL;
             i++) {
            visit(user, name);
        }
    }
}

struct file *tti_file_adopt(struct load *load, struct file file) {
    struct file *kept = NEW(load, 1, struct file);
    if (!kept) {
        tti_file_close(load, &file);
        return NULL;
    }
    *kept = file;
    kept->next = load->files->opened;
    load->files->opened = kept;
    bool fits = file.owner == FILE_OF_LOAD ||
                (within_size_limit(load, file.path, file.size) && tti_memory_reserve(load, file.size, 0));
    return fits ? kept : NULL;
}

void tti_file_close(struct load *load, struct file *file) {
    if (!file) {
        return;
    }
    const twotri_reader *reader = &load->options.reader;
    if (file->owner == FILE_OF_LOAD) {
        heap_free(&load->heap, file->bytes);
        load->reserved += file->path ? file->size : 0; // So the memory limit also bounds all that is read.
    } else if (file->owner == FILE_OF_READER && reader->release) {
        reader->release(reader->user, file->bytes);
    }
    *file = (struct file){.path = file->path, .next = file->next};
}

bool tti_file_check_fetched(struct load *load, const struct file *file) {
    static const char start[] = "version https://git-lfs.";
    return file->size < strlen(start) || memcmp(file->bytes, start, strlen(start)) != 0 ||
           BROKEN(load, "this is a Git LFS pointer; run git lfs pull");
}
