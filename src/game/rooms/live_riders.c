#include "game/rooms/live_riders.h"

#include <stdio.h>
#include <string.h>

// These times are in poses.
#define MARGIN 1.3   // The pose ahead must have come before a rider is shown on the way to it.
#define LEAP 15.0    // A rider who is this far from their due time is put there, and not hurried.
#define SILENCE 60.0 // A rider who has not been heard for this long is not drawn.
enum { REST_POSES = 20, LAST = LIVE_PATH_POSES - 1 };

#define FORGETTING 0.02 // the share of a needless wait that each pose takes off
#define MOST_HURRY 0.2f // the share by which a rider's time may run fast or slow
#define MOST_STEP 11.0f // m from one pose to the next, past which it was a restart

void live_riders_set_stage(LiveRiders *riders, int stage)
{
    if (stage == riders->stage) return;
    riders->stage = stage;
    riders->has_sent = false;
    for (LiveRider *rider = riders->seats; rider < riders->seats + LIVE_SEATS; rider++) {
        rider->has_path = rider->is_drawn = false;
        rider->newest.distance = 0;
    }
}

void live_riders_seat(LiveRiders *riders, int seat, int id, const char *label)
{
    LiveRider *rider = &riders->seats[seat];
    if (rider->id != id) {
        *rider = (LiveRider){.id = id};
        riders->has_sent = false;
    }
    snprintf(rider->label, sizeof rider->label, "%s", label);
}

static bool is_same_pose(const PackedPose *a, const PackedPose *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static bool is_at_rest(const LiveRider *rider)
{
    return is_same_pose(&rider->path[LAST], &rider->path[LAST - 1]);
}

/// Poses that were never sent are filled in.
static void extend_path(LiveRider *rider, const PackedPose *to, int steps)
{
    PackedPose from = rider->path[LAST];
    bool is_joined =
        !is_at_rest(rider) && vec_distance(pose_position(&from), pose_position(to)) < MOST_STEP * (float)steps;
    for (int step = 1; step <= steps; step++) {
        memmove(rider->path, rider->path + 1, LAST * sizeof(PackedPose));
        rider->path[LAST] = step == steps ? *to : from;
        for (int i = 0; is_joined && i <= POSE_BANK; i++)
            rider->path[LAST].channels[i] = from.channels[i] + (to->channels[i] - from.channels[i]) * step / steps;
    }
}

static void take_pose(LiveRider *rider, const LivePose *pose, double clock)
{
    int steps = pose->number - rider->newest.number;
    double lateness = clock - pose->number;
    if (rider->has_path && steps > 0 && steps <= LIVE_PATH_POSES) {
        // A device that draws few frames skips some poses, and the one that stands for them must be waited for.
        if (!is_at_rest(rider)) lateness += steps - 1;
        extend_path(rider, &pose->pose, steps);
    } else {
        for (int i = 0; i < LIVE_PATH_POSES; i++) rider->path[i] = pose->pose;
        rider->lateness = lateness;
        rider->shown = pose->number - MARGIN;
    }
    // A clock that stood still, as in a pause, makes every later pose early or late by as much.
    double change = lateness - rider->lateness;
    rider->lateness += change > 0 || change < -LEAP ? change : change * FORGETTING;
    rider->newest = *pose;
    rider->heard = clock;
    rider->has_path = true;
}

void live_riders_hear(LiveRiders *riders, const uint8_t *beat, int size)
{
    for (int at = 0; at + 2 <= size && at + 2 + beat[at + 1] <= size; at += 2 + beat[at + 1]) {
        LiveRider *rider = &riders->seats[beat[at] % LIVE_SEATS];
        LivePose pose = rider->newest;
        if (rider->id && live_pose_unpack(beat + at + 2, beat[at + 1], &pose) && pose.stage == riders->stage)
            take_pose(rider, &pose, riders->clock);
    }
}

static void move_rider(LiveRider *rider, const Session *session, double clock, double elapsed)
{
    double behind = clock - rider->lateness - MARGIN - (rider->shown + elapsed);
    double hurry = (double)clamp((float)behind / 4, -MOST_HURRY, MOST_HURRY);
    rider->shown += elapsed + (fabs(behind) > LEAP ? behind : elapsed * hurry);
    // A rider whose poses have stalled waits at the last, so that they go on from there.
    if (!is_at_rest(rider) && rider->shown > rider->newest.number) rider->shown = rider->newest.number;

    static const Input no_inputs[LAST * POSE_TICKS];
    Replay run = {
        .inputs = no_inputs, .path = {rider->path, LIVE_PATH_POSES, false}, .result.ticks = LAST * POSE_TICKS};
    float tick = (float)(rider->shown - rider->newest.number + LAST) * POSE_TICKS;
    path_motion_move(&session->path_motion, &run, tick, &rider->motion);
    int terrain = rider->newest.pose.channels[POSE_TERRAIN];
    if (session->course->library->terrains[terrain]) rider->motion.terrain = terrain;
}

void live_riders_advance(LiveRiders *riders, const Session *session, double seconds)
{
    double elapsed = seconds * LIVE_POSES_PER_SECOND;
    riders->clock += elapsed;
    float gaps[LIVE_SEATS];
    for (int i = 0; i < LIVE_SEATS; i++) {
        LiveRider *rider = &riders->seats[i];
        bool is_live = rider->has_path && riders->clock - rider->heard < SILENCE;
        if (is_live) move_rider(rider, session, riders->clock, elapsed);
        gaps[i] = is_live ? vec_distance(rider->motion.position, session->world->player.motion.position) : INFINITY;
    }
    for (int i = 0; i < LIVE_SEATS; i++) {
        int nearer = 0;
        for (int other = 0; other < LIVE_SEATS; other++)
            nearer += gaps[other] < gaps[i] || (gaps[other] == gaps[i] && other < i);
        riders->seats[i].is_drawn = gaps[i] < INFINITY && nearer < MAX_GHOSTS;
    }
}

int live_riders_tell(LiveRiders *riders, const Session *session, uint8_t bytes[LIVE_POSE_MOST_BYTES])
{
    const LivePose *sent = &riders->sent;
    int number = (int)riders->clock;
    if (riders->stage == 0 || session->state == SESSION_EMPTY || number == sent->number) return 0;

    // The pose is of the very moment that its number stands for, which lies a little before the world's last tick.
    const Vehicle *player = &session->world->player;
    Motion motion = player->motion;
    float since = (float)(riders->clock - number) / LIVE_POSES_PER_SECOND * session->rate;
    if (session->state != SESSION_READY)
        motion.position = vec_along(motion.position, motion.velocity, -since - (1 - session->alpha) * TICK_SECONDS);
    LivePose pose = {number, riders->stage, (int)player->spot.distance, pose_capture(&motion, 0, &sent->pose)};

    bool has_moved = !riders->has_sent || !is_same_pose(&pose.pose, &sent->pose);
    if (!has_moved && riders->rests && number - sent->number < REST_POSES) return 0;
    bool tells_terrain = !riders->has_sent || pose.pose.channels[POSE_TERRAIN] != sent->pose.channels[POSE_TERRAIN];
    riders->sent = pose;
    riders->has_sent = true;
    riders->rests = !has_moved;
    return live_pose_pack(&pose, tells_terrain, bytes);
}
