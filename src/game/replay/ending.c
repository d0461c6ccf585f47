#include "game/replay/ending.h"

#include "game/replay/pace.h"

static const float POSE_ERROR = 0.15f; // m by which a link's path may miss

RunResult ending_trace(const Replay *replay, const Course *course)
{
    RunResult result = replay->result;
    if (result.ending_source != ENDING_ASSUMED) return result;
    PaceCursor end = {0};
    pace_tick_at(&end, replay, course, INFINITY);
    result.caught = end.spot.distance < course->track.length - POSE_ERROR;
    result.ending_source = ENDING_TRACED;
    return result;
}
