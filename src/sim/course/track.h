#pragma once

// The centre line: what progress, respawns, bots, rivals and the camera follow.

#include "base/maths.h"

/// The deck's cross-section, in metres.
#define DECK_THICKNESS 0.7f
#define RAIL_HEIGHT 0.9f
#define RAIL_THICKNESS 0.35f // outside the deck's width

/// Whoever drops this far below the track has fallen off it, and whoever strays this far past its edge is lost. The
/// landscape is only a picture, so within STRAY_LIMIT of an edge it must stay below each station's `fall_height`.
#define FALL_DEPTH 4.0f
#define STRAY_LIMIT 20.0f

/// Each describes the stretch from a station to the next.
typedef enum {
    STRETCH_FLOOR = 1, // a gap has none
    STRETCH_LOOP = 2,
    STRETCH_RAMP = 4,  // it ends by throwing the rider into the air
    STRETCH_APRON = 8, // floor behind the start or past the finish, which belongs to no piece
} StretchFlag;

/// One cross-section of the track.
typedef struct {
    Vec3 position;           // on the deck's surface
    Vec3 forward, up, right; // unit; `up` and `right` tilt with the bank
    float distance;          // m along the centre line; 0 at the start, negative on the apron behind it
    float width;             // m
    float curvature;         // 1/m, positive where it turns right
    float fall_height;       // m: the y below which a rider here has fallen off
    int32_t piece;
    uint32_t flags; // StretchFlag
} Station;

/// Where two pieces meet, each has a station, both at the same distance.
typedef struct {
    Station *stations;
    int station_count;
    float length; // m from the start to the finish
} Track;

PLAIN_DATA_BEGIN
/// Where a body is, in the track's terms.
typedef struct {
    int32_t station; // the one just behind it
    float distance;  // m along the centre line
    float side;      // m to the right of it
    float height;    // m above the deck
} TrackSpot;
PLAIN_DATA_END

/// The index of the last station at or before `distance`; never the very last, so that a next one exists.
int track_station_at(const Track *track, float distance);
/// The cross-section at any distance, held to the ends of the aprons.
Station track_sample(const Track *track, float distance);
/// The cross-section where a body is; quicker than track_sample.
Station track_sample_spot(const Track *track, TrackSpot spot);
/// Follows a body from its last spot, so that loops and crossings never confuse one part of the track with another.
TrackSpot track_follow(const Track *track, TrackSpot last, Vec3 position);

static inline Vec3 station_point(const Station *station, float side, float height)
{
    return vec_along(vec_along(station->position, station->right, side), station->up, height);
}

static inline Quat station_rotation(const Station *station)
{
    return quat_facing(station->forward, station->up);
}
