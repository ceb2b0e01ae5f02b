// Images and sprites, for JavaScript, which sets a sprite and then adds it as a picture, a text or a shape.
#include "results.h"

static twotri_sprite sprite;

EXPORT("createImage") twotri_image *js_create_image(const uint8_t *pixels, int32_t width, int32_t height) {
    return twotri_image_create(&(twotri_image_desc){.pixels = pixels, .width = width, .height = height}, &js_error);
}

EXPORT("destroyImage") void js_destroy_image(twotri_image *image) {
    twotri_image_destroy(image);
}

EXPORT("describeImage") void js_describe_image(const twotri_image *image) {
    put_number(NULL, twotri_image_describe(image)->width);
    put_number(NULL, twotri_image_describe(image)->height);
}

EXPORT("createSprites") twotri_sprites *js_create_sprites(const twotri_map *map) {
    return twotri_sprites_create(map, &js_error);
}

EXPORT("destroySprites") void js_destroy_sprites(twotri_sprites *sprites) {
    twotri_sprites_destroy(sprites);
}

EXPORT("clearSprites") void js_clear_sprites(twotri_sprites *sprites) {
    twotri_sprites_clear(sprites);
}

EXPORT("setSprite")
void js_set_sprite(double x, double y, double origin_x, double origin_y, double scale_x, double scale_y,
                   double rotation, double opacity, bool flip_x, bool flip_y, uint32_t tint, uint32_t flash,
                   twotri_blend blend, twotri_sprite_place place, int layer, double foot_offset) {
    sprite = (twotri_sprite){.x = x,
                             .y = y,
                             .origin = {origin_x, origin_y},
                             .scale = {scale_x, scale_y},
                             .has_scale = true,
                             .rotation = rotation,
                             .transparency = 1 - opacity,
                             .flip_x = flip_x,
                             .flip_y = flip_y,
                             .has_tint = tint != UINT32_MAX,
                             .tint = color_of(tint),
                             .flash = color_of(flash),
                             .blend = blend,
                             .place = place,
                             .layer = layer,
                             .foot_offset = foot_offset};
}

EXPORT("addPicture")
bool js_add_picture(twotri_sprites *sprites, twotri_tile tile, const twotri_image *image, int32_t x, int32_t y,
                    int32_t width, int32_t height) {
    sprite.tile = tile;
    sprite.image = image;
    sprite.source = (twotri_area){x, y, width, height};
    return twotri_sprites_add(sprites, &sprite, &js_error);
}

EXPORT("addText") bool js_add_text(twotri_sprites *sprites, const char *text) {
    static twotri_font *font; // It lives as long as the module.
    font = font ? font : twotri_font_create(NULL, &js_error);
    return font && twotri_sprites_add_text(sprites, font, text, &sprite, &js_error);
}

EXPORT("addShape")
bool js_add_shape(twotri_sprites *sprites, const twotri_point *points, size_t count, double line_width, bool closed) {
    sprite.points = points;
    sprite.point_count = count;
    sprite.line_width = line_width;
    sprite.closed = closed;
    return twotri_sprites_add(sprites, &sprite, &js_error);
}
