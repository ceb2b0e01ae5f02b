// The files at the top of assets/, which the build embeds in the program.
#ifndef TWOTRI_APP_ASSETS_H
#define TWOTRI_APP_ASSETS_H

#include <twotri.h>

/// For twotri_load_options. A path is a bare file name, such as "island.png".
twotri_reader assets_reader(void);

#endif
