// The disk on Linux, macOS and Emscripten.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): POSIX's own switch
#include "load/io/disk.h"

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

bool tti_disk_list(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    DIR *directory = opendir(folder);
    if (!directory) {
        return false;
    }
    for (const struct dirent *entry = readdir(directory); entry; entry = readdir(directory)) {
        struct stat status;
        if (fstatat(dirfd(directory), entry->d_name, &status, 0) == 0 && kind_of(&status) == DISK_FILE) {
            visit(user, entry->d_name);
        }
    }
    closedir(directory);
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
