#include "map/tiles/animation.h"

#include "base/numbers.h"

int64_t tti_microseconds(double seconds) {
    return within(seconds, 1e12) ? llround(seconds * 1e6) : floor64(seconds * 1e6);
}

static int64_t duration(twotri_frame frame) {
    return (int64_t)frame.milliseconds * 1000;
}

struct current_frame tti_tile_at_time(const twotri_tileset *tileset, uint32_t id, int64_t time) {
    const struct tile_record *record = tti_tileset_record(tileset, id);
    if (!record || !record->desc.frame_count) {
        return (struct current_frame){tti_tile_subimage(tileset, id), NEVER};
    }
    const twotri_frame *frames = record->desc.frames;
    size_t count = record->desc.frame_count;
    int64_t cycle = 0;
    size_t last = 0;
    for (; last < count && frames[last].milliseconds && cycle < NEVER / 4; last++) {
        cycle += duration(frames[last]);
    }
    int64_t end = last == count ? time - floor_mod(time, cycle) : 0;
    for (size_t i = 0; i < last; i++) {
        end += duration(frames[i]);
        if (time < end) {
            return (struct current_frame){tti_tile_subimage(tileset, frames[i].id), count > 1 ? end : NEVER};
        }
    }
    return (struct current_frame){tti_tile_subimage(tileset, frames[last < count ? last : 0].id), NEVER};
}

int64_t tti_phase_lead(const twotri_tileset *tileset, uint32_t id, uint8_t phase) {
    const struct tile_record *record = phase ? tti_tileset_record(tileset, id) : NULL;
    int64_t lead = 0;
    for (size_t i = 0; record && record->desc.frame_count && i < phase % record->desc.frame_count; i++) {
        lead += duration(record->desc.frames[i]);
    }
    return lead;
}
