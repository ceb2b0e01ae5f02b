// The disk on Linux, macOS and Emscripten.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): POSIX's own switch
#include "load/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static enum disk_kind kind_of(const struct stat *status) {
    return S_ISREG(status->st_mode) ? DISK_FILE : S_ISDIR(status->st_mode) ? DISK_DIRECTORY : DISK_SPECIAL;
}

enum disk_kind tti_disk_open(const char *path, FILE **stream, uint64_t *size) {
    *stream = NULL;
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? DISK_MISSING : DISK_FILE;
    }
    if (kind_of(&status) != DISK_FILE) {
        return kind_of(&status); // Merely opening a device can act on it.
    }
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0) {
        return DISK_FILE;
    }
    if (fstat(descriptor, &status) == 0 && kind_of(&status) == DISK_FILE) {
        *size = (uint64_t)status.st_size;
        *stream = fdopen(descriptor, "rb");
    }
    if (!*stream) {
        close(descriptor);
    }
    return kind_of(&status);
}

bool tti_disk_resolve(const char *path, char resolved[DISK_PATH_SIZE]) {
    return realpath(path, resolved) != NULL; // PATH_MAX is at most DISK_PATH_SIZE on these systems.
}

/// The next character of one or two bytes, in lower case if it is Latin, Greek or Cyrillic.
static unsigned next_folded(const char **text) {
    unsigned letter = (unsigned char)*(*text)++;
    if ((letter & 0xE0) == 0xC0 && (**text & 0xC0) == 0x80) {
        letter = (letter & 0x1F) << 6 | (*(*text)++ & 0x3F);
    }
    if (letter >= 0x100 && letter <= 0x17E) {
        // Latin Extended-A pairs its letters, with the capital odd in two stretches and even in the rest.
        bool odd_capitals = (letter >= 0x139 && letter <= 0x148) || letter >= 0x179;
        return letter + (letter % 2 == odd_capitals);
    }
    if (letter >= 0x400 && letter <= 0x40F) {
        return letter + 0x50;
    }
    bool upper = (letter >= 'A' && letter <= 'Z') || (letter >= 0xC0 && letter <= 0xDE && letter != 0xD7) ||
                 (letter >= 0x391 && letter <= 0x3A9) || (letter >= 0x410 && letter <= 0x42F);
    return upper ? letter + 0x20 : letter;
}

static bool same_but_for_case(const char *a, const char *b) {
    if (strlen(a) != strlen(b)) {
        return false;
    }
    while (*a && *b) {
        if (next_folded(&a) != next_folded(&b)) {
            return false;
        }
    }
    return !*a && !*b;
}

/// Corrects `name`, the last part of `path`. Of several matches it takes the first in byte order, on every run.
static bool match_name(const char *path, char *name) {
    char folder[DISK_PATH_SIZE];
    (void)snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);
    DIR *directory = opendir(folder);
    if (!directory) {
        return false;
    }
    bool found = false;
    for (const struct dirent *entry = readdir(directory); entry; entry = readdir(directory)) {
        if (same_but_for_case(entry->d_name, name) && (!found || strcmp(entry->d_name, name) < 0)) {
            memcpy(name, entry->d_name, strlen(name) + 1);
            found = true;
        }
    }
    closedir(directory);
    return found;
}

bool tti_disk_match_case(char *path) {
    for (char *name = path + strspn(path, "/"); *name; name += strspn(name, "/")) {
        char *end = name + strcspn(name, "/");
        char separator = *end;
        *end = '\0';
        bool found = access(path, F_OK) == 0 || match_name(path, name);
        *end = separator;
        if (!found) {
            return false;
        }
        name = end;
    }
    return true;
}

static bool write_and_close(int descriptor, const char *bytes, size_t size, bool sync) {
    bool whole = true;
    while (whole && size > 0) {
        ssize_t written = write(descriptor, bytes, size < 1u << 30 ? size : 1u << 30);
        whole = written > 0 || (written < 0 && errno == EINTR);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    // Some file systems report a full disk only now; others cannot sync at all.
    whole = whole && (!sync || fsync(descriptor) == 0 || errno == EINVAL);
    int cause = errno;
    bool closed = close(descriptor) == 0;
    if (!whole) {
        errno = cause;
    }
    return whole && closed;
}

static int create_beside(const char *path, char *temporary, size_t size) {
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash - path) + 1 : 0;
    int descriptor = -1;
    errno = EEXIST;
    for (int attempt = 0; descriptor < 0 && errno == EEXIST && attempt < 1000; attempt++) {
        (void)snprintf(temporary, size, "%.*s.twotri-%ld-%d.tmp", folder_length, path, (long)getpid(), attempt);
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    return descriptor;
}

bool tti_disk_replace(const char *path, const void *bytes, size_t size) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && kind_of(&old) != DISK_FILE) {
        int device = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);
        return device >= 0 && write_and_close(device, bytes, size, false);
    }
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return false;
    }
    char resolved[DISK_PATH_SIZE];
    const char *target = exists && tti_disk_resolve(path, resolved) ? resolved : path;
    char temporary[DISK_PATH_SIZE + 64];
    int descriptor = create_beside(target, temporary, sizeof temporary);
    if (descriptor < 0) {
        return false;
    }
    if (exists) {
        (void)fchmod(descriptor, old.st_mode & 0777);
    }
    if (write_and_close(descriptor, bytes, size, true) && rename(temporary, target) == 0) {
        return true;
    }
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}
