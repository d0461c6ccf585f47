#pragma once

// The bodies of the cars and karts other than the standard ones. Each is shaped in the same frame as its kind's
// standard body, round the same wheels, seat and exhausts.

#include "content/vehicles/vehicle_spec.h"
#include "render/models/model.h"

/// Fills in the bodies of one kind, and leaves the other shapes' empty.
void vehicle_body_shape(Shaper *shaper, VehicleKind kind, Model bodies[SHAPE_COUNT]);
