#include "game/replay/pace.h"

#include "sim/course/cuts.h"
#include "sim/motion.h"

static float pose_tick(const Replay *replay, int pose)
{
    return (float)clamp_int(pose * path_interval(replay->path.coarse), 0, replay->result.ticks);
}

float pace_tick_at(PaceCursor *cursor, const Replay *replay, const Course *course, float distance)
{
    if (distance < cursor->before) *cursor = (PaceCursor){0};
    while (cursor->reached < distance && cursor->pose + 1 < replay->path.count) {
        const PackedPose *pose = &replay->path.poses[++cursor->pose];
        cursor->spot = track_follow(&course->track, cursor->spot, pose_position(pose));
        if (pose->channels[POSE_STANCE] != STANCE_AIR)
            cursor->spot = cuts_rejoin(course, cursor->spot, pose_position(pose));
        cursor->before = cursor->reached;
        cursor->reached = greater(cursor->reached, cursor->spot.distance);
    }
    float share = distance < cursor->reached ? share_between(distance, cursor->before, cursor->reached) : 1;
    return lerp(pose_tick(replay, cursor->pose - 1), pose_tick(replay, cursor->pose), share);
}

static float gap_at(const PaceComparison *comparison, int point)
{
    return comparison->ticks[0][point] - comparison->ticks[1][point];
}

static bool find_loss(PaceComparison *comparison)
{
    enum { SPAN = 10 };
    float most = 1; // less than a tick is within the paths' own error
    int count = comparison->loss_count;
    for (int from = 0; from + SPAN < PACE_POINTS; from++) {
        float lost = gap_at(comparison, from + SPAN) - gap_at(comparison, from);
        for (int i = 0; i < count; i++)
            if (from < comparison->losses[i].to && from + SPAN > comparison->losses[i].from) lost = 0;
        if (lost <= most) continue;
        comparison->losses[count].from = from;
        comparison->losses[count].to = from + SPAN;
        comparison->losses[count].ticks = most = lost;
    }
    return most > 1;
}

PaceComparison pace_compare(const Replay *const runs[2], const float stretches[2], const Course *course)
{
    float length = course->track.length;
    for (int run = 0; run < 2; run++) {
        PaceCursor end = {0};
        pace_tick_at(&end, runs[run], course, INFINITY);
        length = lesser(length, end.reached);
    }
    PaceComparison comparison = {.step = length / (PACE_POINTS - 1)};
    for (int run = 0; run < 2; run++) {
        PaceCursor cursor = {0};
        for (int i = 0; i < PACE_POINTS; i++)
            comparison.ticks[run][i] =
                stretches[run] * pace_tick_at(&cursor, runs[run], course, (float)i * comparison.step);
    }
    while (comparison.loss_count < PACE_LOSSES && find_loss(&comparison)) comparison.loss_count++;
    return comparison;
}
