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
    if (!(from->flags & STRETCH_SHAPED)) return blend;
    blend.profile.cup = lerp(from->profile.cup, to->profile.cup, share);
    blend.profile.split = lerp(from->profile.split, to->profile.split, share);
    blend.profile.lift = lerp(from->profile.lift, to->profile.lift, share);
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

static const float LEAST_CUP = 2e-4f; // 1/m: any less is flat, and would lose its precision

Vec3 station_shaped_point(const Station *station, float side, float height)
{
    const Profile *profile = &station->profile;
    float across = side + (side == 0 ? 0 : copysignf(profile->split, side));
    float up = height + (side * profile->fast > 0 ? profile->lift : 0);
    if (profile->cup > LEAST_CUP) {
        float angle = side * profile->cup, half = sine(angle / 2);
        across = (1 / profile->cup - height) * sine(angle);
        up = height * cosine(angle) + 2 * half * half / profile->cup;
    }
    return vec_along(vec_along(station->position, station->right, across), station->up, up);
}

/// The opposite, for a spot that has been measured as if the deck were flat.
static TrackSpot unshape(const Profile *profile, TrackSpot spot)
{
    if (profile->cup > LEAST_CUP) {
        float x = spot.side * profile->cup, y = 1 - spot.height * profile->cup;
        spot.side = arctangent(x, y) / profile->cup;
        spot.height = (1 - sqrtf(x * x + y * y)) / profile->cup;
        return spot;
    }
    spot.height -= spot.side * profile->fast > 0 ? profile->lift : 0;
    spot.side = copysignf(greater(fabsf(spot.side) - profile->split, 1e-3f), spot.side);
    return spot;
}

Station track_frame_at(const Track *track, TrackSpot spot)
{
    const float stride = 1.25f; // m
    Station frame = track_sample_spot(track, spot);
    if (!(frame.flags & STRETCH_SHAPED) || (frame.flags & STRETCH_SHEER)) return frame;
    Station behind = track_sample(track, spot.distance - stride), ahead = track_sample(track, spot.distance + stride);
    float angle = spot.side * frame.profile.cup;
    Vec3 right = vec_along(vec_scale(frame.right, cosine(angle)), frame.up, sine(angle));
    // On a twisting deck a body's middle has a path of its own, and would drift across if it followed its wheels'.
    float height = frame.flags & STRETCH_ROLLED ? clamp(spot.height, 0, 1.5f) : 0;
    Vec3 along = vec_sub(station_point(&ahead, spot.side, height), station_point(&behind, spot.side, height));
    frame.forward = vec_unit(along, frame.forward);
    frame.up = vec_unit(vec_cross(right, frame.forward), frame.up);
    frame.right = vec_cross(frame.forward, frame.up);
    return frame;
}

/// How far a point lies past a station's cross-section. Outside loops the section is taken as vertical, so that a
/// rider high above a ramp or a dip is still over the right part of it.
static float past(const Station *station, Vec3 point)
{
    Vec3 normal = station->flags & (STRETCH_LOOP | STRETCH_CLINGS) ? vec_cross(station->up, station->right)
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
    TrackSpot spot = {index, here.distance, vec_dot(offset, here.right), vec_dot(offset, here.up)};
    return here.flags & (STRETCH_CUPPED | STRETCH_FORK) ? unshape(&here.profile, spot) : spot;
}
