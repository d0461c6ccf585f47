#include "sim/cling.h"

#include "sim/input.h"

static const float REACH = 3;      // m above the deck
static const float SINKING = 2.5f; // m/s down a pipe's wall, where it is sheer
static const float GUIDANCE = 5;   // 1/s at which a rolled deck turns a vehicle along itself
static const float LIP = 1.3f;     // m from a pipe's edge, which turns a rider back

bool cling_holds(const Course *course, const Motion *motion, TrackSpot spot)
{
    const Station *station = &course->track.stations[spot.station];
    return (station->flags & STRETCH_CLINGS) && motion->kind != VEHICLE_RUNNER && motion->stance != STANCE_CRASHED &&
           spot.height < REACH && spot.height > -DECK_THICKNESS && fabsf(spot.side) < station->width / 2 + 1;
}

/// A rider sinks toward the bottom of a pipe, and is funnelled down as it opens out.
static void settle(const Course *course, Motion *motion, TrackSpot *spot)
{
    Station here = track_sample_spot(&course->track, *spot);
    float side = spot->side - SINKING * sine(spot->side * here.profile.cup) * TICK_SECONDS;
    float room = greater(here.width / 2 - LIP, 0);
    bool is_closed = here.width * here.profile.cup > TAU - 0.01f;
    if (!is_closed && fabsf(side) > room) side = approach(side, copysignf(room, side), 0.8f);
    Vec3 shift = vec_sub(station_point(&here, side, spot->height), station_point(&here, spot->side, spot->height));
    motion->position = vec_add(motion->position, shift);
    spot->side = side;
}

void cling_step(const Course *course, Motion *motion, TrackSpot *spot, TrackSpot before)
{
    if (!cling_holds(course, motion, *spot)) return;
    if (course->track.stations[spot->station].flags & STRETCH_CUPPED) settle(course, motion, spot);
    Station was = track_frame_at(&course->track, before), now = track_frame_at(&course->track, *spot);
    // A rolled deck takes its own bends. In a pipe they are the rider's, who otherwise climbs the outside wall.
    Vec3 ahead = now.flags & STRETCH_ROLLED ? now.forward : vec_unit(vec_flatten(was.forward, now.up), now.forward);
    Quat turn = quat_mul(quat_facing(ahead, now.up), quat_inverse(station_rotation(&was)));
    if (now.flags & STRETCH_ROLLED) {
        float astray = vec_angle_about(quat_rotate(turn, motion->velocity), now.forward, now.up);
        float strength = share_between(fabsf(astray), 60 * DEGREES, 40 * DEGREES) *
                         share_between(vec_length(motion->velocity), 2, 6);
        turn = quat_mul(quat_about(now.up, astray * strength * GUIDANCE * TICK_SECONDS), turn);
    }
    motion->rotation = quat_unit(quat_mul(turn, motion->rotation));
    motion->ground_normal = quat_rotate(turn, motion->ground_normal);
    motion->spin = quat_rotate(turn, motion->spin);
    Vec3 pull = vec_flatten(vec_sub(AXIS_Y, now.up), now.forward);
    motion->velocity = vec_along(quat_rotate(turn, motion->velocity), pull, GRAVITY * TICK_SECONDS);
}
