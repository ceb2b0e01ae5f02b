#include "assets.h"

#include <string.h>

struct asset {
    const char *name;
    const unsigned char *data;
    size_t size;
};

#include "asset_table.h"

static bool read_asset(void *user, const char *path, const void **data, size_t *size) {
    (void)user;
    for (const struct asset *asset = asset_table; asset->name; asset++) {
        if (strcmp(asset->name, path) == 0) {
            *data = asset->data;
            *size = asset->size;
            return true;
        }
    }
    return false;
}

twotri_reader assets_reader(void) {
    return (twotri_reader){.read = read_asset};
}
