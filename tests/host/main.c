// usage: test_host core|compatibility|gles state|each_state|framebuffers|contexts|hooks [TEST NAME PATTERN]
#include "host.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    static const char *const apis[] = {
        [CONTEXT_CORE] = "core", [CONTEXT_COMPATIBILITY] = "compatibility", [CONTEXT_GLES] = "gles"};
    static const struct {
        const char *name;
        int (*run)(void);
    } groups[] = {{"state", run_state_tests},
                  {"each_state", run_each_state_tests},
                  {"framebuffers", run_framebuffer_tests},
                  {"contexts", run_context_tests},
                  {"hooks", run_hook_tests}};
    if (argc > 3) {
        cmocka_set_test_filter(argv[3]);
    }
    for (size_t api = 0; argc > 2 && api < COUNT_OF(apis); api++) {
        for (size_t group = 0; group < COUNT_OF(groups); group++) {
            if (strcmp(argv[1], apis[api]) == 0 && strcmp(argv[2], groups[group].name) == 0) {
                host_api = (enum context_api)api;
                return groups[group].run() != 0;
            }
        }
    }
    fputs("usage: test_host core|compatibility|gles state|each_state|framebuffers|contexts|hooks [PATTERN]\n", stderr);
    return 2;
}
