#include "buildings.h"

#include <stddef.h>

static const char window[] = "iiii\n"
                             "iFEi\n"
                             "iEDi\n"
                             "kkkk\n";
static const char door[] = ".iiii\n"
                           "ijkjji\n"
                           "ijkjji\n"
                           "ijkjEi\n"
                           "ijkjji\n"
                           "ijkjji\n";

void draw_cottage(struct canvas tile, const char *roof) {
    stamp(tile, 0, 1,
          "..........hhh\n"
          "..hhhhhhhhtoh\n"
          ".h99999999ro9h\n"
          ".h98989898788h\n"
          "h9888888888887h\n"
          "h9878787878787h\n"
          "h8888888888877h\n"
          "h7777777777777h_\n"
          ".hlllllllllllh__\n"
          ".hzGIzzijizzsh__\n"
          ".hzGGzzijizzsh__\n"
          ".hssssziiisssh__\n"
          ".hhhhhhhhhhhhh__\n"
          "..._____lk_____\n",
          roof);
}

void draw_town_house(struct canvas tile, const char *roof) {
    stamp(tile, 1, 0,
          ".....hhh\n"
          "...hh998hh\n"
          ".hh9999877hh\n"
          "h99989987787h\n"
          "h98999987777h\n"
          "h99989hhh787h_\n"
          "h989hhzzlhh7h__\n"
          "h9hhzzGIzllhh__\n"
          "hhzzzzGGzzzlh__\n"
          ".hjjjjjjjjjh___\n"
          ".hzzzzjzzzsh__\n"
          ".hzGIzjzijsh__\n"
          ".hzGGzjzijsh__\n"
          ".hssssjsiish__\n"
          ".hhhhhhhhhhh__\n"
          "...__________\n",
          roof);
}

void draw_sailing_boat(struct canvas tile) {
    stamp(tile, 0, 0,
          ".......hCC\n"
          ".......hB\n"
          "......whw\n"
          ".....wwhww\n"
          ".....wwhwww\n"
          "....wwwhwww\n"
          "...wwwuhCCCC\n"
          "...wwwuhwwwww\n"
          "..wwwuuhwwwwu\n"
          "..uuuuuhuuuuuu\n"
          ".......h\n"
          ".hkkkkkkkkkkkkh\n"
          "..hjjjjjjjjjih\n"
          ".4whiiiiiiiihw4\n"
          "..44wwwwwwww44\n"
          "....________\n",
          NULL);
}

static void draw_box(struct canvas canvas, int x, int y, int width, int height, int outline, int color) {
    fill(canvas, x, y, width, height, outline);
    fill(canvas, x + 1, y + 1, width - 2, height - 2, color);
}

static void draw_roof(struct canvas canvas, int x, int y, int width, int height, const char *roof) {
    for (int j = 0; j < height; j++) {
        int inset = (height - 1 - j) / 4;
        for (int i = inset; i < width - inset; i++) {
            bool rim = j == 0 || j == height - 1 || i == inset || i == width - inset - 1;
            bool joint = j % 3 == 0 && (i + j / 3 * 2) % 4 != 0;
            int shade = j < 3 || i == inset + 1 ? 2 : joint || i == width - inset - 2 ? 0 : 1;
            put(canvas, x + i, y + j, rim ? OUTLINE : roof[shade]);
        }
    }
}

static void draw_spire(struct canvas canvas, int x, int y, int width, int height, const char *roof) {
    for (int j = 0; j < height; j++) {
        int half = 1 + j * (width / 2) / height;
        for (int i = -half; i < half; i++) {
            bool rim = i == -half || i == half - 1;
            put(canvas, x + width / 2 + i, y + j, rim ? 'm' : tone(roof, 0.5 - 0.6 * (i + 0.5) / half));
        }
    }
    fill(canvas, x + 1, y + height, width - 2, 1, SHADOW);
}

static void draw_masonry(struct canvas canvas, int x, int y, int width, int height) {
    draw_box(canvas, x, y, width, height, 'm', 't');
    for (int j = 1; j < height - 1; j++) {
        for (int i = 1; i < width - 1; i++) {
            bool joint = j % 3 == 0 && (i + j) % 6 < 3;
            put(canvas, x + i, y + j, joint || i >= width - 3 || j == height - 2 ? SHADOW : CLEAR);
        }
    }
}

static void draw_battlements(struct canvas canvas, int x, int y, int width) {
    draw_box(canvas, x, y, width, 5, 'm', 'o');
    for (int i = 1; i + 2 < width; i += 4) {
        stamp(canvas, x + i, y - 1, "ww\ntt\n\nww\nttrr\ntttt", NULL);
    }
    fill(canvas, x + width - 1, y, 1, 5, 'm');
}

static void draw_tower(struct canvas canvas, int x, int y, int height, const char *roof) {
    draw_masonry(canvas, x + 1, y + 9, 10, height - 9);
    draw_spire(canvas, x, y, 12, 10, roof);
    stamp(canvas, x + 5, y + 13, "mm\nmE\nmm", NULL);
}

