#include "downscale.h"
#include "common/error.h"

#include <math.h>
#include <stdlib.h>

struct span {
    int32_t first, end;
};

static struct span source_span(int32_t index, double step, bool averages, int32_t limit) {
    int32_t first = (int32_t)fmin((index + (averages ? 0 : 0.5)) * step, limit - 1);
    return (struct span){first, averages ? (int32_t)fmax(fmin((index + 1) * step, limit), first + 1) : first + 1};
}

// Colours are weighted by their alpha, so that transparent pixels darken nothing.
static void average(const uint8_t *source, int32_t width, struct span columns, struct span rows, uint8_t *pixel) {
    uint64_t sum[4] = {0};
    for (int64_t y = rows.first; y < rows.end; y++) {
        for (int64_t x = columns.first; x < columns.end; x++) {
            const uint8_t *from = source + 4 * (y * width + x);
            for (int c = 0; c < 4; c++) {
                sum[c] += (uint64_t)from[3] * (c < 3 ? from[c] : 1U);
            }
        }
    }
    uint64_t count = (uint64_t)(rows.end - rows.first) * (uint64_t)(columns.end - columns.first);
    for (int c = 0; c < 4; c++) {
        uint64_t weight = c < 3 ? sum[3] : count;
        pixel[c] = weight ? (uint8_t)((sum[c] + weight / 2) / weight) : 0;
    }
}

// Takes a few rows at a time, so that the source's share of them is no more than a strip.
static bool draw_rows(void *user, int32_t top, int32_t rows, uint8_t *pixels, twotri_error *error) {
    const struct downscale *downscale = user;
    const struct picture *source = &downscale->source;
    int32_t batch = (int32_t)fmax(picture_strip_rows(source->width) / downscale->step.y, 1);
    uint8_t *strip = malloc((size_t)(batch * downscale->step.y + 2) * (size_t)source->width * 4);
    bool drawn = strip || error_out_of_memory(error);
    for (int32_t y = top, first = 0; drawn && y < top + rows; y++) {
        struct span down = source_span(y, downscale->step.y, downscale->averages, source->height);
        if ((y - top) % batch == 0) {
            int32_t last = (y + batch < top + rows ? y + batch : top + rows) - 1;
            int32_t end = source_span(last, downscale->step.y, downscale->averages, source->height).end;
            first = down.first;
            drawn = source->draw(source->user, first, end - first, strip, error);
        }
        for (int32_t x = 0; drawn && x < downscale->width; x++, pixels += 4) {
            average(strip, source->width, source_span(x, downscale->step.x, downscale->averages, source->width),
                    (struct span){down.first - first, down.end - first}, pixels);
        }
    }
    free(strip);
    return drawn;
}

struct picture downscale_picture(struct downscale *downscale) {
    return downscale->step.x == 1 && downscale->step.y == 1
               ? downscale->source
               : (struct picture){downscale->width, downscale->height, draw_rows, downscale};
}
