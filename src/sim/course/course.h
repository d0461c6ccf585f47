#pragma once

// A level, built: its centre line, colliders and items. Nothing in it changes during a run.

#include "content/level.h"
#include "content/vehicles/upgrades.h"
#include "physics/material.h"
#include "physics/mesh.h"
#include "sim/bullets/bullet_setup.h"
#include "sim/course/surface.h"
#include "sim/course/track.h"
#include "sim/things/thing_setup.h"

#define GRAVITY 9.81f // m/s²

/// More than any track makes without items.
enum { COURSE_MAX_PANELS = 800000 };

typedef enum {
    LOOK_DECK, // ridden on; drawn as its surface's terrain
    LOOK_SLAB, // the deck's sides, ends and underside
    LOOK_RAIL,
    LOOK_KICKER, // the top of a small ramp that stands on the deck
    LOOK_BLOCK,  // a solid obstacle
    LOOK_INVISIBLE,
} Look;

/// A four-cornered face, anticlockwise from outside, split along the diagonal from corner 0 to corner 2.
/// The collision mesh and the visible mesh are both made from these.
typedef struct {
    Vec3 corners[4];
    float distance[4]; // m along the track, for patterns
    float side[4];     // m to the right of the centre line
    int32_t station;   // the one behind it
    int32_t look;      // Look
    int32_t surface;   // an index into the course's surfaces
    uint32_t layer;    // Layer
} Panel;

/// An item of the level, set on the track.
typedef struct {
    const struct ItemKind *kind;
    const Item *item; // `item->values` is the kind's own struct
    int32_t index;    // among the course's items, and into the world's item states
    int32_t piece;
    float distance;  // m along the centre line
    Station station; // the cross-section there
    Vec3 position;
    Quat rotation; // the station's
    int32_t slot;  // the kind's to use, such as an index into a table of its own
} Placed;

/// A volume that calls its item's `touch` on each tick that the player is in it.
typedef struct {
    Box box;
    uint32_t layer; // Layer
    int32_t item;
} Zone;

/// A distance at which an item's `pass` is called.
typedef struct {
    float distance;
    int32_t item;
} Cue;

typedef struct {
    float distance;
    int32_t vehicle;  // VehicleKind
    int32_t next_cue; // the first that lies past it
} Checkpoint;

/// The name of the vehicle file to use for each kind. An empty name is the starter.
typedef struct {
    char vehicles[VEHICLE_KIND_COUNT][NAME_SIZE];
    int32_t upgrades[VEHICLE_KIND_COUNT][UPGRADE_COUNT]; // levels
    int32_t paints[VEHICLE_KIND_COUNT];                  // from 1 to PAINT_COUNT, or 0 for the vehicle's own
} Loadout;

typedef struct Course {
    const Library *library;
    Level level;
    VehicleSpec vehicles[VEHICLE_KIND_COUNT]; // the player's, with upgrades and paint
    VehicleSpec starters[VEHICLE_KIND_COUNT]; // what rivals ride
    unsigned vehicles_used;                   // bit 1 << VehicleKind for each that the player rides
    /// Of all the content that a run on this course depends on: the level's and only the files that it uses.
    /// Spelling, layout and cosmetic values such as names, colours and medals are no part of it.
    Hash content_hash;

    Track track;
    Bounds bounds; // of all the panels
    Panel *panels;
    int panel_count;
    Surface *surfaces; // the first `level.piece_count` are the pieces' decks
    int surface_count;
    Mesh mesh;

    Placed *items; // in the level's order
    int item_count;
    int coin_count;
    Zone *zones;
    int zone_count;
    Tree zone_tree;
    Cue *cues; // by distance
    int cue_count;
    Checkpoint *checkpoints; // by distance; the first is the start
    int checkpoint_count;

    BulletSetup bullet_setup;
    ThingSetup thing_setup;
} Course;

/// Every kind of piece and item.
const LevelSchema *course_schema(void);

/// Builds a level that was read with course_schema. `loadout` may be NULL, for starters. The library must outlive the
/// course. Returns NULL and fills in `error` if the level is impossible or passes a limit.
const Course *course_build(Arena *arena, const Library *library, const Level *level, const Loadout *loadout,
                           Error *error);

/// Parses, reads and builds a level file's text.
const Course *course_load(Arena *arena, const Library *library, const Asset *file, const Loadout *loadout,
                          Error *error);

/// The top speed of the slowest vehicle that the course uses, in m/s.
float course_slowest_speed(const Course *course);
