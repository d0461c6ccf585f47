#include "sim/bots/line.h"

#include "sim/cling.h"

static const float EDGE_MARGIN = 1.1f; // m
static const float WIDEST_LANES = 12;  // m either side, however wide the track
static const float PREVIEW = 0.14f;    // s: about how long steering takes to act

float line_lane_side(const Station *station, float lane)
{
    return lane * clamp(station->width / 2 - EDGE_MARGIN, 0, WIDEST_LANES);
}

float line_lane_of(const Placed *placed)
{
    return clamp(placed->item->side / greater(line_lane_side(&placed->station, 1), 0.1f), -1, 1);
}

float line_branch_side(const Course *course, const Vehicle *vehicle, float side)
{
    const Track *track = &course->track;
    const Station *station = &track->stations[vehicle->spot.station];
    bool is_parted = station->profile.split > 0.2f;
    if (!(station->flags & STRETCH_FORK)) {
        station = &track->stations[track_station_at(track, vehicle->spot.distance +
                                                               0.6f * vec_length(vehicle->motion.velocity))];
        if (!(station->flags & STRETCH_FORK)) return side;
    }
    float hand = is_parted         ? copysignf(1, vehicle->spot.side)
                 : fabsf(side) > 1 ? copysignf(1, side)
                                   : -station->profile.fast;
    float middle = station->width / 4, room = greater(middle - 2 * EDGE_MARGIN, 0);
    return hand * clamp(hand * side, middle - room, middle + room);
}

/// In rad/s to the right, for a deck whose bends are not the centre line's.
static float shaped_bend(const Course *course, const Vehicle *vehicle, const Station *here, float speed)
{
    const Track *track = &course->track;
    if (cling_takes_bends(course, here)) return 0;
    TrackSpot spot = vehicle->spot;
    spot.distance += 2 * PREVIEW * speed;
    spot.station = track_station_at(track, spot.distance);
    return -vec_angle_about(here->forward, track_frame_at(track, spot).forward, here->up) / (2 * PREVIEW);
}

float line_turn_rate(const Course *course, const Vehicle *vehicle, float side, float response)
{
    const Motion *motion = &vehicle->motion;
    Station here = track_frame_at(&course->track, vehicle->spot);
    side = line_branch_side(course, vehicle, side);
    float speed = vec_length(motion->velocity);
    Vec3 travel = vec_along(motion->velocity, motion_forward(motion), 3);
    float heading = -vec_angle_about(here.forward, travel, here.up);

    const Station *ahead = &course->track.stations[track_station_at(&course->track, here.distance + speed * PREVIEW)];
    float bend = speed * ahead->curvature / greater(1 - ahead->curvature * vehicle->spot.side, 0.3f);
    if (here.flags & STRETCH_SHAPED) bend = shaped_bend(course, vehicle, &here, speed);
    // Crossing at this angle closes the gap in 1.5 / response seconds; the heading is chased three times as fast.
    float wanted = clamp((side - vehicle->spot.side) * response / 1.5f / greater(speed, 6), -0.35f, 0.35f);
    return bend + 2 * response * wrap_angle(wanted - heading);
}

float line_braking(const Course *course, const Grip *grip, float braking)
{
    return lesser(braking * grip->friction, 0.85f * course_braking(course, grip, INFINITY));
}

float line_speed_limit(const Course *course, const Vehicle *vehicle, float cornering, float braking)
{
    const Track *track = &course->track;
    float speed = vec_length(vehicle->motion.velocity) + 3;
    float shed = 0; // m²/s² of squared speed that the brakes can take off between here and there
    float least = INFINITY;
    float from = vehicle->spot.distance;
    for (int i = vehicle->spot.station; i + 1 < track->station_count && shed < speed * speed; i++) {
        // Grip and curvature change only from piece to piece, so each is taken in one stride.
        const Station *station = &track->stations[i];
        while (i + 2 < track->station_count && track->stations[i + 1].piece == station->piece) i++;
        const Terrain *terrain = course->library->terrains[course->surfaces[station->piece].terrain];
        Grip grip = surface_grip(course, station->piece, terrain);
        if (station->curvature != 0) least = lesser(least, cornering * grip.lateral / fabsf(station->curvature) + shed);
        float to = track->stations[i].distance;
        if (station->flags & STRETCH_FLOOR) shed += 2 * line_braking(course, &grip, braking) * greater(to - from, 0);
        from = to;
    }
    return sqrtf(least);
}
