#include "camera.h"

#include <cglm/vec2.h>
#include <math.h>

static const double ARROW_SPEED = 640; // window units a second
static const double WHEEL_NOTCHES = 4; // to double the zoom

twotri_point camera_arrows(const struct input *input) {
    return (twotri_point){input->held[KEY_RIGHT] - input->held[KEY_LEFT], input->held[KEY_DOWN] - input->held[KEY_UP]};
}

// A step on the screen is small enough for floats. The centre, which may be far from the origin, is not.
void camera_pan(twotri_view *view, twotri_point screen) {
    vec2 step = {(float)screen.x, (float)screen.y};
    glm_vec2_rotate(step, (float)-remainder(view->rotation, 2 * GLM_PI), step);
    double zoom = view->zoom > 0 ? view->zoom : 1;
    view->center_x -= step[0] / zoom;
    view->center_y -= step[1] / zoom;
}

double camera_steer(twotri_view *view, const struct input *input) {
    twotri_point arrows = camera_arrows(input);
    double reach = ARROW_SPEED * input->seconds;
    camera_pan(view, (twotri_point){input->drag.x - arrows.x * reach, input->drag.y - arrows.y * reach});
    if (input->wheel == 0) {
        return 1;
    }
    double before = view->zoom > 0 ? view->zoom : 1;
    twotri_view_zoom_about(view, input->mouse, exp2(input->wheel / WHEEL_NOTCHES));
    return view->zoom / before;
}
