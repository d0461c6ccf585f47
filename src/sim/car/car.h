#pragma once

#include "sim/course/course.h"
#include "sim/vehicle.h"

/// The rate of turn, in rad/s, that full steering asks for at this speed: all that the tyres can give, and no more.
/// `way` is positive for a turn to the right.
float car_full_turn_rate(const Course *course, const Vehicle *vehicle, const CarSpec *spec, float speed, float way);
