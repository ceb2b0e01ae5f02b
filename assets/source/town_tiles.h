// Which tile is where in town/town.png.
#ifndef TWOTRI_ART_TOWN_TILES_H
#define TWOTRI_ART_TOWN_TILES_H

/// A box is 3 tiles by 3, named by its top left. Its middle row and column repeat to make it any size.
enum {
    TOWN_COLUMNS = 16,
    TOWN_HEATH = 0, ///< Plus the set of covered corners.
    TOWN_DETAIL = TOWN_COLUMNS,
    TOWN_BRIDGE = TOWN_DETAIL + 6, ///< Its west end, middle and east end.
    TOWN_BOAT = TOWN_BRIDGE + 3,
    TOWN_FLOOR,
    TOWN_TABLE = 2 * TOWN_COLUMNS,
    TOWN_STOOL,
    TOWN_BARREL,
    TOWN_BED,
    TOWN_SHELF,
    TOWN_PLANT,
    TOWN_HEARTH,                  ///< Its second frame follows it.
    TOWN_SLIME = TOWN_HEARTH + 2, ///< Two frames as well,
    TOWN_TORCH = TOWN_SLIME + 2,  ///< and two here.
    TOWN_HATCH = TOWN_TORCH + 2,
    TOWN_LADDER,
    TOWN_FIELD_BOXES = 3 * TOWN_COLUMNS, ///< One for each crop.
    TOWN_RUG_BOX = TOWN_FIELD_BOXES + 9,
    TOWN_PAVING_BOX = TOWN_RUG_BOX + 3,
    TOWN_ROOF_BOXES = 6 * TOWN_COLUMNS, ///< Red, blue and thatched.
    TOWN_ROOM_BOX = TOWN_ROOF_BOXES + 9,
    TOWN_FRONT = 9 * TOWN_COLUMNS, ///< Plus a part of a house's front, which is two tiles high.
    TOWN_TILES = 11 * TOWN_COLUMNS,
};

enum { FRONT_LEFT, FRONT_WALL, FRONT_WINDOW, FRONT_DOOR, FRONT_RIGHT, FRONT_PARTS };

#endif
