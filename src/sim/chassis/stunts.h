#pragma once

// What cars and karts do alike on top of their handling: jumps, drifts and knocks, and their rewards.

#include "sim/chassis/chassis.h"

/// One substep in the air: turns the body to meet its landing, with its nose `swing` radians to the right of its
/// travel, and lets `steer` (-1 to 1) bend its flight. `dive` (0 to 1) drops the nose.
/// A body on its side or roof rolls back onto its wheels the same way.
void stunts_fly(Chassis *chassis, float steer, float swing, float dive);

/// Begins a tick: in the air, the action key spins the player, or with the steering rolls them.
void stunts_read_tricks(Chassis *chassis, Input input);

/// The rate of turn, in rad/s to the right, that follows a loop as it winds sideways; 0 anywhere else. Nobody can steer
/// that by eye upside down, so it is added to the driver's own.
float stunts_loop_turn(const Course *course, const Vehicle *vehicle);

/// Ends a tick: sets the stance, and reports landings, air time and knocks. A wall that is met at over `crash_speed`
/// m/s is a crash, and so is lying on the roof.
void stunts_finish_tick(Chassis *chassis, float crash_speed);

/// Counts a tick of drifting, and reports each level as it is reached. `level_times` are the seconds to levels 2 and 3.
void drift_hold(Chassis *chassis, const float level_times[2]);

/// The share of its rewards that a drift has earned, by following a bend clear of the walls, or by grazing.
float drift_worth(const Chassis *chassis);

/// Ends a drift with a boost of this many seconds, points, and from level 2 a shockwave.
void drift_release(Chassis *chassis, float boost);

/// Ends a drift with no reward.
void drift_drop(Chassis *chassis);
