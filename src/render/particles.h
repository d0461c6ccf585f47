#pragma once

// Pools of particles and skid marks. Add to them in a drawer's `observe`: they move by ticks, so they slow under focus
// and are the same at any frame rate. A full pool reuses its oldest, and a cut empties it.

#include "render/stage.h"
#include "render/traces.h"

/// Adds `count` copies, each with up to `scatter` m/s added in a random direction, and a slightly varied life and size.
void particles_add(Stage *stage, Particle particle, int count, float scatter);

/// Sparks off metal, which are carried along with the player.
void particles_add_sparks(Stage *stage, Vec3 position, int count);

/// One stretch of a skid mark, on ground with this normal. It fades after some seconds.
void skid_add(Stage *stage, Vec3 from, Vec3 to, Vec3 normal, float width, Colour colour, float alpha);

/// Jolts the camera, unless motion is reduced. A hard landing is about 0.3, and a crash 1.
void stage_shake(Stage *stage, float strength);

/// The renderer calls these, after each tick and in each frame.
void traces_step(Traces *traces);
void traces_compose(const Traces *traces, Stage *stage);
