// What moves: the walkers and the ship.
#include "../tiles.h"
#include "canvas.h"
#include "pictures.h"

#include <stddef.h>

static void write_walkers(void) {
    static const char head[] = "...hhhhh\n"
                               "..h99988h\n"
                               ".h9888888h\n"
                               ".h8877777h\n"
                               ".h87KhKKh\n"
                               ".h77KKKKKh\n"
                               "..hhkKKKh\n";
    static const char standing[] = "..h89998h\n"
                                   "..h87888h\n"
                                   "..h87888h\n"
                                   "..h7K777h\n"
                                   "...hmmmh\n"
                                   "...hmnmh\n"
                                   "...hiijjh\n";
    static const char striding[] = "..h89998h\n"
                                   ".h788887hh\n"
                                   "hK788887Kh\n"
                                   ".hh7777hh\n"
                                   "..hmmhnmh\n"
                                   ".hmmh.hnmh\n"
                                   ".hiih.hjjjh\n";
    static const char passing[] = "..h89998h\n"
                                  "..h88788h\n"
                                  "..h88877Kh\n"
                                  "..h77777h\n"
                                  "..hnmhmmh\n"
                                  ".hnmh.hmmh\n"
                                  ".hjjh.hiiih\n";
    static const char *const bodies[WALKER_FRAMES] = {standing, striding, standing, passing};
    static const char *const hair[WALKER_OUTFITS] = {"DEF", "hij", "ABC", "ort"};
    static const char *const clothes[WALKER_OUTFITS] = {"ABC", "GHI", "rtw", "nVW"};
    struct canvas sheet = canvas_create(WALKER_FRAMES * WALKER_WIDTH, WALKER_OUTFITS * WALKER_HEIGHT);
    for (int i = 0; i < WALKER_FRAMES * WALKER_OUTFITS; i++) {
        struct canvas frame = canvas_frame(sheet, i, WALKER_WIDTH, WALKER_HEIGHT);
        fill_ellipse(frame, WALKER_WIDTH / 2, WALKER_FOOT, 5, 2, SHADOW);
        stamp(frame, 0, WALKER_FOOT - 7, bodies[i % WALKER_FRAMES], clothes[i / WALKER_FRAMES]);
        stamp(frame, 0, WALKER_FOOT - 14 + i % 2, head, hair[i / WALKER_FRAMES]);
    }
    canvas_finish(sheet, "walkers.png");
}

/// Seen from above, sailing to the right. The port half is mirrored to make the other.
static void write_ship(void) {
    static const char port[] = "..................hh\n"
                               "..................iww\n"
                               "..........hh......iuww\n"
                               "..........iww.....iuwww\n"
                               ".....hhhhhiuwwhhhhiBCCCh\n"
                               "..hhhjjjjjiuwwwjjjiBCCCChhh\n"
                               ".hjjjiiiiiiuwwwiiiiuwwwwjjjhh\n"
                               ".hjlllljkkiuwwwwkkiuwwwwwiijjhh\n"
                               ".hjkkkkjlliuwwwwlliuwwwwwkkkijjh\n"
                               ".hjlllljkkiuwwwwkkiBCCCCClllkkjjh\n"
                               "EhjkhhkjllhhwwwwllhhCCCCCkkkkiiiiiii\n";
    struct canvas ship = canvas_create(36, 22);
    stamp(ship, 0, 0, port, NULL);
    for (int i = 0; i < ship.width * ship.height / 2; i++) {
        put(ship, i % ship.width, ship.height - 1 - i / ship.width, get(ship, i % ship.width, i / ship.width));
    }
    canvas_finish(ship, "ship.png");
}

void write_figures(void) {
    write_walkers();
    write_ship();
}
