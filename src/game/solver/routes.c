#include "game/solver/routes.h"

#include "sim/things/areas.h"

static const float CORRIDOR = 16;     // m to each side of a route, within which a rider makes for it
static const float LOOK_AHEAD = 0.6f; // s
static const float STEERING_GAIN = 9; // for each radian off course
static const float MERIT = 4;         // m of ground for each metre nearer to a route

/// The route that the player has come to, or NULL. `at` is their place in its frame.
static const Placed *route_here(Routes routes, const World *world, const Course *course, Vec3 *at)
{
    const Motion *motion = &world->player.motion;
    if (routes == ROUTES_NONE) return NULL;
    for (const Placed *placed = course->items; placed < course->items + course->item_count; placed++) {
        if (placed->kind != &item_route) continue;
        const Route *route = placed->item->values;
        *at = quat_unrotate(placed->rotation, vec_sub(motion->position, placed->position));
        bool is_wanted = (route->to == ROUTE_TO_CARROT) == (routes == ROUTES_CARROT);
        if (is_wanted && at->x >= 0 && at->x <= route->length && fabsf(at->z) <= CORRIDOR) return placed;
    }
    return NULL;
}

Input steer_along(Quat way, Vec3 at, const Motion *motion)
{
    Vec3 travel = quat_unrotate(way, motion->velocity);
    float off = arctangent(-at.z, greater(LOOK_AHEAD * travel.x, 8)) - arctangent(travel.z, travel.x);
    return input_make(1, 0, STEERING_GAIN * off, 0);
}

Input routes_follow(Routes routes, const World *world, const Course *course, Input input)
{
    const Motion *motion = &world->player.motion;
    Vec3 at;
    const Placed *route = route_here(routes, world, course, &at);
    if (!route || motion->kind == VEHICLE_RUNNER) return input;
    Input steered = steer_along(route->rotation, at, motion);
    if (motion->grounded) return steered;
    // In the air, the steering at a key's press picks the trick.
    Input last = world->player.last_input;
    if (!(input.buttons & ~last.buttons) && input.brake <= last.brake) input.steer = steered.steer;
    return input;
}

/// A runner has no lane to find, but a height: on the route it gains by nearing the carrot, and most by having it.
static float standing_on_foot(const Placed *route, const World *world, const Course *course)
{
    float distance = world->player.spot.distance;
    for (int i = 0; i < course->item_count; i++) {
        const Placed *carrot = &course->items[i];
        if (carrot->kind != &item_carrot) continue;
        if (world->item_states[i] == ITEM_TAKEN) return distance + 2 * MERIT * CORRIDOR;
        float away = vec_distance(carrot->position, world->player.motion.position);
        if (route) return carrot->distance + MERIT * (CORRIDOR - away);
    }
    return distance;
}

Standing routes_standing(Routes routes, const World *world, const Course *course)
{
    const Vehicle *player = &world->player;
    Vec3 at;
    const Placed *route = route_here(routes, world, course, &at);
    Standing plain = {player->spot.distance, course->track.stations[player->spot.station].forward};
    bool on_foot = player->motion.kind == VEHICLE_RUNNER;
    if (on_foot && routes == ROUTES_CARROT) plain.distance = standing_on_foot(route, world, course);
    if (on_foot || !route) return plain;
    return (Standing){route->distance + at.x + MERIT * (CORRIDOR - fabsf(at.z)), quat_rotate(route->rotation, AXIS_X)};
}

bool routes_missed_carrot(const World *world, const Course *course)
{
    const float past = 5; // m
    float distance = world->phase == PHASE_FINISHED ? INFINITY : world->player.spot.distance - past;
    for (int i = 0; i < course->item_count; i++) {
        const Placed *placed = &course->items[i];
        if (placed->kind == &item_carrot && placed->distance < distance && world->item_states[i] != ITEM_TAKEN)
            return true;
    }
    return false;
}
