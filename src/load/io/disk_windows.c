// The disk on Windows, whose calls take UTF-16.
#include "load/io/disk.h"

#define WIN32_LEAN_AND_MEAN
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <windows.h>

static bool set_errno(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        errno = ENOENT;
        break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        errno = EACCES;
        break;
    default:
        errno = EIO;
    }
    return false;
}

static bool widen(const char *path, wchar_t wide[DISK_PATH_SIZE]) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, DISK_PATH_SIZE) > 0;
}

static HANDLE open_handle(const char *path, DWORD access, DWORD disposition) {
    wchar_t wide[DISK_PATH_SIZE];
    HANDLE handle = INVALID_HANDLE_VALUE;
    if (widen(path, wide)) {
        handle = CreateFileW(wide, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, disposition,
                             disposition == OPEN_EXISTING ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL, NULL);
    }
    if (handle == INVALID_HANDLE_VALUE) {
        set_errno();
    }
    return handle;
}

enum disk_kind tti_disk_open(const char *path, FILE **stream, uint64_t *size) {
    *stream = NULL;
    HANDLE handle = open_handle(path, GENERIC_READ, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return errno == ENOENT ? DISK_MISSING : DISK_FILE;
    }
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(handle) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &about)) {
        CloseHandle(handle);
        return DISK_SPECIAL;
    }
    if (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) {
        CloseHandle(handle);
        return DISK_DIRECTORY;
    }
    *size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow;
    int descriptor = _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return DISK_FILE;
    }
    *stream = _fdopen(descriptor, "rb");
    if (!*stream) {
        _close(descriptor);
    }
    return DISK_FILE;
}

bool tti_disk_resolve(const char *path, char resolved[DISK_PATH_SIZE]) {
    HANDLE handle = open_handle(path, 0, OPEN_EXISTING);
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    wchar_t wide[DISK_PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleW(handle, wide, DISK_PATH_SIZE, FILE_NAME_NORMALIZED);
    CloseHandle(handle);
    if (length == 0 || length >= DISK_PATH_SIZE ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, resolved, DISK_PATH_SIZE, NULL, NULL)) {
        return set_errno();
    }
    // The result starts with \\?\, or with \\?\UNC\ for a share; neither form allows slashes.
    bool share = strncmp(resolved, "\\\\?\\UNC\\", 8) == 0;
    const char *rest = resolved + (share ? 7 : 4);
    memmove(resolved + (share ? 1 : 0), rest, strlen(rest) + 1);
    for (char *slash = strchr(resolved, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return true;
}

bool tti_disk_list(const char *folder, void (*visit)(void *user, const char *name), void *user) {
    char text[DISK_PATH_SIZE + 2];
    wchar_t wide[DISK_PATH_SIZE];
    WIN32_FIND_DATAW entry;
    snprintf(text, sizeof text, "%s/*", folder);
    HANDLE search = widen(text, wide) ? FindFirstFileW(wide, &entry) : INVALID_HANDLE_VALUE;
    if (search == INVALID_HANDLE_VALUE) {
        return set_errno();
    }
    do {
        if (!(entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) &&
            WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, text, DISK_PATH_SIZE, NULL, NULL)) {
            visit(user, text);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

static bool write_and_close(HANDLE handle, const char *bytes, size_t size) {
    bool whole = true;
    while (whole && size > 0) {
        DWORD written = 0;
        whole = WriteFile(handle, bytes, (DWORD)(size < 1u << 30 ? size : 1u << 30), &written, NULL) && written > 0;
        bytes += written;
        size -= written;
    }
    whole = (whole && (GetFileType(handle) != FILE_TYPE_DISK || FlushFileBuffers(handle))) || set_errno();
    CloseHandle(handle);
    return whole;
}

bool tti_disk_replace(const char *path, const void *bytes, size_t size) {
    HANDLE handle = open_handle(path, GENERIC_WRITE, OPEN_EXISTING);
    if (handle != INVALID_HANDLE_VALUE) {
        if (GetFileType(handle) != FILE_TYPE_DISK) {
            return write_and_close(handle, bytes, size);
        }
        CloseHandle(handle);
    }
    char temporary[DISK_PATH_SIZE + 64];
    snprintf(temporary, sizeof temporary, "%s.%lu.tmp", path, GetCurrentThreadId());
    wchar_t from[DISK_PATH_SIZE];
    wchar_t to[DISK_PATH_SIZE];
    if (!widen(temporary, from) || !widen(path, to)) {
        return set_errno();
    }
    handle = open_handle(temporary, GENERIC_WRITE, CREATE_ALWAYS);
    if (handle == INVALID_HANDLE_VALUE) {
        return false;
    }
    if (write_and_close(handle, bytes, size) && (MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING) || set_errno())) {
        return true;
    }
    DeleteFileW(from);
    return false;
}
