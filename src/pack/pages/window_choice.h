// Which of a pass's windows serves a patch. Cameras that look at different places each get a window, and those that
// look at much the same place share one. A draw does not say which camera it is for, so that is told from the ranges.
#ifndef TWOTRI_PACK_WINDOW_CHOICE_H
#define TWOTRI_PACK_WINDOW_CHOICE_H

#include "pack/pages/window.h"

typedef ARRAY(struct window *) window_list;

struct window_request {
    struct content content;
    struct box range;
    /// The most units that are wanted in any row and in any column of pages, if the window may be no larger than that
    /// along one axis; else zero. A turned view's far corners then share slots.
    struct xy chord;
    int64_t diagonal; ///< For a turned view, the side of a range that would do at any angle; else 0.
    /// All that the pass is likely to need, with size 0 if that is not known. If fixed, it is a period, which the
    /// window must match.
    struct window_axis whole_x, whole_y;
    bool has_budget; ///< The scene has a GPU budget, so a new window gets no spare room.
};

struct window_choice {
    struct window *window; ///< NULL if none is near enough.
    bool holds;            ///< Otherwise a new one is to take its place,
    struct box needed;     ///< and hold this.
};

/// `draw` counts the scene's draws.
struct window_choice tti_choose_window(const window_list *windows, const struct window_request *request, uint64_t draw);
/// The shape of the new window for a choice, with no memory or texture yet.
struct window tti_lay_out_window(const struct device *device, const struct pass *pass,
                                 const struct window_request *request, struct window_choice choice);
/// Whether any window could hold a range of this size.
bool tti_range_fits_a_window(const struct device *device, const struct pass *pass, struct content content,
                             struct box range);
/// Notes the request in the window's history. Returns the direction in which the camera is going, as -1, 0 or 1 along
/// each axis; both are 0 if it has been here lately.
struct xy tti_window_note_use(struct window *window, struct box range, uint64_t draw);

#endif
