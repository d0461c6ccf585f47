#pragma once

// The other riders in a room, as ghosts that move smoothly however unevenly their poses come, and the player's own
// poses for them.
//
// Each rider is shown a little in the past, from a short path of their latest poses. How far follows the lateness of
// those poses: it grows at once when one is late, and shrinks slowly. Nothing here allocates.

#include "game/rooms/live_pose.h"
#include "game/run/session.h"

enum { LIVE_SEATS = 16, LIVE_PATH_POSES = 24 };

typedef struct {
    int id; // the room's, or 0 for an empty seat
    char label[TEXT_SIZE];
    LivePose newest;
    PackedPose path[LIVE_PATH_POSES]; // a tenth of a second apart, up to the newest
    bool has_path;
    // Times are in poses: `heard` on our clock, `shown` on theirs, and `lateness` from theirs to ours.
    double heard, shown, lateness;
    Motion motion; // for this frame
    bool is_drawn; // It is among the nearest.
} LiveRider;

typedef struct {
    int stage;     // the room's, which changes with each round and level; 0 outside a room
    bool is_gated; // The countdown is on, so the ride may not start.
    LiveRider seats[LIVE_SEATS];
    double clock; // in poses
    LivePose sent;
    bool has_sent; // since anyone joined
    bool rests;    // The last two poses that were sent are the same.
} LiveRiders;

/// As 0xRRGGBB. The first two of the palette come last, since the player's own ghosts take those.
static inline uint32_t live_rider_colour(int seat)
{
    return ghost_palette[(seat + 2) % MAX_GHOSTS];
}

/// A new stage forgets every pose.
void live_riders_set_stage(LiveRiders *riders, int stage);
void live_riders_seat(LiveRiders *riders, int seat, int id, const char *label);

/// Takes one beat from the server: for each pose, a byte for the seat, a byte for its size, and the packed pose.
void live_riders_hear(LiveRiders *riders, const uint8_t *beat, int size);

/// Moves everyone on by a frame, and marks the MAX_GHOSTS who are nearest to the player as drawn.
void live_riders_advance(LiveRiders *riders, const Session *session, double seconds);

/// Packs the player's pose if one is due, and returns its size, or else 0. A player at rest sends few.
int live_riders_tell(LiveRiders *riders, const Session *session, uint8_t bytes[LIVE_POSE_MOST_BYTES]);
