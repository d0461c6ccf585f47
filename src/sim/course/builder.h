#pragma once

// What a kind of item may do to a course while it is being built.

#include "sim/course/course.h"

typedef struct Builder {
    Arena *arena; // the course's
    Course *course;
    Error *error;
    int most_panels;
    Arena panel_arena; // for the course's panels, while they grow
    Arena scratch;     // freed once every item is built
} Builder;

/// Reports a problem at the place of a Piece or an Item in the level file, and returns false.
#define BUILD_FAIL(builder, part, ...) \
    error_at((builder)->error, (builder)->course->level.file, (part)->place, __VA_ARGS__)

/// Returns the new surface's index.
int builder_surface(Builder *builder, Surface surface);
void builder_panel(Builder *builder, Panel panel);
/// Adds a panel that takes its look, surface and layer from `like`, and its place along the track from `placed`.
void builder_solid(Builder *builder, const Placed *placed, const Vec3 corners[4], Panel like);
/// Adds six such panels.
void builder_box(Builder *builder, const Placed *placed, const Box *box, Panel like);
void builder_zone(Builder *builder, const Placed *placed, Box box, Layer layer);
void builder_cue(Builder *builder, const Placed *placed, float distance);

/// A box of this size (along, up, across) that stands on the item's position.
Box placed_box(const Placed *placed, Vec3 size);

/// Note content that a run depends on, beyond the level's own values.
void builder_depend(Builder *builder, Hash hash);
const Terrain *builder_use_terrain(Builder *builder, const char *name);
void builder_use_vehicle(Builder *builder, VehicleKind kind);
