#include "iso_land.h"

#include "helpers.h"

enum { MAX_Z = 12, NOTHING = -1 };

/// x runs along a line, to the lower right of the screen, and y down the lines, to the lower left.
static const char plan[ISO_SIDE][ISO_SIDE + 1] = {
    "P^P^^P^^P^p.p.p.~~.p.p.o.o", "^TWWWWT^^P.p.p..~~..p.o.o.", "PW++++W^^^p...o.~~.o...c..",
    "^W++++w^C^..,..~~~....,..o", "^W+++++++^.....~~...o.....", "Pw++++w^+543---==----..r..",
    "^TWw+wT^^^..-..~~...-...o.", "^^^^+^^^^^.,-..~~.c.-.,...", "P^C^+^^*^.o.-.~~~...-..o..",
    "^^^^+^*^^...-.~~..,.-.....", "p^^^5^^...,.-.~~....-..r::", ".p..4...c...-.~~~.o.-..:::",
    "p...3.......-..~~...-.:::~", ".p..---------..~~:..-:::~~", "p.o...,..-....:~~::::::~~~",
    ".o...r...-.o.::~~~:::::~~~", "o..c...o.-...::~~~~~:_~~~~", ".o.....,.-..::~~~~~~~_~~~~",
    "o..o.....-.:::~~~~~~~_~~~~", ".,...r..:::::~~~~~~~___~~~", "o..o..::::::~~~~~~~~~~~~~~",
    ".o...:::R:~~~~~~:::~~~~~~~", "o...:::~~~~~~~~::c:~~~~~~~", "..::::~~~~~~~~~:R::~~~~~~~",
    ".:::~~~~~~~~~~~~::~~~~~~~~", ":::~~~~~~~~~~~~~~~~~~~~~~~",
};

/// A column: blocks of `below` from z = 0 up, one of `top` at `z`, and what stands on that.
static const struct column {
    char letter;
    int z, below, top, standing;
} columns[] = {
    {'~', 0, NOTHING, BLOCK_WATER, NOTHING},         {':', 1, BLOCK_SAND, BLOCK_SAND, NOTHING},
    {'R', 1, BLOCK_SAND, BLOCK_SAND, BLOCK_BOULDER}, {'_', 1, BLOCK_WATER, BLOCK_PLANKS, NOTHING},
    {'=', 2, BLOCK_WATER, BLOCK_PLANKS, NOTHING},    {'.', 2, BLOCK_EARTH, BLOCK_GRASS, NOTHING},
    {',', 2, BLOCK_EARTH, BLOCK_FLOWERS, NOTHING},   {'-', 2, BLOCK_EARTH, BLOCK_EARTH, NOTHING},
    {'o', 2, BLOCK_EARTH, BLOCK_GRASS, BLOCK_OAK},   {'c', 2, BLOCK_EARTH, BLOCK_GRASS, BLOCK_CHERRY},
    {'p', 2, BLOCK_EARTH, BLOCK_GRASS, BLOCK_PINE},  {'r', 2, BLOCK_EARTH, BLOCK_GRASS, BLOCK_BOULDER},
    {'3', 3, BLOCK_PAVING, BLOCK_PAVING, NOTHING},   {'4', 4, BLOCK_PAVING, BLOCK_PAVING, NOTHING},
    {'5', 5, BLOCK_PAVING, BLOCK_PAVING, NOTHING},   {'^', 6, BLOCK_ROCK, BLOCK_GRASS, NOTHING},
    {'*', 6, BLOCK_ROCK, BLOCK_FLOWERS, NOTHING},    {'+', 6, BLOCK_ROCK, BLOCK_PAVING, NOTHING},
    {'P', 6, BLOCK_ROCK, BLOCK_GRASS, BLOCK_PINE},   {'C', 6, BLOCK_ROCK, BLOCK_GRASS, BLOCK_CHERRY},
    {'w', 7, BLOCK_WALL, BLOCK_WALL, NOTHING},       {'W', 8, BLOCK_WALL, BLOCK_WALL, NOTHING},
    {'T', 10, BLOCK_WALL, BLOCK_WALL, NOTHING},
};

static const struct {
    const char *name;
    bool passable;
} kinds[] = {
    [BLOCK_GRASS] = {"grass", true},    [BLOCK_FLOWERS] = {"flowers", true}, [BLOCK_SAND] = {"sand", true},
    [BLOCK_EARTH] = {"earth", true},    [BLOCK_ROCK] = {"rock", true},       [BLOCK_PAVING] = {"paving", true},
    [BLOCK_PLANKS] = {"planks", true},  [BLOCK_WALL] = {"wall", false},      [BLOCK_OAK] = {"oak", false},
    [BLOCK_CHERRY] = {"cherry", false}, [BLOCK_PINE] = {"pine", false},      [BLOCK_BOULDER] = {"boulder", false},
    [BLOCK_CURSOR] = {"cursor", false}, [BLOCK_WATER] = {"water", false},
};

