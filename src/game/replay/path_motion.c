#include "game/replay/path_motion.h"

#include "sim/course/cuts.h"

#include <string.h>

#define WHEEL_RADIUS 0.35f // m: near enough for every vehicle, since it only sets how fast the wheels look to turn
#define JUMP_SPEED 110.0f  // m/s: faster than anything can ride, so a respawn

void path_motion_prepare(PathMotion *path_motion, const Course *course)
{
    for (VehicleKind kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        Vehicle vehicle;
        vehicle_place(&vehicle, course, kind, 0, 0);
        path_motion->at_rest[kind] = vehicle.motion;
    }
}

/// The stretch of a path from one pose to the next.
typedef struct {
    const PackedPose *from, *to;
    float seconds;
    Vec3 velocity;
    bool joined; // false across a respawn, and off the ends of the path
} Leg;

static int pose_tick(const Replay *replay, int index)
{
    return min_int(index * path_interval(replay->path.coarse), replay->result.ticks);
}

static Leg leg_at(const Replay *replay, int index)
{
    int last = replay->path.count - 1;
    Leg leg = {.from = &replay->path.poses[clamp_int(index, 0, last)],
               .to = &replay->path.poses[min_int(index + 1, last)]};
    if (index < 0 || index >= last) return leg;
    leg.seconds = (float)(pose_tick(replay, index + 1) - pose_tick(replay, index)) * TICK_SECONDS;
    Vec3 velocity = vec_scale(vec_sub(pose_position(leg.to), pose_position(leg.from)), 1 / leg.seconds);
    bool recovers =
        leg.from->channels[POSE_STANCE] == STANCE_CRASHED && leg.to->channels[POSE_STANCE] != STANCE_CRASHED;
    leg.joined = !recovers && vec_length(velocity) < JUMP_SPEED;
    if (leg.joined) leg.velocity = velocity;
    return leg;
}

static Vec3 velocity_between(Leg leg, Leg neighbour)
{
    return leg.joined && neighbour.joined ? vec_lerp(leg.velocity, neighbour.velocity, 0.5f) : leg.velocity;
}

/// A cubic through the poses, so that jumps and loops stay round.
static void follow_curve(const Replay *replay, int index, Leg leg, float share, Motion *motion)
{
    Vec3 start = velocity_between(leg, leg_at(replay, index - 1));
    Vec3 end = velocity_between(leg, leg_at(replay, index + 1));
    Vec3 bend = vec_along(vec_scale(start, 1 - share), end, -share);
    motion->position = vec_along(vec_lerp(pose_position(leg.from), pose_position(leg.to), ease(share)), bend,
                                 share * (1 - share) * leg.seconds);
    motion->velocity = vec_lerp(start, end, share);
}

static void set_wheels(Motion *motion, float turn)
{
    for (int i = 0; i < motion->wheel_count; i++) {
        Wheel *wheel = &motion->wheels[i];
        wheel->turn = turn;
        wheel->grounded = motion->grounded;
        wheel->ground =
            vec_add(motion->position, quat_rotate(motion->rotation, vec_along(wheel->hub, AXIS_Y, -WHEEL_RADIUS)));
    }
}

/// Returns the pose that the frame is nearest behind.
static const PackedPose *move(const PathMotion *path_motion, const Replay *replay, float tick, Motion *motion)
{
    int ticks = replay->result.ticks;
    tick = clamp(tick, 0, (float)ticks);
    int index = (int)tick == ticks ? replay->path.count - 1 : (int)tick / path_interval(replay->path.coarse);
    Leg leg = leg_at(replay, index);
    float share = leg.joined ? (tick - (float)pose_tick(replay, index)) * TICK_SECONDS / leg.seconds : 0;
    Motion before = *motion;

    *motion = path_motion->at_rest[leg.from->channels[POSE_KIND]];
    follow_curve(replay, index, leg, share, motion);
    motion->rotation = quat_lerp(pose_rotation(leg.from), pose_rotation(leg.to), share);
    motion->bank = lerp(pose_bank(leg.from), pose_bank(leg.to), share);
    motion->lean = lerp(pose_lean(leg.from), pose_lean(leg.to), share);
    int stance = leg.from->channels[POSE_STANCE];
    motion->stance = stance <= STANCE_CRASHED ? stance : STANCE_RIDING;
    motion->grounded = stance != STANCE_AIR && stance != STANCE_WALL_SLIDE;
    motion->ground_normal = stance == STANCE_RIDING ? motion_up(motion) : AXIS_Y;
    motion->drift_level = stance == STANCE_DRIFT;
    if (ticks > 0) {
        Input input = replay->inputs[min_int((int)tick, ticks - 1)];
        motion->steer = lerp(before.steer, input_steer(input), 0.2f);
        motion->load = input_throttle(input);
    }
    float rolled = vec_dot(vec_sub(motion->position, before.position), motion_forward(motion));
    set_wheels(motion, wrap_angle(before.wheels[0].turn + rolled / WHEEL_RADIUS));
    return leg.from;
}

