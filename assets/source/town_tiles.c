// town/town.png, with houses that a walker fits into, and the tileset files that the town and its inn share.
#include "town_tiles.h"

#include "buildings.h"
#include "ground.h"
#include "nature.h"
#include "noise.h"
#include "pictures.h"
#include "tmx.h"

#include <stddef.h>

enum { BOX = 3 * TILE };

static struct canvas tiles_at(struct canvas sheet, int id, int across, int down) {
    return canvas_window(sheet, id % TOWN_COLUMNS * TILE, id / TOWN_COLUMNS * TILE, across * TILE, down * TILE);
}

static int from_edge(int x, int y) {
    return (int)fmin(fmin(x, BOX - 1 - x), fmin(y, BOX - 1 - y));
}

static int floor_color(int x, int y) {
    return y % 4 == 3 || (x + y / 4 * 5) % TILE == 0 ? 'j' : chance(x / 3, y, 120) < 0.12 ? 'l' : 'k';
}

static int paving_color(int x, int y) {
    int across = (x + y / 4 % 2 * 4) % TILE, down = y % TILE;
    int stone = chance(across / 8, down / 4, 121) < 0.3 ? 's' : 't';
    return from_edge(x, y) == 0 ? 'o' : down % 4 == 3 || across % 8 == 7 ? 'r' : stone;
}

static int rug_color(int x, int y) {
    int edge = from_edge(x, y);
    bool diamond = fabs(x % 8 - 3.5) + fabs(y % 8 - 3.5) == 3;
    return edge < 8 ? "..AEBBEA"[edge] : diamond ? 'C' : 'B';
}

/// Beams seen from above, and the inside of the far wall.
static int room_color(int x, int y) {
    int edge = from_edge(x, y);
    if (edge < 5) {
        return "hjjih"[edge];
    }
    return y >= TILE ? (x == 5 ? SHADOW : CLEAR) : y == 5 ? 'l' : y > 13 ? 'i' : x % TILE == 8 ? 'j' : 'z';
}

/// The ridge is in the first row of tiles, and the eaves end halfway down the last.
static int roof_color(const char *colors, int x, int y) {
    const int ridge = 11, eaves = BOX - 8;
    if (y > eaves) {
        return y < eaves + 4 && x > 1 && x < BOX - 2 ? SHADOW : CLEAR;
    }
    if (from_edge(x, y) == 0 || y == eaves) {
        return OUTLINE;
    }
    if (x == 1 || y == ridge || y == ridge + 1) {
        return colors[2];
    }
    bool joint = y % 4 == 3 || (x + y / 4 % 2 * 4) % 8 == 0;
    if (y < ridge) {
        return joint ? colors[1] : colors[2];
    }
    bool glint = y % 4 == 0 && chance(x % TILE / 4, y % TILE, 122) < 0.3;
    return joint || x == BOX - 2 || y == ridge + 2 ? colors[0] : colors[glint ? 2 : 1];
}

static void draw_boxes(struct canvas sheet) {
    static const char *const roofs[] = {RED_ROOF, BLUE_ROOF, THATCH};
    for (int i = 0; i < BOX * BOX; i++) {
        int x = i % BOX, y = i / BOX;
        put(tiles_at(sheet, TOWN_FLOOR, 1, 1), x, y, floor_color(x, y));
        put(tiles_at(sheet, TOWN_PAVING_BOX, 3, 3), x, y, paving_color(x, y));
        put(tiles_at(sheet, TOWN_RUG_BOX, 3, 3), x, y, rug_color(x, y));
        put(tiles_at(sheet, TOWN_ROOM_BOX, 3, 3), x, y, room_color(x, y));
        for (int roof = 0; roof < 3; roof++) {
            put(tiles_at(sheet, TOWN_ROOF_BOXES + 3 * roof, 3, 3), x, y, roof_color(roofs[roof], x, y));
        }
    }
    for (int crop = 0; crop < CROP_COUNT; crop++) {
        draw_field(tiles_at(sheet, TOWN_FIELD_BOXES + 3 * crop, 3, 3), (enum crop)crop);
    }
}

