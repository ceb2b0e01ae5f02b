// Both C and C++. It calls into each library, so that all they depend on has to link. Usage: consumer MAP
#include <twotri.h>
#include <twotri_reference.h>

#include <stdio.h>

static twotri_map *make_map(const char *path, twotri_error *error) {
#ifdef CORE_ONLY
    (void)path;
    static twotri_map_desc desc;
    desc.width = 30;
    desc.height = 20;
    desc.cell_width = desc.cell_height = 16;
    return twotri_map_create(&desc, error);
#else
    return twotri_map_load(path, NULL, error);
#endif
}

int main(int argc, char **argv) {
    static twotri_error error;
    static twotri_view view;
    view.width = view.height = 1;
    uint8_t pixel[4];
    twotri_map *map = argc == 2 ? make_map(argv[1], &error) : NULL;
    bool ok = map && twotri_map_describe(map)->cell_width == 16 &&
              twotri_reference_draw(map, &view, NULL, pixel, &error) && !twotri_renderer_create(NULL, &error) &&
              error.code == TWOTRI_ERROR_ARGUMENT;
    twotri_map_destroy(map);
    if (!ok) {
        fprintf(stderr, "consumer failed: %s\n", error.message);
    }
    return ok ? 0 : 1;
}
