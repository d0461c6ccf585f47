#pragma once

// A rider's pose as it is sent round a room. Any bytes are safe to unpack, so the server passes them on unread.

#include "save/replay/pose_path.h"

enum {
    LIVE_POSES_PER_SECOND = 10, // as in a replay's path
    LIVE_POSE_MOST_BYTES = 48,
};

typedef struct {
    int32_t number;   // tenths of a second on the sender's clock
    int32_t stage;    // the room's, when it was sent
    int32_t distance; // m along the main line
    PackedPose pose;  // with no score
} LivePose;

/// Returns its size. The terrain's id is left out unless `tells_terrain`.
int live_pose_pack(const LivePose *pose, bool tells_terrain, uint8_t bytes[LIVE_POSE_MOST_BYTES]);

/// False if the bytes are cut off. Every value comes back within its range, and a terrain that was left out stays as
/// it was in `pose`.
bool live_pose_unpack(const uint8_t *bytes, int size, LivePose *pose);
