#pragma once

// Fills in a course's BulletSetup while it is being built.

#include "sim/course/builder.h"

/// Makes a pattern and its bullet types part of the course. Returns false, with an error at `place` in the level file,
/// if there is no such pattern or the level uses too many types.
bool bullet_setup_use_pattern(Builder *builder, Place place, const char *name, Weapon *weapon);

void bullet_setup_add_emitter(Builder *builder, Emitter emitter);

/// Called once every item is built and the collision mesh is made.
bool bullet_setup_finish(Builder *builder);
