// Each of these writes some of the files in assets/ to the current directory.
#ifndef TWOTRI_ART_PICTURES_H
#define TWOTRI_ART_PICTURES_H

void write_island(void);
void write_tilesets(void);
void write_village(void);
void write_town_tiles(void);
void write_town(void);
void write_inn(void);
void write_cove(void);
void write_cellar(void);
void write_blocks(void);
void write_figures(void);

#endif
