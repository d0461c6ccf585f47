// The runner as a way of moving: it takes a stride, and tells the world what came of it.

#include "sim/player.h"
#include "sim/runner/flow.h"
#include "sim/runner/laser.h"
#include "sim/runner/stride.h"
#include "sim/score.h"
#include "sim/stunt.h"
#include "sim/things/things.h"

static const Stunt WALL_JUMP = {.trick = TRICK_WALL_JUMP, .points = 100, .count = 1, .combo = 0.5f, .power = 0.2f};
static const float HEARD_LANDING = 3;     // m/s
static const float LANDING_SHARE = 0.25f; // of the impact that is reported: legs take the rest
static const float FELT_WEIGHT = 2;       // times its true weight, since it falls so much faster than anything else
static const float TOPPLE_RATE = 7;       // rad/s

static void place(Vehicle *vehicle, const Course *course)
{
    RunnerState *runner = &vehicle->runner;
    Station station = track_sample_spot(&course->track, vehicle->spot);
    runner_plane(&station, &runner->along, &runner->up);
    runner->ground_body = NO_BODY;
    runner->facing = 1;
    runner->traction = runner->pace = 1;
    runner->air_jumps = course->vehicles[VEHICLE_RUNNER].runner.air_jumps;
    vehicle->motion.rotation = quat_facing(runner->along, runner->up);
}

static void push_things(World *world, const Course *course, const Slide *slide)
{
    float mass = course->vehicles[VEHICLE_RUNNER].runner.mass;
    if (slide->grounded && body_is(slide->floor.body, BODY_SLAB)) {
        float speed = FELT_WEIGHT * GRAVITY * TICK_SECONDS + (slide->was_grounded ? 0 : LANDING_SHARE * slide->impact);
        things_push(world, course, &slide->floor, vec_scale(slide->up, -mass * speed));
    }
    if (slide->shove_speed > 0) {
        // As when two masses meet and go on together.
        float other = course->thing_setup.props[body_index(slide->shove.body)].mass;
        Vec3 way = vec_unit(vec_flatten(slide->shove.normal, slide->up), slide->along);
        things_push(world, course, &slide->shove, vec_scale(way, -slide->shove_speed * mass * other / (mass + other)));
    }
}

static void report(World *world, const Course *course, const Stride *stride)
{
    Vec3 feet = world->player.motion.position;
    if (stride->jump != JUMP_NONE)
        world_emit(world, (Event){.type = EVENT_JUMP, .detail = stride->jump, .position = feet});
    // A wall pays only while the climb is new, or it could be farmed for shockwaves.
    if (stride->jump == JUMP_WALL && score_is_earning(world)) score_stunt(world, course, WALL_JUMP);
    if (stride->landed && stride->slide.impact > HEARD_LANDING) {
        int speed = (int)(100 * LANDING_SHARE * stride->slide.impact);
        world_emit(world, (Event){.type = EVENT_LAND, .detail = 1, .value = speed, .position = feet});
    }
    if (stride->slide.squeezed) player_crash(world, CRASH_SQUEEZE);
}

static void step(World *world, const Course *course, Vehicle *vehicle, Input input)
{
    Motion *motion = &vehicle->motion;
    bool crashed = motion->stance == STANCE_CRASHED;
    // `lean` is how far it has toppled.
    if (crashed) motion->lean = approach(motion->lean, -1, TOPPLE_RATE * TICK_SECONDS / (PI / 2));
    if (crashed && vehicle->runner.squeezed) return;

    Scene scene = scene_now(world, course);
    Stride stride = runner_stride(&scene, vehicle, input);
    if (stride.slide.squeezed) {
        vehicle->runner.squeezed = true;
        motion->velocity = vec(0, 0, 0);
    }
    push_things(world, course, &stride.slide);
    if (vehicle != &world->player || crashed) return;
    report(world, course, &stride);
    if (course->rules->runner_flows) flow_step(world, course, &stride, input);
    if (input_holds(input, BUTTON_SECOND)) laser_fire(world, course, vehicle);
}

const Mover runner_mover = {place, step, .target_height = 0.9f, .target_radius = 0.4f, .reach = 0.75f};