void path_motion_move(const PathMotion *path_motion, const Replay *replay, float tick, Motion *motion)
{
    move(path_motion, replay, tick, motion);
}

static void emit(World *world, EventType type, int detail, int count)
{
    world_emit(world,
               (Event){.type = type, .detail = detail, .count = count, .position = world->player.motion.position});
}

static void emit_tricks(const Replay *replay, World *world)
{
    for (int i = 0; i < replay->trick_count; i++) {
        const ReplayTrick *listed = &replay->tricks[i];
        for (int trick = 0; listed->tick == world->tick && trick < TRICK_COUNT; trick++) {
            if (strcmp(listed->name, trick_names[trick]) == 0) emit(world, EVENT_TRICK, trick, listed->count);
        }
    }
}

static void catch_up_with_lists(const Replay *replay, const Course *course, World *world)
{
    world->faults = 0;
    for (int i = 0; i < replay->crash_count && replay->crashes[i] <= world->tick; i++) {
        world->faults++;
        if (replay->crashes[i] == world->tick) emit(world, EVENT_CRASH, CRASH_LANDING, 0);
    }
    world->checkpoint = 0;
    int known = min_int(replay->checkpoint_count, course->checkpoint_count - 1);
    for (int i = 0; i < known && replay->checkpoints[i] <= world->tick; i++) {
        world->checkpoint++;
        if (replay->checkpoints[i] == world->tick) emit(world, EVENT_CHECKPOINT, world->checkpoint, 0);
    }
    emit_tricks(replay, world);
    if (world->tick < replay->result.ticks) return;
    world->score.points = replay->result.score;
    world->faults = replay->result.faults;
    world->coins = replay->result.coins;
    if (!replay->result.finished) return;
    world->phase = PHASE_FINISHED;
    world->finish_tick = world->tick;
    world->front.has_caught = replay->result.caught;
    emit(world, EVENT_FINISH, 0, 0);
}

void path_motion_show(const PathMotion *path_motion, const Replay *replay, const Course *course, int tick, World *world)
{
    Vehicle *player = &world->player;
    Motion *motion = &player->motion;
    Vec3 was_at = motion->position;
    float reach = JUMP_SPEED * TICK_SECONDS * (float)(tick - world->tick);
    const PackedPose *pose = move(path_motion, replay, (float)tick, motion);
    if (course->library->terrains[pose->channels[POSE_TERRAIN]]) motion->terrain = pose->channels[POSE_TERRAIN];
    for (int i = 0; i < motion->wheel_count; i++) motion->wheels[i].terrain = motion->terrain;
    motion->revs = clamp(vec_length(motion->velocity) / course->vehicles[motion->kind].top_speed, 0, 1);

    int phase = motion->stance == STANCE_CRASHED ? PHASE_CRASHED : PHASE_RIDING;
    bool respawned = tick > 0 && (vec_distance(was_at, motion->position) > reach || phase < world->phase);
    world->phase_ticks = phase == world->phase ? world->phase_ticks + tick - world->tick : 0;
    world->phase = phase;
    world->tick = tick;
    world->input = tick > 0 ? replay->inputs[tick - 1] : (Input){0};
    world->score.points = pose->channels[POSE_SCORE];
    world->race.rival_count = 0;
    world->event_count = 0;
    if (respawned) {
        player->spot.station = track_station_at(&course->track, course->checkpoints[world->checkpoint].distance);
        emit(world, EVENT_RESPAWN, world->checkpoint, 0);
    }
    player->spot = track_follow(&course->track, player->spot, motion->position);
    if (motion->grounded) player->spot = cuts_rejoin(course, player->spot, motion->position);
    catch_up_with_lists(replay, course, world);
}
