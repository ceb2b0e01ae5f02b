#include "system.h"

#include <errno.h>
#include <string.h>

#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <process.h>

static const char temporary_variable[] = "TEMP";

static void set_variable(const char *name, const char *value) {
    _putenv_s(name, value);
}

static bool make_directory(char *pattern) {
    return _mktemp(pattern) && _mkdir(pattern) == 0;
}

void scratch_remove(const struct path *directory) {
    _rmdir(directory->text);
}

bool run_program(const char *const *words) {
    char quoted[8][sizeof(struct path) + 2];
    const char *arguments[COUNT(quoted) + 1] = {0};
    for (size_t i = 0; words[i] && i < COUNT(quoted); i++) {
        snprintf(quoted[i], sizeof quoted[i], "\"%s\"", words[i]);
        arguments[i] = quoted[i];
    }
    return _spawnvp(_P_WAIT, words[0], arguments) == 0;
}
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;
static const char temporary_variable[] = "TMPDIR";

static void set_variable(const char *name, const char *value) {
    setenv(name, value, 1);
}

static bool make_directory(char *pattern) {
    return mkdtemp(pattern);
}

void scratch_remove(const struct path *directory) {
    rmdir(directory->text);
}

bool run_program(const char *const *words) {
    setenv("QT_QPA_PLATFORM", "offscreen", 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 1;
    if (posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ) == 0) {
        waitpid(child, &status, 0);
    }
    posix_spawn_file_actions_destroy(&actions);
    return status == 0;
}
#endif

void use_shader_caches(bool use) {
    set_variable("MESA_SHADER_CACHE_DISABLE", use ? "false" : "true");
    set_variable("__GL_SHADER_DISK_CACHE", use ? "1" : "0");
}

struct path scratch_create(void) {
    const char *parent = getenv(temporary_variable);
    struct path directory = join_path(parent ? parent : "/tmp", "twotri-bench-XXXXXX");
    if (!make_directory(directory.text)) {
        DIE("%s: %s", directory.text, strerror(errno));
    }
    return directory;
}
