#include "sim/race/racecraft.h"

#include "sim/bots/danger.h"
#include "sim/bots/line.h"
#include "sim/machines/twister.h"

static const float LOOK_STEP = 3;        // m between the places ahead that are weighed
static const float BRAKING_LEAD = 0.25f; // s by which it is slow enough before a curve
static const float PASSING_GAP = 0.9f;   // m between two that are side by side
static const float PASSING_TIME = 1.6f;  // s before reaching someone that it pulls out
static const float LINED_UP = 3;         // m
static const float CRAWL = 5;            // m/s at which it turns round, or nudges past someone

Grip racecraft_grip(const Course *course, const Station *station, float side)
{
    return surface_grip(course, station->piece, surface_terrain_at(course, station->piece, station->distance, side));
}

float racecraft_curvature(const Course *course, const Vehicle *vehicle, float from, float to)
{
    const Track *track = &course->track;
    float start = vehicle->spot.distance + from;
    float end = vehicle->spot.distance + to;
    float turn = 0;
    for (int i = vehicle->spot.station; i + 1 < track->station_count && track->stations[i].distance < end; i++) {
        const Station *station = &track->stations[i];
        float length = lesser(station[1].distance, end) - greater(station->distance, start);
        if (length > 0 && !(station->flags & STRETCH_LOOP)) turn += station->curvature * length;
    }
    return turn / greater(to - from, 0.1f);
}

/// The square of the speed at which a station's curve can be taken.
static float curve_speed_squared(const Station *station, const Grip *grip, float side, Abilities abilities)
{
    float radius = fabsf(1 / station->curvature - side);
    // A bank leans the track's right-hand side down in a right turn, and lends some of gravity to it.
    float bank = -station->right.y * copysignf(GRAVITY, station->curvature);
    float by_grip = greater(abilities.cornering * grip->lateral + 0.8f * bank, 0.5f) * radius;
    float by_steering = abilities.turn_rate * radius;
    return lesser(by_grip, by_steering * by_steering);
}

/// The curvature that a fork's branches have of their own.
static float branch_swerve(const Station *station)
{
    float step = greater(station[1].distance - station->distance, 1);
    return fabsf(station[1].profile.split - 2 * station->profile.split + station[-1].profile.split) / (step * step);
}

static float speed_limit(const Course *course, const Vehicle *vehicle, float side, Abilities abilities)
{
    const Track *track = &course->track;
    float speed = vec_length(vehicle->motion.velocity);
    float limit = abilities.top_speed * abilities.top_speed;
    float enough = (speed + 3) * (speed + 3);
    float shed = 0; // how much of its speed's square it can have lost by then
    float reached = vehicle->spot.distance + BRAKING_LEAD * speed;
    float next = -INFINITY;
    float braking = 0;
    for (int i = vehicle->spot.station; i < track->station_count && shed < enough; i++) {
        const Station *station = &track->stations[i];
        if (station->distance < next) continue;
        next = station->distance + LOOK_STEP;
        shed += 2 * braking * greater(station->distance - reached, 0);
        reached = greater(reached, station->distance);
        braking = 0;
        if (!(station->flags & STRETCH_FLOOR) || (station->flags & STRETCH_LOOP)) continue;
        Grip grip = racecraft_grip(course, station, side);
        braking = greater(line_braking(course, &grip, abilities.braking) + GRAVITY * station->forward.y, 0);
        Station bend = *station;
        if (station->flags & STRETCH_FORK)
            bend.curvature = copysignf(fabsf(bend.curvature) + branch_swerve(station), bend.curvature);
        if (fabsf(bend.curvature) < 1e-4f) continue;
        limit = lesser(limit, curve_speed_squared(&bend, &grip, side, abilities) + shed);
        braking *= 0.6f; // the rest of the grip is turning it
    }
    return sqrtf(limit);
}