static bool describe_tiles(twotri_tileset *tileset, twotri_error *error) {
    twotri_frame ripples[BLOCK_WATER_FRAMES];
    for (uint32_t i = 0; i < BLOCK_WATER_FRAMES; i++) {
        ripples[i] = (twotri_frame){BLOCK_WATER + i, 300};
    }
    for (uint32_t id = 0; id <= BLOCK_WATER; id++) {
        twotri_property passable = {.name = "passable", .type = TWOTRI_PROPERTY_BOOL, .boolean = kinds[id].passable};
        twotri_tile_desc desc = {.class_name = kinds[id].name,
                                 .properties = {&passable, 1},
                                 .frames = ripples,
                                 .frame_count = id == BLOCK_WATER ? BLOCK_WATER_FRAMES : 0};
        if (!twotri_tileset_set_tile(tileset, id, &desc, error)) {
            return false;
        }
    }
    return true;
}

static bool add_tileset(twotri_map *map, twotri_error *error) {
    twotri_image *image = demo_load_image("blocks.png", error);
    // The offset lays a block's top face on its cell.
    twotri_tileset_desc cut = {
        .image = image, .tile_width = BLOCK_WIDTH, .tile_height = BLOCK_HEIGHT, .offset_y = BLOCK_STEP};
    twotri_tileset *tileset = image ? twotri_tileset_create(&cut, error) : NULL;
    bool added =
        tileset && describe_tiles(tileset, error) && twotri_map_add_tileset(map, tileset, ISO_FIRST_TILE, error);
    twotri_tileset_destroy(tileset);
    twotri_image_destroy(image);
    return added;
}

static bool stack_column(twotri_map *map, int x, int y, const struct column *column, twotri_error *error) {
    for (int z = 0; z <= column->z + 1; z++) {
        int id = z < column->z ? column->below : z == column->z ? column->top : column->standing;
        bool absent = id == NOTHING || (id == BLOCK_WATER && z > 0);
        twotri_block block = {x, y, z, (twotri_tile)(ISO_FIRST_TILE + id)};
        if (!absent && !twotri_map_set_block(map, ISO_LAYER, block, error)) {
            return false;
        }
    }
    return true;
}

static bool stack_columns(twotri_map *map, twotri_error *error) {
    for (int i = 0; i < ISO_SIDE * ISO_SIDE; i++) {
        int x = i % ISO_SIDE, y = i / ISO_SIDE;
        for (size_t kind = 0; kind < sizeof columns / sizeof *columns; kind++) {
            if (columns[kind].letter == plan[y][x] && !stack_column(map, x, y, &columns[kind], error)) {
                return false;
            }
        }
    }
    return true;
}

twotri_map *iso_land_create(twotri_error *error) {
    twotri_map_desc grid = {.orientation = TWOTRI_ISOMETRIC,
                            .width = ISO_SIDE,
                            .height = ISO_SIDE,
                            .cell_width = BLOCK_WIDTH,
                            .cell_height = BLOCK_WIDTH / 2,
                            .elevation_step = BLOCK_STEP};
    twotri_map *map = twotri_map_create(&grid, error);
    if (map && add_tileset(map, error) && twotri_map_add_layer(map, NULL, NULL, error) && stack_columns(map, error)) {
        return map;
    }
    twotri_map_destroy(map);
    return NULL;
}

twotri_block iso_land_top(const twotri_map *map, twotri_cell cell) {
    twotri_block block = {cell.x, cell.y, MAX_Z, 0};
    while (!block.tile && block.z > 0) {
        block.z--;
        block.tile = twotri_map_block(map, ISO_LAYER, cell.x, cell.y, block.z);
    }
    return block;
}

static twotri_tile_desc describe(const twotri_map *map, twotri_block block) {
    uint32_t id = 0;
    twotri_tile_desc desc;
    const twotri_tileset *tileset = twotri_map_find_tile(map, block.tile, &id);
    return tileset && twotri_tileset_get_tile(tileset, id, &desc) ? desc : (twotri_tile_desc){.class_name = "nothing"};
}

const char *iso_land_name(const twotri_map *map, twotri_block block) {
    return describe(map, block).class_name;
}

bool iso_land_is_passable(const twotri_map *map, twotri_block block) {
    const twotri_property *passable = twotri_properties_find(describe(map, block).properties, "passable");
    return passable && passable->boolean;
}
