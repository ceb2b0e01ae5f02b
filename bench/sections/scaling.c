// Ten times the work should cost about ten times as much, and what is out of view should cost nothing.
#include "made_up.h"
#include "sections/sections.h"
#include "system.h"
#include "timing.h"

#include <math.h>

/// Made anew for each timing.
struct sample {
    const struct bench *bench;
    const struct scaling_case *which;
    int count;
    twotri_map *map;
    twotri_scene *scene;
    struct path directory; ///< Empty for none.
};

struct scaling_case {
    const char *work;
    int count;
    void (*make)(struct sample *self);
    void (*run)(struct sample *self);
};

/// So small that the pixels do not hide the rest.
static const twotri_view corner = {.width = 64, .height = 64, .center_x = 32, .center_y = 32};

static void destroy_map(struct sample *self) {
    twotri_scene_destroy(self->scene);
    twotri_map_destroy(self->map);
    self->scene = NULL;
    self->map = NULL;
}

static void draw_first(struct sample *self, twotri_view view) {
    self->scene = gpu_scene(&self->bench->gpu, self->map, (twotri_scene_options){0});
    draw_view(self->scene, view);
}

// ---- A collection of images -----------------------------------------------------------------------------------------

/// Its tiles differ in size, and the map shows each once.
static void make_collection(struct sample *self) {
    static const twotri_color pixels[16 * 16] = {{.a = 255}};
    twotri_error error;
    int side = (int)ceil(sqrt(self->count));
    self->map = made_up_map(ART_SQUARES, side, 1);
    twotri_tileset *tileset = must_have(twotri_tileset_create(NULL, NULL));
    for (int i = 0; i < self->count; i++) {
        twotri_image_desc desc = {.pixels = (const uint8_t *)pixels, .width = 8 + i % 9, .height = 8 + i % 7};
        twotri_image *image = must_have(twotri_image_create(&desc, NULL));
        must(twotri_tileset_set_tile(tileset, (uint32_t)i, &(twotri_tile_desc){.image = image}, &error), &error);
        twotri_image_destroy(image);
    }
    must(twotri_map_add_tileset(self->map, tileset, 1 + ART_TILES, &error), &error);
    twotri_tileset_destroy(tileset);
    for (int i = 0; i < self->count; i++) {
        must(twotri_map_set_tile(self->map, 0, i % side, i / side, (twotri_tile)(1 + ART_TILES + i), &error), &error);
    }
}

static void draw_collection(struct sample *self) {
    twotri_view view = corner;
    twotri_view_fit(&view, twotri_map_canvas(self->map));
    draw_first(self, view);
}

static void make_second_collection(struct sample *self) {
    make_collection(self);
    draw_collection(self);
    destroy_map(self);
    make_collection(self);
}

// ---- A world of levels, each a group of layers ----------------------------------------------------------------------

static void make_levels(struct sample *self) {
    enum { SIDE = 16, LAYERS = 3, ACROSS = 40 };
    twotri_error error;
    self->map = made_up_map(ART_SQUARES, SIDE, 0);
    for (int i = 0; i < self->count; i++) {
        twotri_cell at = {i % ACROSS * SIDE * 16, i / ACROSS * SIDE * 16};
        twotri_layer_desc desc = {0};
        must(twotri_map_add_group(self->map, &(twotri_group_desc){.style.offset = {at.x, at.y}}, &desc.group, &error),
             &error);
        for (int k = 0, layer = 0; k < LAYERS; k++) {
            must(twotri_map_add_layer(self->map, &desc, &layer, &error), &error);
            must(twotri_map_fill(self->map, layer, (twotri_area){0, 0, SIDE, SIDE}, 1, &error), &error);
        }
    }
}

static void make_drawn_levels(struct sample *self) {
    make_levels(self);
    draw_first(self, corner);
}

static void style_every_group(struct sample *self) {
    twotri_error error;
    for (int group = 1; group <= self->count; group++) {
        twotri_group_desc desc = *twotri_map_group(self->map, group);
        desc.style.transparency = 0.5;
        must(twotri_map_set_group(self->map, group, &desc, &error), &error);
    }
}

static void draw_again(struct sample *self) {
    draw_view(self->scene, corner);
}

static void pick(struct sample *self) {
    twotri_hit hit;
    if (!twotri_map_pick(self->map, &corner, (twotri_point){32, 32}, &hit)) {
        DIE("picking missed a full layer");
    }
}

static void ask_next_change(struct sample *self) {
    twotri_scene_next_change(self->scene, &corner);
}

// ---- Tile objects ---------------------------------------------------------------------------------------------------

