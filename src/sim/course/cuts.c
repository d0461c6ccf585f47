#include "sim/course/cuts.h"

static const float VERGE = 2;    // m past the edge, within which a rider is still on the main line
static const float HEADROOM = 3; // m above or below it

void cuts_prepare(Builder *builder)
{
    Course *course = builder->course;
    if (level_floor(&course->level) == 0) return;
    const Track *track = &course->track;
    Bounds *stretches = ARENA_NEW(&builder->scratch, Bounds, track->station_count - 1);
    for (int i = 0; i + 1 < track->station_count; i++) {
        const Station *from = &track->stations[i];
        stretches[i] = bounds_join(bounds_around(from->position, from->width / 2 + VERGE),
                                   bounds_around(from[1].position, from[1].width / 2 + VERGE));
    }
    course->stretch_tree = tree_build(builder->arena, stretches, track->station_count - 1);
}

static bool is_on_line(const Track *track, TrackSpot spot)
{
    return fabsf(spot.side) < track->stations[spot.station].width / 2 + VERGE && fabsf(spot.height) < HEADROOM;
}

TrackSpot cuts_rejoin(const Course *course, TrackSpot spot, Vec3 position)
{
    const Track *track = &course->track;
    if (level_floor(&course->level) == 0 || is_on_line(track, spot)) return spot;
    const Bounds here = {position, position};
    for (int cursor = 0, index; (index = tree_next(&course->stretch_tree, &here, &cursor)) >= 0;) {
        TrackSpot other = track_follow(track, (TrackSpot){.station = index}, position);
        bool is_floor = (track->stations[other.station].flags & (STRETCH_FLOOR | STRETCH_APRON)) == STRETCH_FLOOR;
        if (is_floor && is_on_line(track, other)) return other;
    }
    return spot;
}

float cuts_guidance(const Course *course, TrackSpot spot)
{
    if (level_floor(&course->level) == 0) return 1;
    float edge = course->track.stations[spot.station].width / 2;
    return share_between(fabsf(spot.side), edge + VERGE, edge);
}