/// Bends the aim round one other vehicle, if it is alongside or is being caught.
static void give_room(Aim *aim, const Vehicle *vehicle, const Vehicle *other, const ChassisSpec *spec,
                      const Station *station)
{
    float length = spec->wheelbase + 3 * spec->wheel_radius;
    float width = spec->track_width + PASSING_GAP;
    float gap = other->spot.distance - vehicle->spot.distance - length;
    float other_speed = vec_dot(other->motion.velocity, station->forward);
    float closing = vec_dot(vehicle->motion.velocity, station->forward) - other_speed;
    if (gap < -2 * length || gap > length + PASSING_TIME * greater(closing, 0)) return;

    float edge = line_lane_side(station, 1);
    float offset = vehicle->spot.side - other->spot.side;
    float way = copysignf(1, offset);
    if (gap > 0 && fabsf(other->spot.side + way * width) > edge) way = -copysignf(1, other->spot.side);
    float clear = clamp(other->spot.side + way * width, -edge, edge);
    if ((aim->side - clear) * way < 0) aim->side = clear;
    if (gap > 0 && fabsf(offset) < spec->track_width)
        aim->speed = lesser(aim->speed, greater(other_speed + 1.5f + 1.2f * gap, CRAWL));
}

Aim racecraft_aim(const World *world, const Course *course, const Vehicle *vehicle, const Plan *plan,
                  Abilities abilities)
{
    const Station *station = &course->track.stations[vehicle->spot.station];
    Aim aim = {.side = line_lane_side(station, plan->lane), .speed = abilities.top_speed};
    const ChassisSpec *spec = vehicle_chassis_spec(vehicle, course);
    const Race *race = &world->race;
    bool is_rival = false;
    bool is_above_deck = danger_is_below(course, vehicle);
    for (int i = 0; i < race->rival_count; i++) {
        if (vehicle == &race->rivals[i])
            is_rival = true;
        else if (is_above_deck == danger_is_below(course, &race->rivals[i]))
            give_room(&aim, vehicle, &race->rivals[i], spec, station);
    }
    if (is_rival && world->phase != PHASE_CRASHED) give_room(&aim, vehicle, &world->player, spec, station);
    // Whoever is lined up for a twister does not give that up to pass.
    float lure, own = line_lane_side(station, plan->lane);
    if (twister_ahead(world, course, vehicle, &lure) && fabsf(line_lane_side(station, lure) - own) < LINED_UP)
        aim.side = clamp(aim.side, own - PASSING_GAP, own + PASSING_GAP);
    if (station->flags & STRETCH_LOOP) return (Aim){vehicle->spot.side / 2, abilities.top_speed};
    aim.speed = lesser(aim.speed, plan->pace * speed_limit(course, vehicle, aim.side, abilities));
    return aim;
}

bool racecraft_recover(const Course *course, const Vehicle *vehicle, bool reversing, Input *input)
{
    const Station station = track_frame_at(&course->track, vehicle->spot);
    const Motion *motion = &vehicle->motion;
    Vec3 forward = motion_forward(motion);
    float speed = vec_dot(motion->velocity, forward);
    float astray = arctangent(vec_dot(forward, station.right), vec_dot(forward, station.forward)); // to the right
    bool blocked = vehicle_chassis(vehicle)->blocked_ticks > 0;
    if (!motion->grounded || (fabsf(astray) < (reversing ? 30 : 70) * DEGREES && !blocked)) return false;

    if (vec_length(motion->velocity) > CRAWL) {
        *input = input_make(speed < 0, speed >= 0, 0, 0);
        return true;
    }
    // Nearly backward, either way round will do, so it turns toward the middle.
    bool by_edge = fabsf(astray) > 150 * DEGREES && fabsf(vehicle->spot.side) > station.width / 4;
    float turn = copysignf(1, by_edge ? vehicle->spot.side : -astray);
    if (blocked && fabsf(astray) < 30 * DEGREES) turn = -copysignf(1, vehicle->spot.side);
    float across = vec_dot(forward, station.right);
    float reach = vehicle_chassis_spec(vehicle, course)->wheelbase / 2 + 1;
    float room_ahead = station.width / 2 - copysignf(1, across) * vehicle->spot.side - reach * fabsf(across);
    float room_behind = station.width / 2 + copysignf(1, across) * vehicle->spot.side - reach * fabsf(across);
    float stopping = 0.6f + 0.25f * fabsf(speed * across) * fabsf(speed);
    bool back = reversing ? room_behind > stopping : blocked || (room_ahead < stopping && room_ahead < room_behind);
    bool rolling_wrong_way = back ? speed > 0.5f : speed < -0.5f;
    float pedal = rolling_wrong_way || fabsf(speed) < CRAWL * 0.7f ? 1 : 0;
    *input = input_make(back ? 0 : pedal, back ? pedal : 0, speed < 0 ? -turn : turn, 0);
    return true;
}
