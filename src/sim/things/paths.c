#include "sim/things/paths.h"

static const float SHORTEST_LEG = 0.5f; // m of progress

void path_add(Arena *arena, WaypointPath *path, Waypoint waypoint)
{
    Waypoint *place = ARENA_PUSH(arena, path->waypoints, path->count);
    for (; place > path->waypoints && place[-1].progress > waypoint.progress; place--) place[0] = place[-1];
    *place = waypoint;
}

/// The harmonic mean of the slopes on each side of a point, or 0 at a turn, keeps a cubic between its ends.
static float slope_between(float before, float after)
{
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

/// A cubic from the second of four values to the third. `legs` are the three spans between them.
static float blend(const float values[4], const float legs[3], float share)
{
    float slopes[3];
    for (int i = 0; i < 3; i++) slopes[i] = (values[i + 1] - values[i]) / legs[i];
    float bend = (1 - share) * slope_between(slopes[0], slopes[1]) - share * slope_between(slopes[1], slopes[2]);
    return values[1] + (values[2] - values[1]) * ease(share) + bend * share * (1 - share) * legs[1];
}

/// The last waypoint that has been reached, or else the first.
static int last_reached(const WaypointPath *path, float progress)
{
    int low = 0;
    for (int high = path->count; high - low > 1;) {
        int middle = (low + high) / 2;
        *(path->waypoints[middle].progress <= progress ? &low : &high) = middle;
    }
    return low;
}

Waypoint path_at(const WaypointPath *path, float progress)
{
    assert(path->count > 0);
    int from = last_reached(path, progress);
    Waypoint near[4];
    float legs[3];
    for (int i = 0; i < 4; i++) {
        near[i] = path->waypoints[clamp_int(from + i - 1, 0, path->count - 1)];
        if (i == 0) continue;
        legs[i - 1] = greater(near[i].progress - near[i - 1].progress, SHORTEST_LEG);
        // A quaternion and its negative are the same turn, and the nearer of them gives the short way round.
        float likeness = 0;
        for (int part = 0; part < 4; part++) likeness += near[i].rotation.raw[part] * near[i - 1].rotation.raw[part];
        for (int part = 0; part < 4 && likeness < 0; part++) near[i].rotation.raw[part] *= -1;
    }
    float share = clamp((progress - near[1].progress) / legs[1], 0, 1), values[4];
    Waypoint here = {.progress = progress};
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i < 4; i++) values[i] = near[i].position.raw[axis];
        here.position.raw[axis] = blend(values, legs, share);
    }
    for (int part = 0; part < 4; part++) {
        for (int i = 0; i < 4; i++) values[i] = near[i].rotation.raw[part];
        here.rotation.raw[part] = blend(values, legs, share);
    }
    here.rotation = quat_unit(here.rotation);
    return here;
}

Bounds path_room(const WaypointPath *path, float reach)
{
    Bounds room = bounds_around(path->waypoints[0].position, reach);
    for (int i = 1; i < path->count; i++) room = bounds_join(room, bounds_around(path->waypoints[i].position, reach));
    return room;
}