static void draw_front(struct canvas front) {
    static const char courses[] = "hjjihzzzzzzzzzzzzzzzzzzzzzjrtro";
    for (int y = 0; courses[y]; y++) {
        fill(front, 1, y, front.width - 2, 1, courses[y]);
    }
    for (int x = 0; x < front.width; x += TILE) {
        fill(front, x + (x ? 0 : 2), 5, 1, 21, 'j');
    }
    fill(front, front.width - 3, 5, 1, 21, 'j');
    fill(front, 1, 0, 1, front.height, OUTLINE);
    fill(front, front.width - 2, 0, 1, front.height, OUTLINE);
    fill(front, 1, front.height - 1, front.width - 2, 1, OUTLINE);
    stamp(front, FRONT_WINDOW * TILE + 3, 13,
          ".iiiiiiiii\n.iuIIiuIIi\n.iIIHiIIHi\n.iIHHiIHHi\n.iiiiiiiii\n.iIHHiIHHi\n.iHHGiHHGi\n"
          "dCdwdPdCdwd\njkkkkkkkkkj\n.iiiiiiiii",
          NULL);
    for (int y = 12; y < 31; y++) {
        const char *row = y == 12 ? ".hhhhhhhhh" : y == 22 ? "hjkjijkjEEh" : y % 9 == 7 ? "hmmmijkjijh" : "hjkjijkjijh";
        stamp(front, FRONT_DOOR * TILE + 3, y, row, NULL);
    }
}

static void draw_furniture(struct canvas sheet) {
    static const struct {
        int id;
        const char *art;
    } pieces[] = {
        {TOWN_TABLE, "\n.hhhhhhhhhhhhhh\nhsllllllllllllkh\nhllwwwllllhhllkh\nhlwCEdwllhwwhlkh\nhllwwwlllhDDhlkh\n"
                     "hlllllllllhhllkh\nhllllllllllllkkh\nhkkkkkkkkkkkkkkh\nhiiiiiiiiiiiiiih\n.hjh________hjh_\n"
                     ".hjh________hjh_\n.hhh________hhh_"},
        {TOWN_STOOL, "\n\n\n\n.....hhhhhh\n....hCCCCBBh\n....hCBBBBBh\n....hAAAAAAh\n....hjh__hjh_\n....hhh__hhh_"},
        {TOWN_BARREL, "\n\n.....hhhhhh\n....hllllkkh\n...hlkkkkkkjh\n...hhjjjjjjhh\n...hkhhhhhhih\n...hrroooonnh\n"
                      "...hkkjkjjiih_\n...hkkjkjjiih_\n...hrroooonnh_\n...hkkjkjjiih_\n....hjjjiiih__\n.....hhhhhh__"},
        {TOWN_BED, "..hhhhhhhhhhhh\n..hjkkkkkkkkjh\n..htwwwwwwwwth\n..htwwwwwwwuth\n..httuuuuuutth\n..hwwwwwwwwwwh\n"
                   "..hIIIIIIIIIHh_\n..hIHHHHHHHHGh_\n..hIHHIHHIHHGh_\n..hIHHHHHHHHGh_\n..hIHHIHHIHHGh_\n"
                   "..hIHHHHHHHHGh_\n..hGGGGGGGGGGh_\n..hjkkkkkkkkjh_\n..hhhhhhhhhhhh_"},
        {TOWN_SHELF, ".hhhhhhhhhhhhhh\n.hkkkkkkkkkkkkh\n.hjhhhhhhhhhhjh\n.hjBHhEdBhhHVjh\n.hjBHzEdBzhHVjh\n"
                     ".hjAGlDcAlhGVjh\n.hkkkkkkkkkkkkh\n.hjhhhhhhhhhhjh\n.hjhwwhhqhCEHjh\n.hjhwuhqqhBDHjh\n"
                     ".hjhuuhpphBDGjh\n.hkkkkkkkkkkkkh\n.hiiiiiiiiiiiih\n.hhhhhhhhhhhhhh\n..______________"},
        {TOWN_PLANT, "\n......bb\n...bb.bebbb\n..befbdebfeb\n...bdecdcedb\n..beddPdcdcb\n...bcdcdPcb\n....hhhhhhh\n"
                     "....hCCCBBh\n.....hCBAh_\n.....hBBAh__\n......hhh__"},
    };
    for (size_t i = 0; i < sizeof pieces / sizeof *pieces; i++) {
        stamp(tiles_at(sheet, pieces[i].id, 1, 1), 0, 0, pieces[i].art, NULL);
    }
    for (int frame = 0; frame < 2; frame++) {
        struct canvas hearth = tiles_at(sheet, TOWN_HEARTH + frame, 1, 1);
        fill(hearth, 0, 0, TILE, 15, 'm');
        fill(hearth, 1, 1, 14, 13, 'r');
        fill(hearth, 1, 1, 14, 2, 't');
        fill(hearth, 3, 5, 10, 9, OUTLINE);
        stamp(hearth, 4, 6,
              frame ? ".....C\n..C.CC\n..CCEC\n.CEEFEC\n.CEFwFEC\nBCEFFECB\nijjiijji"
                    : "..C\n..CC..C\n.CECCC\n.CEFEEC\nCEFwFEC\nBCEFFECB\nijjiijji",
              NULL);
    }
}

