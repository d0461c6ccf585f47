#include "sim/cling.h"

#include "sim/input.h"

static const float REACH = 3; // m above the deck
/// A sheer deck is jumped onto, so it leaves the flight alone until the wheels are almost down.
static const float SHEER_REACH = 1.3f;
static const float SINKING = 2.5f; // m/s down a pipe's wall, where it is sheer
static const float GUIDANCE = 5;   // 1/s at which a rolled deck turns a vehicle along itself
static const float LIP = 1.3f;     // m from a pipe's edge, which turns a rider back
/// A lane is held outright once no more than this share of the speed is across the deck, and at a crawl.
static const float HELD_DRIFT = 0.012f;
static const float CRAWL = 4; // m/s

bool cling_holds(const Course *course, const Motion *motion, TrackSpot spot)
{
    const Station *station = &course->track.stations[spot.station];
    float reach = station->flags & STRETCH_SHEER ? SHEER_REACH : REACH;
    return (station->flags & STRETCH_CLINGS) && motion->kind != VEHICLE_RUNNER && motion->stance != STANCE_CRASHED &&
           spot.height < reach && spot.height > -DECK_THICKNESS && fabsf(spot.side) < station->width / 2 + 1;
}

bool cling_takes_bends(const Course *course, const Station *station)
{
    return (station->flags & (course->rules->decks_keep_lanes ? STRETCH_CLINGS : STRETCH_ROLLED)) != 0;
}

static void move_across(const Station *here, Motion *motion, TrackSpot *spot, float side)
{
    Vec3 shift = vec_sub(station_point(here, side, spot->height), station_point(here, spot->side, spot->height));
    motion->position = vec_add(motion->position, shift);
    spot->side = side;
}

/// Takes back what a vehicle that is heading along the deck has drifted across it since `before`.
static void hold_lane(const Course *course, Motion *motion, TrackSpot *spot, TrackSpot before)
{
    // Its velocity has not been carried round yet, so it is measured where the step began.
    Station here = track_sample_spot(&course->track, *spot), frame = track_frame_at(&course->track, before);
    float speed = greater(vec_length(motion->velocity), CRAWL);
    float across = fabsf(vec_dot(motion->velocity, frame.right)) / speed;
    float firmness = greater(share_between(across, 2 * HELD_DRIFT, HELD_DRIFT), share_between(speed, 2 * CRAWL, CRAWL));
    move_across(&here, motion, spot, lerp(spot->side, before.side, firmness));
}

/// A rider sinks toward the bottom of a pipe that does not keep their lane, and is funnelled down as any opens out.
static void settle(const Course *course, Motion *motion, TrackSpot *spot)
{
    Station here = track_sample_spot(&course->track, *spot);
    float side = spot->side;
    if (!course->rules->decks_keep_lanes) side -= SINKING * sine(side * here.profile.cup) * TICK_SECONDS;
    float room = greater(here.width / 2 - LIP, 0);
    bool is_closed = here.width * here.profile.cup > TAU - 0.01f;
    if (!is_closed && fabsf(side) > room) side = approach(side, copysignf(room, side), 0.8f);
    move_across(&here, motion, spot, side);
}

/// A deck that twists under a fast vehicle would flick it off. Only a kart's hop may lift it.
static void hold_down(const Course *course, Motion *motion, Vec3 up)
{
    float most = motion->kind == VEHICLE_KART ? course->vehicles[VEHICLE_KART].kart.hop_speed : 0;
    float excess = vec_dot(motion->velocity, up) - most;
    if (excess > 0) motion->velocity = vec_along(motion->velocity, up, -excess);
}

/// A deck that has kept a vehicle's lane lets it go pointing along the road that follows.
static void send_off(const Course *course, Motion *motion, TrackSpot spot)
{
    const float widest = 8 * DEGREES;
    Station road = track_frame_at(&course->track, spot);
    float travel = vec_angle_about(motion->velocity, road.forward, road.up);
    float nose = vec_angle_about(motion_forward(motion), road.forward, road.up);
    if (fabsf(travel) > widest || fabsf(nose) > widest) return;
    motion->velocity = quat_rotate(quat_about(road.up, travel), motion->velocity);
    motion->rotation = quat_unit(quat_mul(quat_about(road.up, nose), motion->rotation));
    motion->spin = vec_flatten(motion->spin, road.up);
}

void cling_step(const Course *course, Motion *motion, TrackSpot *spot, TrackSpot before, float steer)
{
    bool is_guided = steer == 0 && course->rules->decks_keep_lanes;
    if (!cling_holds(course, motion, *spot)) {
        if (is_guided && cling_holds(course, motion, before)) send_off(course, motion, *spot);
        return;
    }
    // The roll at the edge of a sheer deck is no turn to be carried round.
    if (course->track.stations[spot->station].flags & ~course->track.stations[before.station].flags & STRETCH_SHEER)
        return;
    if (is_guided) hold_lane(course, motion, spot, before);
    if (course->track.stations[spot->station].flags & STRETCH_CUPPED) settle(course, motion, spot);
    Station was = track_frame_at(&course->track, before), now = track_frame_at(&course->track, *spot);
    Vec3 ahead =
        cling_takes_bends(course, &now) ? now.forward : vec_unit(vec_flatten(was.forward, now.up), now.forward);
    Quat turn = quat_mul(quat_facing(ahead, now.up), quat_inverse(station_rotation(&was)));
    if ((now.flags & STRETCH_ROLLED) || is_guided) {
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
    if (course->rules->decks_keep_lanes && (now.flags & STRETCH_ROLLED) && motion->grounded)
        hold_down(course, motion, now.up);
}
