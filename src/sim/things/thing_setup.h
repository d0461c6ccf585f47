#pragma once

// A course's moving things, as they start. Items add to it while the course is built.

#include "physics/material.h"
#include "physics/solid.h"
#include "physics/tree.h"

enum { MAX_PROPS = 1024, MAX_SEESAWS = 128, MAX_DRONES = 256, MAX_MACHINES = 256, SWITCH_CHANNELS = 32 };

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

/// A slab to ride on: a platform, which may travel, or a see-saw, which tilts about its centre.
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
    DroneSpec *drones;
    int drone_count;
    MachineSpec *machines;
    int machine_count;
    LayerMask layers; // those that hold any of the above
} ThingSetup;
