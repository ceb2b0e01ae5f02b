#include "peers/check.h"

#include "must.h"

#include <math.h>

static size_t pixel_count(const twotri_view *view) {
    return (size_t)view->width * (size_t)view->height;
}

static bool are_close(twotri_color a, twotri_color b, int tolerance) {
    return abs(a.r - b.r) <= tolerance && abs(a.g - b.g) <= tolerance && abs(a.b - b.b) <= tolerance &&
           abs(a.a - b.a) <= tolerance;
}

/// Puts the first pixel's centre as far from a texel's edge as the others can be too.
static double clear_of_edges(double center, int32_t side, double zoom) {
    double to_first_pixel = (side - 1) / (2 * zoom);
    return floor(center - to_first_pixel) + fmin(0.5, 0.5 / zoom) + to_first_pixel;
}

struct expected expect(const struct workload *workload, twotri_view view) {
    view.zoom = fmax(view.zoom, LEAST_CHECKED_ZOOM);
    view.center_x = clear_of_edges(view.center_x, view.width, view.zoom);
    view.center_y = clear_of_edges(view.center_y, view.height, view.zoom);
    size_t count = pixel_count(&view);
    struct expected expected = {view, zeroed(count, sizeof(twotri_color)), zeroed(count, sizeof(bool)),
                                1 + (int)workload->quads->layer_count};
    twotri_color *other = zeroed(count, sizeof *other);
    void *scene = lookup_peer.open(workload, NULL);
    double nudge = 1 / (64 * view.zoom);
    for (int corner = 0; corner < 4; corner++) {
        view.center_x = expected.view.center_x + (corner & 1 ? nudge : -nudge);
        view.center_y = expected.view.center_y + (corner & 2 ? nudge : -nudge);
        gpu_clear(workload->gpu);
        lookup_peer.draw(scene, &view);
        gpu_read(workload->gpu, (uint8_t *)(corner ? other : expected.picture));
        for (size_t i = 0; i < count; i++) {
            expected.judged[i] = !corner || (expected.judged[i] && are_close(other[i], expected.picture[i], 0));
        }
    }
    lookup_peer.close(scene);
    free(other);
    return expected;
}

void expected_free(struct expected *expected) {
    free(expected->picture);
    free(expected->judged);
}

double stray_share(const struct expected *expected, const struct workload *workload, const struct peer *peer,
                   void *state, twotri_view view) {
    twotri_color *picture = zeroed(pixel_count(&view), sizeof *picture);
    if (peer->enter) {
        peer->enter(state);
        peer->clear(state);
        peer->draw(state, &view);
        peer->read(state, (uint8_t *)picture);
        peer->leave(state);
    } else {
        gpu_clear(workload->gpu);
        peer->draw(state, &view);
        gpu_read(workload->gpu, (uint8_t *)picture);
    }
    size_t drawn = 0;
    size_t strays = 0;
    for (size_t i = 0; i < pixel_count(&view); i++) {
        if (expected->judged[i] && (picture[i].a || expected->picture[i].a)) {
            drawn++;
            strays += !are_close(picture[i], expected->picture[i], expected->tolerance);
        }
    }
    free(picture);
    return strays ? (double)strays / (double)drawn : 0;
}
