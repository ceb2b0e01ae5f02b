// Trees, mountains and what lies in the grass. Light comes from the top left.
#ifndef TWOTRI_ART_NATURE_H
#define TWOTRI_ART_NATURE_H

#include "canvas.h"

#define SUMMER_LEAVES "abcdde"
#define SPRING_LEAVES "bcdefg"
#define AUTUMN_LEAVES "iABCEF"
#define BLOSSOM "nVPPPw"

/// Each stands with its foot at (x, y). `leaves` is an outline and then tones from dark to light.
void draw_oak(struct canvas canvas, int x, int y, int radius, const char *leaves);
void draw_pine(struct canvas canvas, int x, int y, int height);

enum relief { FLAT, HILL, CRAG, PEAK };

/// Two tiles wide and high, with its middle at (x, y).
void draw_relief(struct canvas canvas, int x, int y, enum relief relief);

enum detail { TUFTS, MORE_TUFTS, DAISIES, POPPIES, BOULDERS, SHEEP, DETAIL_COUNT };

void draw_detail(struct canvas tile, enum detail detail);

#endif
