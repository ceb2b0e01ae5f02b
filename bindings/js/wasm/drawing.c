// Renderers and scenes, for JavaScript.
#include "views.h"
#include "webgl.h"

EXPORT("createRenderer") twotri_renderer *js_create_renderer(bool restores_state) {
    twotri_renderer_options options = {.get_proc = js_get_proc, .skip_state_guard = !restores_state};
    return twotri_renderer_create(&options, &js_error);
}

EXPORT("abandonRenderer") void js_abandon_renderer(twotri_renderer *renderer) {
    twotri_renderer_abandon(renderer);
}

EXPORT("destroyRenderer") void js_destroy_renderer(twotri_renderer *renderer) {
    twotri_renderer_destroy(renderer);
}

EXPORT("createScene") twotri_scene *js_create_scene(twotri_renderer *renderer, const twotri_map *map) {
    return twotri_scene_create(renderer, map, &js_error);
}

EXPORT("destroyScene") void js_destroy_scene(twotri_scene *scene) {
    twotri_scene_destroy(scene);
}

EXPORT("draw") bool js_draw(twotri_scene *scene, const twotri_sprites *sprites, bool owns_canvas, bool only_prepares) {
    static const twotri_framebuffer canvas = {0};
    js_view.sprites = sprites;
    js_view.framebuffer = owns_canvas ? &canvas : NULL;
    return (only_prepares ? twotri_scene_prepare : twotri_scene_draw)(scene, &js_view, &js_error);
}

EXPORT("nextChange") double js_next_change(const twotri_scene *scene, const twotri_sprites *sprites) {
    js_view.sprites = sprites;
    return twotri_scene_next_change(scene, &js_view);
}
