#include "pack/pages/window_choice.h"

/// A window with room to spare is not made larger than this.
#define ROOMY_BYTES (40.0 * 1048576)

static bool axis_holds(struct window_axis axis, int64_t first, int64_t end, int64_t page_side) {
    return axis.fixed ? first >= axis.first && end <= axis.first + axis.size
                      : ceil_div(end, page_side) - floor_div(first, page_side) <= axis.slots;
}

static bool axis_holds_chord(struct window_axis axis, int64_t chord, int64_t page_side) {
    return chord && !axis.fixed && ceil_div(chord, page_side) < axis.slots;
}

static bool window_holds(const struct window *window, struct box range, struct xy chord) {
    int64_t side = window->page_side;
    bool across = axis_holds(window->x, range.x0, range.x1, side),
         down = axis_holds(window->y, range.y0, range.y1, side);
    return (across && (down || axis_holds_chord(window->y, chord.y, side))) ||
           (down && axis_holds_chord(window->x, chord.x, side));
}

static bool matches_period(struct window_axis axis, struct window_axis whole) {
    return !whole.fixed || (axis.fixed && axis.first == whole.first && axis.size == whole.size);
}

static int64_t distance(struct box a, struct box b) {
    return max64(max64(llabs(a.x0 - b.x0), llabs(a.x1 - b.x1)), max64(llabs(a.y0 - b.y0), llabs(a.y1 - b.y1)));
}

static struct box with_history(const struct window *window, struct box range) {
    for (size_t i = 0; i < REMEMBERED_USES; i++) {
        range = box_union(range, window->history.ranges[i]);
    }
    return range;
}

/// A camera moves a little at a time, and seldom straight back to where it was. One long step counts only if the window
/// is small enough that a second costs little.
static bool seems_another_camera(const struct window *window, const struct window_request *request) {
    const struct box *ranges = window->history.ranges;
    int64_t step = distance(ranges[0], request->range);
    bool returns = false;
    for (size_t i = 1; i < REMEMBERED_USES; i++) {
        returns = returns || (!box_is_empty(ranges[i]) && 4 * distance(ranges[i], request->range) < step);
    }
    return returns || (step > window->page_side && 2 * (double)texture_bytes(&window->texture) < ROOMY_BYTES);
}

/// The share of the smaller of two ranges that lies in the other.
static double overlap_ratio(struct box a, struct box b) {
    return box_area(box_intersection(a, b)) / fmin(box_area(a), box_area(b));
}

struct window_choice tti_choose_window(const window_list *windows, const struct window_request *request,
                                       uint64_t draw) {
    const struct xy no_chord = {0, 0};
    struct window *best = NULL;
    double best_score = 0.5;
    for (size_t i = 0; i < windows->count; i++) {
        struct window *window = windows->items[i];
        if (!contents_equal(window->content, request->content) || !matches_period(window->x, request->whole_x) ||
            !matches_period(window->y, request->whole_y)) {
            continue;
        }
        // What this draw has already put in a window must stay.
        struct box latest = window->history.ranges[0];
        bool has_room =
            window_holds(window, with_history(window, request->range), no_chord) ||
            (window->history.last_draw == draw && window_holds(window, box_union(latest, request->range), no_chord));
        double score = overlap_ratio(latest, request->range) + (has_room ? 0.5 : 0);
        if ((has_room || window->history.last_draw != draw) && score >= best_score) {
            best = window;
            best_score = score;
        }
    }
    if (!best || best->history.last_draw == draw) {
        return (struct window_choice){best, best != NULL, request->range};
    }
    struct box all = with_history(best, request->range);
    double larger = fmax(box_area(best->history.ranges[0]), box_area(request->range));
    if (!request->has_budget && box_area(all) <= 3 * larger && seems_another_camera(best, request) &&
        !window_holds(best, all, no_chord)) {
        return (struct window_choice){best, false, all};
    }
    return (struct window_choice){best, window_holds(best, request->range, request->chord), request->range};
}

static int64_t most_rows(const struct device *device, const struct pass *pass, struct content content) {
    return device->max_side / content_planes(pass, content);
}