/// One is in view.
static void make_objects(struct sample *self) {
    twotri_error error;
    self->map = made_up_map(ART_SQUARES, 1024, 0);
    must(twotri_map_add_layer(self->map, &(twotri_layer_desc){.kind = TWOTRI_OBJECT_LAYER}, NULL, &error), &error);
    for (uint32_t i = 0; i < (uint32_t)self->count; i++) {
        twotri_object object = {
            .tile = 1, .x = i ? 128 + noise(i, 0, 0) % 16000 : 0, .y = i ? 128 + noise(i, 1, 0) % 16000 : 16};
        must(twotri_map_add_object(self->map, 0, &object, &error), &error);
    }
    draw_first(self, corner);
}

static void remove_objects(struct sample *self) {
    twotri_error error;
    for (int i = 0; i < self->count / 100; i++) {
        must(twotri_map_remove_object(self->map, 0, (size_t)i * 99, &error), &error);
    }
}

// ---- Files ----------------------------------------------------------------------------------------------------------

static struct path image_path(const struct sample *self, int number) {
    char name[32];
    snprintf(name, sizeof name, "tile%d.gif", number);
    return join_path(self->directory.text, name);
}

static FILE *create_file(struct path path) {
    FILE *file = fopen(path.text, "wb");
    if (!file) {
        DIE("%s cannot be written", path.text);
    }
    return file;
}

static void make_files(struct sample *self) {
    static const char one_pixel[] = "GIF89a\1\0\1\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";
    self->directory = scratch_create();
    FILE *map = create_file(join_path(self->directory.text, "map.tmx"));
    fputs("<map orientation='orthogonal' width='1' height='1' tilewidth='1' tileheight='1'>"
          "<tileset firstgid='1' tilewidth='1' tileheight='1'>\n",
          map);
    for (int i = 0; i < self->count; i++) {
        fprintf(map, "<tile id='%d'><image source='TILE%d.GIF'/></tile>\n", i, i);
        FILE *image = create_file(image_path(self, i));
        fwrite(one_pixel, 1, sizeof one_pixel - 1, image);
        fclose(image);
    }
    fputs("</tileset></map>\n", map);
    fclose(map);
}

static void load_files(struct sample *self) {
    self->map = must_load(join_path(self->directory.text, "map.tmx").text, NULL);
}

// ---- Cases ----------------------------------------------------------------------------------------------------------

static const struct scaling_case cases[] = {
    {"draw n images into atlas room that others freed", 2000, make_second_collection, draw_collection},
    {"set the style of each of n groups", 400, make_levels, style_every_group},
    {"remove 1% of n objects", 10000, make_objects, remove_objects},
    {"load n images named in the wrong letter case", 300, make_files, load_files},
    {"draw with n tile objects out of view", 10000, make_objects, draw_again},
    {"draw one of n levels", 150, make_drawn_levels, draw_again},
    {"pick in one of n levels", 150, make_drawn_levels, pick},
    {"ask for the next change in one of n levels", 150, make_drawn_levels, ask_next_change},
};

static void make_sample(void *state, int frame) {
    (void)frame;
    struct sample *self = state;
    self->which->make(self);
    self->bench->gpu.gl.Finish();
}

static void run_sample(void *state, int frame) {
    (void)frame;
    struct sample *self = state;
    self->which->run(self);
}

static void destroy_sample(void *state) {
    struct sample *self = state;
    destroy_map(self);
    if (self->directory.text[0]) {
        for (int i = 0; i < self->count; i++) {
            remove(image_path(self, i).text);
        }
        remove(join_path(self->directory.text, "map.tmx").text);
        scratch_remove(&self->directory);
    }
}

void scaling_section(struct bench *bench) {
    json_t *rows = json_array();
    for (const struct scaling_case *which = cases; which < cases + COUNT(cases); which++) {
        int count = which->count * side_for(bench, 1000) / 1000;
        struct sample samples[2];
        struct runner runners[2];
        for (int i = 0; i < 2; i++) {
            samples[i] = (struct sample){.bench = bench, .which = which, .count = i ? 10 * count : count};
            runners[i] = (struct runner){
                .frame = run_sample, .before = make_sample, .after = destroy_sample, .state = &samples[i]};
        }
        measure(bench, 3, runners, COUNT(runners));
        json_t *row = add_row(rows);
        set_cell(row, "work", json_string(which->work));
        set_cell(row, "n", count_cell((size_t)count));
        set_cell(row, "for n", number_cell(runners[0].timing.median));
        set_cell(row, "for 10n", number_cell(runners[1].timing.median));
        set_cell(row, "ratio", number_cell(runners[1].timing.median / runners[0].timing.median));
    }
    report_table(&bench->report, json_string("Ten times as much: median ms"), rows);
}
