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
    STRETCH_RAMP = 4,      // it ends by throwing the rider into the air
    STRETCH_APRON = 8,     // floor behind the start or past the finish, which belongs to no piece
    STRETCH_ROLLED = 16,   // the deck stands on edge or turns right over, and takes the rider with it
    STRETCH_CUPPED = 32,   // it curls up at both sides
    STRETCH_FORK = 64,     // it is torn down the middle into two branches
    STRETCH_BARE = 128,    // its floor is not a deck of its own, but whatever structures stand there
    STRETCH_CARRIED = 256, // its floor turns under the rider, and so takes them round its bend
    STRETCH_SHEER = 512,   // it is rolled from end to end, so it is reached and left through the air
} StretchFlag;

/// Where the deck holds whoever is on it, whichever way up it is.
#define STRETCH_CLINGS (STRETCH_ROLLED | STRETCH_CUPPED)
#define STRETCH_SHAPED (STRETCH_CLINGS | STRETCH_FORK)

/// How a cross-section differs from a flat line. A `side` is always measured over the deck, so lanes and items follow
/// it.
typedef struct {
    float cup;   // 1/m: the curvature across it
    float split; // m by which each branch is moved out
    float fast;  // -1 or 1: the side of the fast branch
    float lift;  // m by which that one is raised
} Profile;

/// One cross-section of the track.
typedef struct {
    Vec3 position;           // on the deck's surface
    Vec3 forward, up, right; // unit; `up` and `right` tilt with the bank
    float distance;          // m along the centre line; 0 at the start, negative on the apron behind it
    float width;             // m
    float curvature;         // 1/m, positive where it turns right
    float fall_height;       // m: the y below which a rider here has fallen off
    Profile profile;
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

/// The cross-section at a spot, with the axes that the deck has there. They differ from the centre line's only where it
/// is shaped.
Station track_frame_at(const Track *track, TrackSpot spot);

Vec3 station_shaped_point(const Station *station, float side, float height);

static inline bool station_has_deck(const Station *station)
{
    return (station->flags & (STRETCH_FLOOR | STRETCH_BARE)) == STRETCH_FLOOR;
}

static inline Vec3 station_point(const Station *station, float side, float height)
{
    if (station->flags & (STRETCH_CUPPED | STRETCH_FORK)) return station_shaped_point(station, side, height);
    return vec_along(vec_along(station->position, station->right, side), station->up, height);
}

/// Where the runner keeps to: the centre line, or the middle of a fork's safe branch.
static inline Vec3 station_footpath(const Station *station)
{
    if (!(station->flags & STRETCH_FORK)) return station->position;
    return station_point(station, -station->profile.fast * lesser(2 * station->profile.split, station->width / 4), 0);
}

static inline Quat station_rotation(const Station *station)
{
    return quat_facing(station->forward, station->up);
}
