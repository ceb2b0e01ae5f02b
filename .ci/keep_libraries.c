// Linked into sanitized programs. Once a driver is unloaded, all that its globals held looks like a leak of no one's.
#include <dlfcn.h>

int dlclose(void *handle) { // NOLINT(readability-inconsistent-declaration-parameter-name)
    (void)handle;
    return 0;
}
