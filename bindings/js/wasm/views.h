// Views, for JavaScript, which sets one and then calls what uses it.
#ifndef TWOTRI_JS_VIEWS_H
#define TWOTRI_JS_VIEWS_H

#include "results.h"

extern twotri_view js_view;

#endif
