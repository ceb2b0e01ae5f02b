// What people have built. Each function draws with its top left at the canvas's.
#ifndef TWOTRI_ART_BUILDINGS_H
#define TWOTRI_ART_BUILDINGS_H

#include "canvas.h"

#define RED_ROOF "ABC"
#define BLUE_ROOF "GHI"
#define THATCH "jDE"

/// One tile each.
void draw_cottage(struct canvas tile, const char *roof);
void draw_town_house(struct canvas tile, const char *roof);
void draw_sailing_boat(struct canvas tile);

/// Two tiles by two.
void draw_hall(struct canvas canvas, const char *roof);
void draw_church(struct canvas canvas);
void draw_windmill(struct canvas canvas);

/// One tile by two.
void draw_lighthouse(struct canvas canvas);
/// Three tiles by three, with the gate in the middle of the bottom edge.
void draw_castle(struct canvas canvas);
/// Runs down the whole canvas.
void draw_pier(struct canvas canvas);

#endif
