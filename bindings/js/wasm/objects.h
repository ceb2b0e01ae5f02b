// Object layers, for JavaScript.
#ifndef TWOTRI_JS_OBJECTS_H
#define TWOTRI_JS_OBJECTS_H

#include "results.h"

void put_object(const twotri_object *object);

#endif
