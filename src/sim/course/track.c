#include "sim/course/track.h"

int track_station_at(const Track *track, float distance)
{
    int low = 0;
    int high = track->station_count - 2;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (track->stations[middle].distance <= distance)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static Station blend_stations(const Station *from, float share)
{
    const Station *to = from + 1;
    Station blend = *from;
    blend.position = vec_lerp(from->position, to->position, share);
    blend.forward = vec_unit(vec_lerp(from->forward, to->forward, share), from->forward);
    blend.up = vec_unit(vec_lerp(from->up, to->up, share), from->up);
    blend.right = vec_unit(vec_lerp(from->right, to->right, share), from->right);
    blend.distance = lerp(from->distance, to->distance, share);
    blend.width = lerp(from->width, to->width, share);
    blend.fall_height = lerp(from->fall_height, to->fall_height, share);
    return blend;
}

Station track_sample_spot(const Track *track, TrackSpot spot)
{
    const Station *from = &track->stations[spot.station];
    bool joint = from[1].distance <= from->distance;
    return blend_stations(from, joint ? 0 : share_between(spot.distance, from->distance, from[1].distance));
}

Station track_sample(const Track *track, float distance)
{
    return track_sample_spot(track, (TrackSpot){.station = track_station_at(track, distance), .distance = distance});
}

/// How far a point lies past a station's cross-section. Outside loops the section is taken as vertical, so that a
/// rider high above a ramp or a dip is still over the right part of it.
static float past(const Station *station, Vec3 point)
{
    Vec3 normal = station->flags & STRETCH_LOOP ? vec_cross(station->up, station->right)
                                                : vec(station->forward.x, 0, station->forward.z);
    return vec_dot(vec_sub(point, station->position), vec_unit(normal, station->forward));
}

TrackSpot track_follow(const Track *track, TrackSpot last, Vec3 position)
{
    // At the very centre of a loop or a tight curve every section is passed at once; this bounds the walk there.
    enum { MOST_STEPS = 64 };
    int index = last.station;
    int furthest = min_int(index + MOST_STEPS, track->station_count - 2);
    int earliest = max_int(index - MOST_STEPS, 0);
    while (index < furthest && past(&track->stations[index + 1], position) >= 0) index++;
    while (index > earliest && past(&track->stations[index], position) < 0) index--;

    const Station *from = &track->stations[index];
    float behind = past(from, position);
    float span = behind - past(from + 1, position);
    Station here = blend_stations(from, span > 1e-5f ? clamp(behind / span, 0, 1) : 0);
    Vec3 offset = vec_sub(position, here.position);
    return (TrackSpot){index, here.distance, vec_dot(offset, here.right), vec_dot(offset, here.up)};
}
