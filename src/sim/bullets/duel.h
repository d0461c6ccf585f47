#pragma once

// Each boss but the plain fortress is open to one kind of stunt, and each such stunt is one blow.

#include "sim/world.h"

enum { DUEL_BLOW = 100, DUEL_FULL_CHARGE = 15 };

/// Forgets an earlier fight with it.
void duel_start(World *world, const Emitter *emitter);
/// Reads the tick's events, and returns whether they amount to a blow.
bool duel_step(World *world, const Emitter *emitter);
void duel_win(World *world, const Emitter *emitter);

/// The grazes that have been saved up against the queen.
int duel_charge(const World *world, const Emitter *emitter);
/// Whether the eye has seen this trick, which then no longer hurts it.
bool duel_has_seen(const World *world, const Emitter *emitter, Trick trick);

/// Whether the player has left one unbeaten behind them. Such a run wins bronze at best.
bool duel_is_lost(const World *world, const Course *course);