void draw_hall(struct canvas canvas, const char *roof) {
    fill(canvas, 4, 17, 28, 14, SHADOW);
    draw_box(canvas, 2, 16, 27, 13, OUTLINE, 'z');
    fill(canvas, 3, 18, 25, 1, 'l');
    fill(canvas, 3, 26, 25, 2, 'r');
    fill(canvas, 10, 18, 1, 8, 'j');
    fill(canvas, 21, 18, 1, 8, 'j');
    stamp(canvas, 5, 20, window, NULL);
    stamp(canvas, 23, 20, window, NULL);
    stamp(canvas, 13, 22, door, NULL);
    draw_roof(canvas, 0, 4, 31, 14, roof);
    stamp(canvas, 21, 1, "mmmmm\nmttom\nmrrom\nmtrom_\nmrrom_\n.____", NULL);
}

void draw_church(struct canvas canvas) {
    fill(canvas, 4, 18, 28, 14, SHADOW);
    draw_masonry(canvas, 10, 19, 20, 11);
    draw_roof(canvas, 8, 11, 23, 10, BLUE_ROOF);
    for (int x = 14; x < 27; x += 5) {
        stamp(canvas, x, 22, ".m\nmEm\nmCm\nmIm\nmmm", NULL);
    }
    draw_tower(canvas, 0, 3, 28, BLUE_ROOF);
    stamp(canvas, 5, 0, "FE\nFE\nED", NULL);
    stamp(canvas, 3, 24, door, NULL);
}

void draw_windmill(struct canvas canvas) {
    fill_ellipse(canvas, 19, 29, 10, 3, SHADOW);
    for (int y = 13; y < 30; y++) {
        int half = 5 + (y - 13) / 6;
        for (int i = -half; i < half; i++) {
            bool rim = i == -half || i == half - 1 || y == 29;
            put(canvas, 16 + i, y, rim ? OUTLINE : tone("lszz", 0.55 - 0.6 * i / half));
        }
    }
    draw_spire(canvas, 9, 6, 14, 8, RED_ROOF);
    stamp(canvas, 13, 23, door, NULL);
    // Four sails, each a quarter turn from the last.
    for (int sail = 0, dx = 1, dy = 1; sail < 4; sail++) {
        for (int step = 0; step < 10; step++) {
            int x = 16 + step * dx, y = 13 + step * dy;
            for (int i = 1; step > 2 && i <= 4; i++) {
                put(canvas, x + i * (dx - dy) / 2, y + i * (dx + dy) / 2, i == 4 || step == 9 ? 'j' : WHITE);
            }
            put(canvas, x, y, OUTLINE);
        }
        int turned = -dy;
        dy = dx;
        dx = turned;
    }
}

void draw_lighthouse(struct canvas canvas) {
    fill_ellipse(canvas, 9, 29, 7, 3, SHADOW);
    for (int y = 11; y < 30; y++) {
        int half = 4 + (y - 11) / 8;
        for (int i = -half; i < half; i++) {
            bool rim = i == -half || i == half - 1 || y == 29;
            put(canvas, 8 + i, y, rim ? 'm' : tone(y / 4 % 2 ? "uww" : RED_ROOF, 0.55 - 0.6 * i / half));
        }
    }
    draw_spire(canvas, 3, 1, 10, 5, RED_ROOF);
    stamp(canvas, 3, 6, ".mFwwFFEm\n.mFwFFEEm\n.mFFFEEDm\nmmmmmmmmmm\nmrrrooonnm", NULL);
    stamp(canvas, 7, 25, "hh\nhi\nhi\nhi", NULL);
}

void draw_castle(struct canvas canvas) {
    fill(canvas, 4, 16, 44, 32, SHADOW);
    fill(canvas, 6, 20, 35, 16, 'k');
    draw_masonry(canvas, 6, 17, 35, 8);
    draw_battlements(canvas, 6, 14, 35);
    draw_masonry(canvas, 3, 20, 5, 14);
    draw_masonry(canvas, 39, 20, 5, 14);
    draw_tower(canvas, 0, 3, 21, RED_ROOF);
    draw_tower(canvas, 35, 3, 21, RED_ROOF);
    draw_masonry(canvas, 14, 17, 20, 15);
    draw_battlements(canvas, 14, 14, 20);
    draw_tower(canvas, 18, 3, 19, RED_ROOF);
    stamp(canvas, 23, 0, "hFFFE\nhEED\nh", NULL);
    for (int x = 17; x < 30; x += 6) {
        stamp(canvas, x, 24, "mm\nmE\nmm", NULL);
    }
    draw_masonry(canvas, 8, 34, 32, 12);
    draw_battlements(canvas, 8, 31, 32);
    draw_tower(canvas, 0, 23, 24, RED_ROOF);
    draw_tower(canvas, 35, 23, 24, RED_ROOF);
    stamp(canvas, 14, 37,
          "HH......mmmm......HH\n"
          "HE.....mhihim.....HE\n"
          "HH....mhihihim....HH\n"
          "G.....mhhhhhhm....G\n"
          "......mhhhhhhm\n"
          "......mhhhhhhm\n"
          "......miiiiiim\n"
          "......mjjjjjjm\n"
          "......mkkkkkkm\n"
          "......kllllllk\n"
          "......kllllllk\n",
          NULL);
}

void draw_pier(struct canvas canvas) {
    for (int y = 0; y < canvas.height - 4; y++) {
        stamp(canvas, 3, y, y % 8 == 3 ? "hijjjjjjih__" : y % 2 ? ".ijjjjjji__" : ".ikkkkkki__", NULL);
    }
    stamp(canvas, 3, canvas.height - 4, ".hiiiiiih__\n.h______h__\n4w4....4w4", NULL);
}
