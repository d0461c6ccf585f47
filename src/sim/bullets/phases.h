#pragma once

// A boss with phases has to be beaten. Each phase is a stretch of track with bullseyes on it, and a rider who comes to
// its end without having hit enough of them is knocked back to its start. The hits are item states, which no respawn
// undoes.

#include "sim/course/builder.h"
#include "sim/world.h"

/// Gives each bullseye its phase and each phase its boss, once the emitters are in order and the checkpoints listed.
void phases_link(Builder *builder);

/// For a run that starts part of the way along: the bullseyes behind the player count as hit.
void phases_skip(World *world, const Course *course);

/// The hits that it still needs.
int phase_hits_left(const World *world, const BossPhase *phase);
/// The same for all the phases of the boss that is this emitter.
int phases_hits_left(const World *world, const Course *course, int emitter);
/// The last of that boss's phases to start at or before a distance, or else its first. NULL if it has none.
const BossPhase *phases_at(const Course *course, int emitter, float distance);
/// The player has come to its end.
void phase_end(World *world, const Course *course, const BossPhase *phase);

/// Whether riding through it would count.
bool bullseye_is_live(const World *world, const Bullseye *bullseye);
void bullseye_strike(World *world, const Bullseye *bullseye);
/// The nearest live one between two distances along the track, or NULL.
const Placed *bullseye_between(const World *world, const Course *course, float from, float to);
