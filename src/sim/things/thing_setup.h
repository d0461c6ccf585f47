#pragma once

// A course's moving things, as they start. Items add to it while the course is built.

#include "content/blueprint.h"
#include "physics/material.h"
#include "physics/solid.h"
#include "physics/tree.h"
#include "sim/things/paths.h"

enum { MAX_PROPS = 1024, MAX_SEESAWS = 128, MAX_DRONES = 256, MAX_MACHINES = 256, SWITCH_CHANNELS = 32 };
/// Over all of a level's structures. Even if each is a ramp, their slabs and the platforms fit in a Hit's `body`.
enum { MAX_STRUCTURE_PARTS = 8000 };

typedef enum { PROP_CRATE, PROP_BARREL, PROP_CONE, PROP_BALL, PROP_KIND_COUNT } PropKind;

typedef struct {
    PropKind kind;
    Solid home;
    float radius; // m: of a sphere that holds it
    float mass;   // kg
    int surface;
    float distance;    // m along the track
    float fall_height; // m: the y below which it is gone
    bool starts_awake;
} PropSpec;

typedef enum {
    MOTION_STILL,
    MOTION_SLIDE,  // once, easing in and out
    MOTION_TRAVEL, // once, at a steady rate
    MOTION_TOPPLE, // once, ever faster
    MOTION_SWING,  // to and fro
    MOTION_SPIN,   // round and round
    MOTION_PATH,   // once, through its path's waypoints
} StructureMotion;

/// A blueprint, set on the course.
typedef struct {
    int item; // among the course's
    int blueprint;
    uint32_t paint; // 0xRRGGBB
    float size;     // times the blueprint's
    Vec3 origin;
    Quat rotation;
    float distance; // m along the track
    int motion;     // StructureMotion
    Vec3 move;      // m over the whole motion, along the world's axes
    Vec3 rotate;    // degrees over the whole motion, as turned_by takes them
    float home;     // the share of the motion at which it stands at `origin`
    float trigger;  // m along the track at which the motion starts
    float over;     // m of the rider's progress that it takes; with 0 it takes `seconds`, timed by `machine`
    float seconds;
    int machine;
    float rock; // degrees to each side
    float
        orbit; // m by which it hangs from `origin`. If this is not 0, a rotation carries it round and does not turn it.
    const WaypointPath *path;

} Structure;

/// A slab to ride on: a platform, which may travel, a see-saw, which tilts about its centre, or a structure's part.
typedef struct {
    Solid home; // a see-saw's is level
    int surface;
    float distance; // m along the track
    Vec3 travel;    // m from one end of its trip to the other
    int trip_ticks; // each way
    int lead_ticks; // already gone by when the run starts
    bool one_way;
    int seesaw;      // which, or NO_BODY
    float most_tilt; // radians
    float weight;    // as a multiple of the rider's
    float collapse;  // m/s at which a bridge falls away from its near end; 0 for any other
    int machine;     // which starts that
    bool is_part, is_moving_part;
    int structure; // of which it is a part
    Bounds room;   // all that a part ever takes
} SlabSpec;

typedef struct {
    Vec3 home;
    float distance; // m along the track
    float range;    // m within which it gives chase
    float speed;    // m/s
    int health;
    bool bounces; // off walls; otherwise it slides along them
} DroneSpec;

typedef struct {
    int item;      // among the course's, whose `slot` is this one's index
    float trigger; // m along the track at which it starts
} MachineSpec;

typedef struct {
    PropSpec *props;
    int prop_count;
    SlabSpec *slabs;
    int slab_count;
    Tree slab_tree; // over all the room that each slab ever takes
    int *seesaws;   // indices among the slabs
    int seesaw_count;
    Blueprint *blueprints; // those that the course uses
    int blueprint_count;
    Structure *structures;
    int structure_count;
    WaypointPath paths[MAX_PATHS];
    int part_count; // of all the structures, with their trim
    DroneSpec *drones;
    int drone_count;
    MachineSpec *machines;
    int machine_count;
    LayerMask layers; // those that hold any of the above
} ThingSetup;
