#include "game/rooms/live_pose.h"

#include "content/library.h"

#include <string.h>

// A pose is its values in order. Each is written seven bits to a byte, lowest first, with its sign in the lowest bit.
enum { VALUES = sizeof(LivePose) / sizeof(int32_t), MOST_VALUE_BYTES = 4, MOST_UNITS = 1000000 };
_Static_assert(POSE_TERRAIN == POSE_CHANNELS - 1, "the terrain can be left out only because it comes last");

int live_pose_pack(const LivePose *pose, bool tells_terrain, uint8_t bytes[LIVE_POSE_MOST_BYTES])
{
    int32_t values[VALUES];
    memcpy(values, pose, sizeof values);
    int size = 0;
    for (int i = 0; i < VALUES - !tells_terrain; i++) {
        uint32_t bits = values[i] < 0 ? ~((uint32_t)values[i] << 1) : (uint32_t)values[i] << 1;
        for (bool goes_on = true; goes_on && size < LIVE_POSE_MOST_BYTES; bits >>= 7) {
            goes_on = bits > 0x7f;
            bytes[size++] = (uint8_t)((bits & 0x7f) | (goes_on ? 0x80 : 0));
        }
    }
    return size;
}

bool live_pose_unpack(const uint8_t *bytes, int size, LivePose *pose)
{
    int32_t values[VALUES];
    memcpy(values, pose, sizeof values);
    int count = 0, length = 0;
    uint32_t bits = 0;
    for (int i = 0; i < size && count < VALUES; i++) {
        if (length == MOST_VALUE_BYTES) return false;
        bits |= (uint32_t)(bytes[i] & 0x7f) << (7 * length++);
        if (bytes[i] & 0x80) continue;
        values[count++] = bits & 1 ? ~(int32_t)(bits >> 1) : (int32_t)(bits >> 1);
        bits = 0;
        length = 0;
    }
    if (count < VALUES - 1) return false;
    memcpy(pose, values, sizeof values);
    int32_t *channels = pose->pose.channels;
    for (int i = 0; i < POSE_CHANNELS; i++) channels[i] = clamp_int(channels[i], -MOST_UNITS, MOST_UNITS);
    channels[POSE_KIND] = clamp_int(channels[POSE_KIND], 0, VEHICLE_KIND_COUNT - 1);
    channels[POSE_STANCE] = clamp_int(channels[POSE_STANCE], 0, STANCE_CRASHED);
    channels[POSE_TERRAIN] = clamp_int(channels[POSE_TERRAIN], 0, TERRAIN_ID_LIMIT - 1);
    return true;
}
