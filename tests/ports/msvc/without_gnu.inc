// The core as Microsoft's own compiler sees it, which is neither GCC nor Clang.
#include <assert.h>
#include <float.h>
#include <immintrin.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <intrin.h>

#undef __GNUC__
#undef __clang__
#include "twotri.c"