bool tti_range_fits_a_window(const struct device *device, const struct pass *pass, struct content content,
                             struct box range) {
    int64_t side = content_page_side(content);
    return ceil_div(box_width(range), side) < device->max_side / side &&
           ceil_div(box_height(range), side) < most_rows(device, pass, content) / side;
}

/// Shapes one axis for `count` units at any position.
static struct window_axis lay_out_axis(int64_t count, struct window_axis whole, int64_t page_side, int64_t max_side,
                                       bool has_budget) {
    int64_t slots = ceil_div(count, page_side) + 1;
    slots = min64(has_budget ? slots : past_power_of_two(slots), max_side / page_side);
    if (!whole.fixed && (!whole.size || whole.size > min64(max_side, slots * page_side))) {
        return (struct window_axis){.size = slots * page_side, .slots = slots};
    }
    whole.size = whole.fixed ? whole.size : min64(past_power_of_two(whole.size), max_side);
    whole.slots = ceil_div(whole.first + whole.size, page_side) - floor_div(whole.first, page_side);
    whole.fixed = true;
    return whole;
}

static struct window shape_for(const struct device *device, const struct pass *pass,
                               const struct window_request *request, struct xy size) {
    struct content content = request->content;
    struct window window = {
        .content = content, .page_side = content_page_side(content), .planes = content_planes(pass, content)};
    window.x = lay_out_axis(size.x, request->whole_x, window.page_side, device->max_side, request->has_budget);
    window.y =
        lay_out_axis(size.y, request->whole_y, window.page_side, most_rows(device, pass, content), request->has_budget);
    window.texture = (struct texture){.format = content_format(pass, content),
                                      .width = (int32_t)window.x.size,
                                      .height = (int32_t)(window.y.size * window.planes)};
    return window;
}

struct window tti_lay_out_window(const struct device *device, const struct pass *pass,
                                 const struct window_request *request, struct window_choice choice) {
    bool fits = tti_range_fits_a_window(device, pass, request->content, choice.needed);
    struct box needed = fits ? choice.needed : request->range;
    struct xy size = {box_width(needed), box_height(needed)};
    // A view that has outgrown one window is zooming or turning, and would soon outgrow the next.
    bool grows = choice.window && !request->has_budget;
    struct window roomy =
        shape_for(device, pass, request,
                  (struct xy){max64(size.x, request->diagonal) * 5 / 4, max64(size.y, request->diagonal) * 5 / 4});
    if (grows && (double)texture_bytes(&roomy.texture) <= ROOMY_BYTES) {
        return roomy;
    }
    if (request->chord.x && distance(needed, request->range) == 0) {
        bool is_wide = (double)size.x * (double)request->chord.y < (double)size.y * (double)request->chord.x;
        size = is_wide ? (struct xy){size.x, min64(size.y, request->chord.y)}
                       : (struct xy){min64(size.x, request->chord.x), size.y};
    }
    return shape_for(device, pass, request, grows ? (struct xy){size.x * 9 / 8, size.y * 9 / 8} : size);
}

static int64_t sign_of(int64_t value) {
    return (value > 0) - (value < 0);
}

struct xy tti_window_note_use(struct window *window, struct box range, uint64_t draw) {
    struct window_history *history = &window->history;
    struct box latest = history->ranges[0];
    if (history->last_draw == draw) {
        history->ranges[0] = box_union(latest, range);
        return (struct xy){0, 0};
    }
    bool moved = !box_is_empty(latest);
    for (size_t i = 0; i < REMEMBERED_USES; i++) {
        moved = moved && distance(history->ranges[i], range) != 0;
    }
    memmove(history->ranges + 1, history->ranges, (REMEMBERED_USES - 1) * sizeof *history->ranges);
    history->ranges[0] = range;
    history->last_draw = draw;
    history->usual_edits = fmax(history->edited_blocks, 0.8 * history->usual_edits);
    history->edited_blocks = 0;
    struct xy step = {range.x0 + range.x1 - latest.x0 - latest.x1, range.y0 + range.y1 - latest.y0 - latest.y1};
    return moved ? (struct xy){sign_of(step.x), sign_of(step.y)} : (struct xy){0, 0};
}
