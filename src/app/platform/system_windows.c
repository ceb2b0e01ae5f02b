#include "system.h"

#ifdef _WIN32
#include <windows.h>

#include <errno.h>
#include <io.h>
#include <shellapi.h>
#include <stdlib.h>
#include <wchar.h>

enum { LONGEST_PATH = 32768 };

// The list and its strings are one block, which lives until the process ends.
char **system_start(int *count, char **arguments) {
    SetConsoleOutputCP(CP_UTF8);
    const wchar_t *line = GetCommandLineW();
    wchar_t **wide = CommandLineToArgvW(line, count);
    int room = 3 * (int)wcslen(line) + *count; // A UTF-16 unit takes at most 3 bytes.
    arguments = wide ? calloc((size_t)(*count + 1) * sizeof *arguments + (size_t)room, 1) : NULL;
    for (int i = 0, used = 0; arguments && i < *count; i++) {
        arguments[i] = (char *)(arguments + *count + 1) + used;
        used += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, arguments[i], room - used, NULL, NULL);
    }
    LocalFree(wide);
    return arguments;
}

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

struct file_stamp system_file_stamp(const char *path) {
    struct file_stamp stamp = {0};
    wchar_t wide[LONGEST_PATH];
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH)) {
        return stamp;
    }
    // No access is asked for and all is shared, so an editor's save is never refused because of us.
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return stamp;
    }
    BY_HANDLE_FILE_INFORMATION facts;
    if (GetFileInformationByHandle(file, &facts)) {
        stamp.exists = 1;
        stamp.device = facts.dwVolumeSerialNumber;
        stamp.id = join(facts.nFileIndexHigh, facts.nFileIndexLow);
        stamp.size = join(facts.nFileSizeHigh, facts.nFileSizeLow);
        stamp.written = join(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime);
    }
    CloseHandle(file);
    return stamp;
}

// To be given to free(). There is room for an ending.
static wchar_t *widen(const char *path) {
    wchar_t *wide = calloc(LONGEST_PATH + 64, sizeof *wide);
    if (wide && !MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_PATH)) {
        wide[0] = L'\0';
    }
    return wide;
}

bool system_open_output(struct output_file *output, const char *path) {
    wchar_t *temporary = widen(path);
    *output = (struct output_file){.temporary = temporary, .target = widen(path)};
    FILE *old = temporary && output->target ? _wfopen(output->target, L"r+b") : NULL;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime gives its handles as integers.
    if (old && GetFileType((HANDLE)_get_osfhandle(_fileno(old))) != FILE_TYPE_DISK) {
        output->file = old;
    } else if (old ? fclose(old) == 0 : temporary && output->target && *path && errno == ENOENT) {
        swprintf(temporary + wcslen(temporary), 64, L".%lu.tmp", GetCurrentProcessId());
        output->file = _wfopen(temporary, L"wb");
        if (output->file) {
            return true;
        }
    }
    free(output->temporary);
    free(output->target);
    output->temporary = output->target = NULL;
    return output->file;
}

bool system_close_output(struct output_file *output, bool whole) {
    whole = whole && fflush(output->file) == 0 && !ferror(output->file) &&
            (!output->target || _commit(_fileno(output->file)) == 0);
    whole = fclose(output->file) == 0 && whole;
    if (whole && output->target && !MoveFileExW(output->temporary, output->target, MOVEFILE_REPLACE_EXISTING)) {
        errno = EACCES;
        whole = false;
    }
    if (!whole && output->temporary) {
        DeleteFileW(output->temporary);
    }
    free(output->temporary);
    free(output->target);
    return whole;
}

FILE *system_open_input(const char *path) {
    wchar_t *wide = widen(path);
    FILE *file = wide ? _wfopen(wide, L"rb") : NULL;
    free(wide);
    return file;
}

bool system_stderr_is_terminal(void) {
    DWORD mode;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

double system_seconds(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (double)ticks.QuadPart / (double)rate.QuadPart;
}
#endif
