#pragma once

// The parts of a dirt bike. Its frame has its origin on the ground, midway between the wheels.

#include "render/model.h"

#define BIKE_HALF_WHEELBASE 0.72f
#define BIKE_WHEEL_RADIUS 0.35f
#define BIKE_HEAD vec(0.42f, 1.04f, 0)   // the top of the forks
#define BIKE_PIVOT vec(-0.14f, 0.46f, 0) // of the swing arm
// On the right, and mirrored on the left.
#define BIKE_GRIP vec(0.33f, 1.2f, 0.37f)
#define BIKE_PEG vec(-0.14f, 0.38f, 0.24f)
#define BIKE_PIPE vec(-0.98f, 0.83f, 0.17f)

typedef struct {
    Model body, bars;       // in the bike's frame
    Model wheel;            // about its hub
    Model forks, swing_arm; // from a hub, along x toward what holds them
    Model flame;            // from a pipe, backward
} BikeModels;

BikeModels bike_models_shape(Shaper *shaper);
