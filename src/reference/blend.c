#include "blend.h"

#include <math.h>

static double multiply_or_screen(double back, double front, double deciding) {
    return deciding <= 0.5 ? 2 * front * back : 1 - 2 * (1 - front) * (1 - back);
}

static double soft_light(double back, double front) {
    double lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : sqrt(back);
    return back + (2 * front - 1) * (front <= 0.5 ? back * (1 - back) : lifted - back);
}

/// On straight colours, for the modes from overlay on.
static double mixed(double back, double front, twotri_blend blend) {
    switch (blend) {
    case TWOTRI_BLEND_OVERLAY:
        return multiply_or_screen(back, front, back);
    case TWOTRI_BLEND_DARKEN:
        return fmin(back, front);
    case TWOTRI_BLEND_LIGHTEN:
        return fmax(back, front);
    case TWOTRI_BLEND_COLOR_DODGE:
        return back == 0 ? 0 : back >= 1 - front ? 1 : back / (1 - front);
    case TWOTRI_BLEND_COLOR_BURN:
        return back == 1 ? 1 : 1 - back >= front ? 0 : 1 - (1 - back) / front;
    case TWOTRI_BLEND_HARD_LIGHT:
        return multiply_or_screen(back, front, front);
    case TWOTRI_BLEND_SOFT_LIGHT:
        return soft_light(back, front);
    case TWOTRI_BLEND_DIFFERENCE:
        return fabs(back - front);
    default:
        return back + front - 2 * back * front;
    }
}

static double straight(double color, double alpha) {
    return color <= 0 ? 0 : color >= alpha ? 1 : color / alpha;
}

void tti_ref_blend(double back[4], const double front[4], twotri_blend blend) {
    double back_alpha = back[3];
    for (int channel = 0; channel < 4; channel++) {
        double b = back[channel];
        double f = front[channel];
        if (blend == TWOTRI_BLEND_NORMAL) {
            back[channel] = f + b * (1 - front[3]);
        } else if (blend == TWOTRI_BLEND_ADD) {
            back[channel] = f + b < 1 ? f + b : 1;
        } else if (blend == TWOTRI_BLEND_MULTIPLY) {
            back[channel] = f * b + f * (1 - back_alpha) + b * (1 - front[3]);
        } else if (blend == TWOTRI_BLEND_SCREEN || channel == 3) {
            back[channel] = f + b - f * b;
        } else {
            double both = mixed(straight(b, back_alpha), straight(f, front[3]), blend);
            back[channel] = front[3] * back_alpha * both + f * (1 - back_alpha) + b * (1 - front[3]);
        }
    }
}

bool tti_ref_magnifies_rounding(twotri_blend blend) {
    return blend == TWOTRI_BLEND_OVERLAY || blend == TWOTRI_BLEND_COLOR_DODGE || blend == TWOTRI_BLEND_COLOR_BURN ||
           blend == TWOTRI_BLEND_SOFT_LIGHT;
}

void tti_ref_blend_bounds(double dark[4], double light[4], const double front[4], twotri_blend blend) {
    if (blend < TWOTRI_BLEND_OVERLAY) {
        // The result's colour rises with the colour behind, and never with the alpha behind.
        tti_ref_blend(dark, front, blend);
        tti_ref_blend(light, front, blend);
        return;
    }
    double alpha = front[3];
    for (int channel = 0; channel < 3; channel++) {
        double f = front[channel];
        double source = straight(f, alpha);
        double least = straight(dark[channel], dark[3]);
        double most = straight(light[channel], light[3]);
        // Only the difference turns round, and does so where the colours are equal.
        double ends[2] = {mixed(least, source, blend), mixed(most, source, blend)};
        double at_equal = mixed(fmin(fmax(source, least), most), source, blend);
        double low = alpha * fmin(fmin(ends[0], ends[1]), at_equal) - f;
        double high = alpha * fmax(ends[0], ends[1]) - f;
        dark[channel] = f + dark[channel] * (1 - alpha) + fmin(low * dark[3], low * light[3]);
        light[channel] = f + light[channel] * (1 - alpha) + fmax(high * dark[3], high * light[3]);
    }
    dark[3] += alpha * (1 - dark[3]);
    light[3] += alpha * (1 - light[3]);
}
