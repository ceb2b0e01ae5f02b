// Which tile is where in the sheets of this directory, for the program that draws them and the demos that use them.
#ifndef TWOTRI_ASSETS_TILES_H
#define TWOTRI_ASSETS_TILES_H

/// shore.png has 16 tiles a row, of 16 by 16 pixels. In a row of sand or grass, a tile's column is the set of its
/// corners that are covered: 1 top left, 2 top right, 4 bottom left, 8 bottom right. In the row of roads it is the set
/// of edges: 1 north, 2 east, 4 south, 8 west.
enum {
    SHORE_COLUMNS = 16,
    SHORE_FRAMES = 4,
    SHORE_SAND = 0, ///< Sand in water. Each further frame of the surf is a row down.
    SHORE_GRASS = SHORE_FRAMES * SHORE_COLUMNS,
    SHORE_ROAD = SHORE_GRASS + SHORE_COLUMNS,
    SHORE_DETAIL = SHORE_ROAD + SHORE_COLUMNS, ///< Tufts and flowers on whole grass.
    SHORE_DETAILS = 4,
    SHORE_TILES = SHORE_DETAIL + SHORE_COLUMNS,
};

/// scenery.png: tall tiles, which stand on the middle of their bottom edge.
enum { SCENERY_WIDTH = 32, SCENERY_HEIGHT = 48 };
enum {
    SCENERY_OAK,
    SCENERY_YOUNG_OAK,
    SCENERY_PINE,
    SCENERY_AUTUMN_OAK,
    SCENERY_CHERRY,
    SCENERY_TREES,
    SCENERY_RED_HALL = SCENERY_TREES,
    SCENERY_THATCHED_HALL,
    SCENERY_CHURCH,
    SCENERY_WINDMILL,
    SCENERY_LIGHTHOUSE,
    SCENERY_TILES,
};

/// blocks.png, for isometric cells of 32 by 16. A block's top face is the diamond just above its BLOCK_STEP of side.
enum { BLOCK_WIDTH = 32, BLOCK_HEIGHT = 48, BLOCK_STEP = 8 };
enum {
    BLOCK_GRASS,
    BLOCK_FLOWERS,
    BLOCK_SAND,
    BLOCK_EARTH,
    BLOCK_ROCK,
    BLOCK_PAVING,
    BLOCK_PLANKS,
    BLOCK_WALL,
    BLOCK_OAK, ///< Trees and boulders stand on the block below.
    BLOCK_CHERRY,
    BLOCK_PINE,
    BLOCK_BOULDER,
    BLOCK_CURSOR,
    BLOCK_WATER, ///< Its further frames follow it.
    BLOCK_WATER_FRAMES = 4,
    BLOCK_TILES = BLOCK_WATER + BLOCK_WATER_FRAMES,
};

/// walkers.png: a row of frames for each outfit, facing right. Frame 0 stands still.
enum { WALKER_WIDTH = 12, WALKER_HEIGHT = 18, WALKER_FOOT = 16, WALKER_FRAMES = 4, WALKER_OUTFITS = 4 };

#endif
