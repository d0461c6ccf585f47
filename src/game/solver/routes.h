#pragma once

// Following a level's routes, which lead where no pilot would go: over its cuts, and to its carrot.

#include "sim/world.h"

typedef enum { ROUTES_NONE, ROUTES_CUTS, ROUTES_CARROT } Routes;

/// The pilot's input, steered onto the route that the player has come to, if there is one of the kind that is wanted.
Input routes_follow(Routes routes, const World *world, const Course *course, Input input);

typedef struct {
    float distance; // m
    Vec3 forward;
} Standing;

/// How far on the player is, and which way is on. A route is judged along itself, and is favoured over the main line,
/// since a cut may lose ground before it gains any.
Standing routes_standing(Routes routes, const World *world, const Course *course);

/// Whether the player has passed a carrot and left it.
bool routes_missed_carrot(const World *world, const Course *course);

/// Full throttle, and the steering that makes for a straight line along `way`. `at` is the rider's place in its frame.
Input steer_along(Quat way, Vec3 at, const Motion *motion);
