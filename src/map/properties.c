#include <string.h>
#include <twotri.h>

const twotri_property *twotri_properties_find(twotri_properties properties, const char *name) {
    for (size_t i = 0; name && i < properties.count; i++) {
        if (properties.items[i].name && strcmp(properties.items[i].name, name) == 0) {
            return &properties.items[i];
        }
    }
    return NULL;
}
