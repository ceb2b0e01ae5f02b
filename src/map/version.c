#include <twotri.h>

const char *twotri_version(void) {
    return TWOTRI_VERSION;
}
