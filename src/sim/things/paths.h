#pragma once

// A path is a list of waypoints, through which a structure moves in step with the rider's progress.

#include "base/arena.h"
#include "physics/shapes.h"

/// Levels number their paths from 1.
enum { MAX_PATHS = 15 };

typedef struct {
    float progress; // m along the track that the rider has come, when a structure stands here
    Vec3 position;
    Quat rotation;
} Waypoint;

typedef struct {
    Waypoint *waypoints; // by progress
    int count;
    bool is_followed; // by a structure
} WaypointPath;

void path_add(Arena *arena, WaypointPath *path, Waypoint waypoint);

/// Where a path with at least one waypoint has got to. It is smooth, never overshoots, and rests at both ends.
Waypoint path_at(const WaypointPath *path, float progress);

/// All the room that is ever taken by something which reaches this many metres from the path.
Bounds path_room(const WaypointPath *path, float reach);
