#pragma once

#include "sim/chassis/forces.h"

/// How far the springs are squeezed by the body's own weight, in metres.
float suspension_sag(const ChassisSpec *spec);

/// How far below the body's origin the wheels' rays reach, in metres.
float suspension_reach(const ChassisSpec *spec);

/// Finds the ground under each wheel, fills in the contacts, and applies one substep of the springs and dampers.
/// With `look_up`, the wheels also find their terrain.
void suspension_step(Chassis *chassis, const Patch *patch, bool look_up);

/// Gives a wheel the ground that it has found.
void suspension_meet_terrain(Corner *corner, Wheel *wheel, const Course *course, const Hit *hit);
