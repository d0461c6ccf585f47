#pragma once

// The parts of each bike. They share a wheelbase, a seat height and a frame, which has its origin on the ground, midway
// between the wheels.

#include "content/vehicles/vehicle_spec.h"
#include "render/models/model.h"

#define BIKE_HALF_WHEELBASE 0.72f
#define BIKE_WHEEL_RADIUS 0.35f
#define BIKE_HEAD vec(0.42f, 1.04f, 0)   // the top of the forks
#define BIKE_PIVOT vec(-0.14f, 0.46f, 0) // of the swing arm

enum { BIKE_SHAPES = SHAPE_NEON + 1 };

/// One shape of bike. Its points are on the right, and mirrored on the left.
typedef struct {
    Model body, bars; // in the bike's frame
    Model wheel;      // about its hub
    float tyre;       // how much wider than the model the rear wheel is
    Vec3 grip, peg, pipe;
    float crouch; // radians that its rider leans further forward than on the standard bike
} BikeBuild;

typedef struct {
    BikeBuild builds[BIKE_SHAPES]; // by VehicleShape
    Model forks, swing_arm;        // from a hub, along x toward what holds them
    Model flame;                   // from a pipe, backward
} BikeModels;

BikeModels bike_models_shape(Shaper *shaper);
