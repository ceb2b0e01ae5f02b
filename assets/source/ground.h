// Ground tiles. A tile's picture depends only on what is at its corners or edges, so tiles always join.
#ifndef TWOTRI_ART_GROUND_H
#define TWOTRI_ART_GROUND_H

#include "canvas.h"

/// Each lies on top of those before it.
enum level { DEEP, SEA, SHALLOWS, SAND, GRASS };

/// The bits of a set of corners, and of a set of edges.
enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_LEFT = 4, BOTTOM_RIGHT = 8, ALL_CORNERS = 15 };
enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8 };

enum { WAVE_FRAMES = 4 };

/// Draws a level over the part of the tile that is near `corners`. `frame` moves the surf round sand.
void draw_level(struct canvas tile, enum level level, int corners, int frame);
/// Longer, darker grass.
void draw_heath(struct canvas tile, int corners);
void draw_waves(struct canvas tile, int variant, int frame);
void draw_road(struct canvas tile, int edges);
/// Half a bridge, for a tile that has water along the edge `toward`.
void draw_bridge(struct canvas tile, int toward);

enum crop { WHEAT, CABBAGES, LAVENDER, CROP_COUNT };

/// Fills the canvas with a fenced field.
void draw_field(struct canvas field, enum crop crop);

#endif
