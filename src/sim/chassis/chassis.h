#pragma once

// A rigid body on four sprung ray wheels: all of a car or a kart but how its tyres and engine push it along.
// Its origin is its centre of mass.

#include "sim/chassis/forces.h"

/// A Mover's `place`.
void chassis_place(Vehicle *vehicle, const Course *course, ChassisState *state, const ChassisSpec *spec);

/// Moves it one tick, in substeps short enough that it can pass through nothing.
void chassis_step(Chassis *chassis);

/// A wheel's centre in the body's frame, when the body stands at rest.
Vec3 chassis_resting_hub(const ChassisSpec *spec, int wheel);

/// The grip of the wheels' ground, on average, with their wear.
Grip chassis_grip(const ChassisState *state, const ChassisSpec *spec);
