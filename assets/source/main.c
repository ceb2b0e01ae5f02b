// Draws the files in assets/. Run it in that directory.
#include "pictures.h"

int main(void) {
    write_island();
    write_tilesets();
    write_village();
    write_town_tiles();
    write_town();
    write_inn();
    write_cove();
    write_cellar();
    write_blocks();
    write_figures();
    return 0;
}
