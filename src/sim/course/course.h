#pragma once

// A level, built: its centre line, colliders and items. Nothing in it changes during a run.

#include "content/level.h"
#include "content/vehicles/upgrades.h"
#include "physics/material.h"
#include "physics/mesh.h"
#include "sim/bullets/bullet_setup.h"
#include "sim/course/panel.h"
#include "sim/course/rules.h"
#include "sim/course/surface.h"
#include "sim/course/track.h"
#include "sim/things/thing_setup.h"

#define GRAVITY 9.81f // m/s²

/// More than any track makes without items.
enum { COURSE_MAX_PANELS = 800000 };
enum { COURSE_MAX_BORDERS = 32 };

typedef struct {
    float distance;
    int32_t theme; // Theme, from there on
} Border;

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
    float speed;      // m/s that the level asks a respawn to roll on at, or 0
} Checkpoint;

/// The name of the vehicle file to use for each kind. An empty name is the starter.
typedef struct {
    char vehicles[VEHICLE_KIND_COUNT][NAME_SIZE];
    int32_t upgrades[VEHICLE_KIND_COUNT][UPGRADE_COUNT]; // levels
    int32_t paints[VEHICLE_KIND_COUNT];                  // from 1 to PAINT_COUNT, or 0 for the vehicle's own
    Flag landing_help; // the assist: levelling finishes any turn, even under rules where the landing is a bet
} Loadout;

typedef struct Course {
    const Rules *rules;
    bool landing_is_a_bet; // as the rules say, unless the loadout has landing help
    const Library *library;
    Level level;
    VehicleSpec vehicles[VEHICLE_KIND_COUNT]; // the player's, with upgrades and paint
    VehicleSpec starters[VEHICLE_KIND_COUNT]; // what rivals ride
    unsigned vehicles_used;                   // bit 1 << VehicleKind for each that the player rides
    /// Of all the content that a run on this course depends on: the level's and only the files that it uses.
    /// Spelling, layout and cosmetic values such as names, colours and medals are no part of it.
    Hash content_hash;

    Track track;
    Tree stretch_tree; // over the main line, on a course where it can be cut
    Bounds bounds;     // of all the panels
    Panel *panels;
    int panel_count;
    Surface *surfaces; // the first `level.piece_count` are the pieces' decks
    int surface_count;
    Mesh mesh;

    Placed *items; // in the level's order
    int item_count;
    int coin_count, carrot_count;
    Zone *zones;
    int zone_count;
    Tree zone_tree;
    Cue *cues; // by distance
    int cue_count;
    Checkpoint *checkpoints; // by distance; the first is the start
    int checkpoint_count;

    Border borders[COURSE_MAX_BORDERS];
    int border_count;
    bool is_endless; // a run ends when a storm front catches it, and its record is the distance

    BulletSetup bullet_setup;
    ThingSetup thing_setup;
} Course;

/// The top speed of the slowest vehicle that the course uses, in m/s.
float course_slowest_speed(const Course *course);

/// Whether its rules make a bet of landing any of its vehicles, so that landing help would matter.
static inline bool course_has_bets(const Course *course)
{
    return course->rules->landing_is_a_bet && (course->vehicles_used & ~(1u << VEHICLE_RUNNER)) != 0;
}

/// Whose scenery stands this far along the track.
Theme course_theme_at(const Course *course, float distance);

/// The terrain at the point that was hit.
const Terrain *surface_terrain(const Course *course, const Hit *hit);

/// The terrain at a place on a piece's deck: metres along the track, and to the right of its centre line.
const Terrain *surface_terrain_at(const Course *course, int piece, float distance, float side);

/// The grip of a terrain on this surface, in this course's weather.
Grip surface_grip(const Course *course, int surface, const Terrain *terrain);

/// The most that a vehicle which brakes at `braking` m/s² on asphalt can slow on this ground, all told. Loose ground
/// gives what a real tyre would find there.
float course_braking(const Course *course, const Grip *grip, float braking);