static void draw_game_pieces(struct canvas sheet) {
    static const char *const slimes[] = {
        "....mmmm\n..mmWWWWmm\n.mWwwWWWWVm\n.mWwWWWWWVm\nmWWhWWhWWVVm\nmWWhWWhWVVVm\nmVWWWWWVVVVm\n.mVVVVVVVVm\n.."
        "mmmmmmmm",
        "\n\n...mmmmmm\n.mmWwwWWWmm\nmWWwWWWWWWVm\nmWWhWWhWWVVm\nmWWhWWhWVVVm\nmVVVVVVVVVVm\n.mmmmmmmmmm"};
    for (int frame = 0; frame < 2; frame++) {
        struct canvas slime = tiles_at(sheet, TOWN_SLIME + frame, 1, 1);
        fill_ellipse(slime, TILE / 2, 14, 7, 2, SHADOW);
        stamp(slime, 2, 6, slimes[frame], NULL);
        struct canvas torch = tiles_at(sheet, TOWN_TORCH + frame, 1, 1);
        stamp(torch, 6, 3, frame ? "...C\n..CC\n.CEC\nCEFEC\nCFwFC\n.EFE" : ".C\n.CC\n.CECC\nCEFEC\nCFwEC\n.EFE", NULL);
        stamp(torch, 7, 9, "hih\n.j\n.j\n.i", NULL);
    }
    struct canvas hatch = tiles_at(sheet, TOWN_HATCH, 1, 1), ladder = tiles_at(sheet, TOWN_LADDER, 1, 1);
    fill(hatch, 1, 1, 14, 14, 'i');
    fill(hatch, 2, 2, 12, 12, OUTLINE);
    for (int rung = 0; rung < 4; rung++) {
        stamp(ladder, 4, rung * 4, "ki....ki\nklllllki\nkiiiiiki\nki....ki", NULL);
    }
    stamp(hatch, 4, 2, "k......k\nkllllllk\nk......k\nk......k\njkkkkkkj\nj......j\nj......j\nijjjjjji\ni......i",
          NULL);
}

static void write_sheet(void) {
    struct canvas sheet = canvas_create(TOWN_COLUMNS * TILE, TOWN_TILES / TOWN_COLUMNS * TILE);
    for (int corners = 0; corners <= ALL_CORNERS; corners++) {
        draw_heath(tiles_at(sheet, TOWN_HEATH + corners, 1, 1), corners);
    }
    for (int detail = 0; detail < DETAIL_COUNT; detail++) {
        draw_detail(tiles_at(sheet, TOWN_DETAIL + detail, 1, 1), (enum detail)detail);
    }
    draw_road(tiles_at(sheet, TOWN_BRIDGE, 1, 1), WEST);
    draw_road(tiles_at(sheet, TOWN_BRIDGE + 2, 1, 1), EAST);
    for (int half = 0; half < 4; half++) {
        draw_bridge(tiles_at(sheet, TOWN_BRIDGE + (half + 1) / 2, 1, 1), half % 2 ? WEST : EAST);
    }
    draw_sailing_boat(tiles_at(sheet, TOWN_BOAT, 1, 1));
    draw_boxes(sheet);
    draw_front(tiles_at(sheet, TOWN_FRONT, FRONT_PARTS, 2));
    draw_furniture(sheet);
    draw_game_pieces(sheet);
    canvas_finish(sheet, "town/town.png");
}

void write_town_tiles(void) {
    write_sheet();
    FILE *file = tmx_open("town/town.tsx");
    tmx_begin_tileset(file, 0, "town", TILE, TILE, TOWN_TILES, TOWN_COLUMNS);
    fprintf(file, "  <image source=\"town.png\" width=\"%d\" height=\"%d\"/>\n", TOWN_COLUMNS * TILE,
            TOWN_TILES / TOWN_COLUMNS * TILE);
    tmx_animation(file, TOWN_HEARTH, 2, 1, 150);
    tmx_animation(file, TOWN_SLIME, 2, 1, 300);
    tmx_animation(file, TOWN_TORCH, 2, 1, 150);
    fputs(" </tileset>\n", file);
    tmx_close(file, "town/town.tsx");

    file = tmx_open("town/shore.tsx");
    tmx_shore_tileset(file, 0, "../shore.png");
    tmx_close(file, "town/shore.tsx");

    file = tmx_open("town/scenery.tsx");
    tmx_scenery_tileset(file, 0, "../scenery.png");
    tmx_close(file, "town/scenery.tsx");
}
