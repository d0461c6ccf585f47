#pragma once

// Following the track: shared by bots and rivals.

#include "sim/course/course.h"
#include "sim/vehicle.h"

/// The metres to the right of the centre line that a lane from -1 to 1 stands for.
float line_lane_side(const Station *station, float lane);

/// The lane that an item stands in, or the nearest to it.
float line_lane_of(const Placed *placed);

/// The rate of turn, in rad/s to the right, that brings the vehicle's travel onto a line `side` metres to the right of
/// the centre and holds it there. `response` (1/s; 2 is calm, 5 is brisk) is how sharply it corrects.
float line_turn_rate(const Course *course, const Vehicle *vehicle, float side, float response);

/// The braking to plan on over this ground, for a vehicle that plans on `braking` m/s² on asphalt.
float line_braking(const Course *course, const Grip *grip, float braking);

/// The highest speed from which every curve within braking distance can be taken, for a vehicle that corners and
/// brakes at these m/s² on dry asphalt. It allows for the terrain and weather ahead.
float line_speed_limit(const Course *course, const Vehicle *vehicle, float cornering, float braking);

/// At or near a fork, keeps a wanted side to one branch: the one that the vehicle is on, or else the safe one unless
/// the side plainly asks for the other.
float line_branch_side(const Course *course, const Vehicle *vehicle, float side);
