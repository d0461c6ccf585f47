#pragma once

// The static world as bullets see it. Each nearly straight stretch of track is a hull: boxes in the stretch's own
// frame, which fit its deck and rails so closely that a bullet can skim along them without entering one. A sweep of
// the collision mesh takes several times as long, since its boxes lie along the world's axes.

#include "base/arena.h"
#include "base/lanes.h"
#include "physics/shapes.h"
#include "sim/course/panel.h"
#include "sim/course/track.h"

#define FAR_AWAY 1e6f // m

/// Four boxes. An unused one is a point FAR_AWAY.
typedef struct {
    Float4 low[3], high[3];
} Boxes;

/// Four panels.
typedef struct {
    Boxes boxes;
    int32_t panels[LANE_WIDTH];
} HullLeaf;

typedef struct {
    Float4 turn[3]; // where the world's x, y and z axes point in its frame
    Boxes parts;    // round the deck, each rail, and everything else
    Vec3 origin;
    Bounds bounds;   // in the world
    Boxes *branches; // one box round each leaf
    HullLeaf *leaves;
    int panel_count;
} TrackHull;

typedef struct {
    TrackHull *list;
    int count;
    const Panel *panels; // which the leaves index
} Hulls;

/// Covers those of the panels that are on LAYER_WORLD.
Hulls hulls_build(Arena *arena, const Track *track, const Panel *panels, int panel_count);

/// The metres from a point to the nearest of a hull's parts.
float hull_distance(const TrackHull *hull, Vec3 point);

/// How far a sphere gets before it touches a part of the chosen hulls, whatever the sweep's length; FAR_AWAY if it
/// never does. `chosen` ends with -1.
float hulls_reach(const Hulls *hulls, const int32_t *chosen, const Sweep *sweep);

/// How far a sphere gets before it touches one of their panels, or FAR_AWAY if not within the sweep's length. Corners
/// and edges count as square, so it may be a little early, but it is never late.
float hulls_sweep(const Hulls *hulls, const int32_t *chosen, const Sweep *sweep);
