#include "sim/runner/flow.h"

#include "sim/flair/pace.h"
#include "sim/stunt.h"

/// A jump this soon after a landing, or pressed just before it, is a bound.
enum { BOUND_TICKS = 7 };
static const float RUNNING = 4; // m/s
static const float LEAP_COMBO = 0.6f, SLIDE_COMBO = 0.5f, COMBO_A_BULLET = 0.1f;

static bool is_running(const Vehicle *vehicle)
{
    return fabsf(vec_dot(vehicle->motion.velocity, vehicle->runner.along)) > RUNNING;
}

bool flow_can_slide(const Vehicle *vehicle)
{
    return vehicle->motion.grounded && vehicle->runner.slide_ticks == 0 && is_running(vehicle);
}

/// Only one that follows a leap over a gap adds to the combo, since no other had a risk.
static void bound(World *world, const Course *course)
{
    bool leapt = world->player.runner.leapt;
    bool keeps_combo = !course->rules->runner_sprints && world->score.combo >= 1;
    if (!score_is_earning(world) || !(leapt || keeps_combo)) return;
    world->score.combo_ticks = COMBO_TICKS;
    score_stunt(world, course, (Stunt){TRICK_BOUND, leapt ? 150 : 30, 1, .combo = leapt ? LEAP_COMBO : 0});
}

static void end_slide(World *world, const Course *course)
{
    int bullets = world->flair.slide_bullets;
    world->player.runner.slide_ticks = SLIDE_REST_TICKS;
    if (bullets == 0) return;
    float combo = SLIDE_COMBO + COMBO_A_BULLET * (float)min_int(bullets, 5);
    score_stunt(world, course, (Stunt){TRICK_SLIDE, 200, bullets, .combo = combo, .power = 0.2f});
}

void flow_step(World *world, const Course *course, const Stride *stride, Input input)
{
    Vehicle *player = &world->player;
    Motion *motion = &player->motion;
    RunnerState *runner = &player->runner;
    runner->rush = pace_of_vehicle(world, course, player) - 1;
    if (stride->jump == JUMP_FLOOR) {
        if (runner->ground_ticks <= BOUND_TICKS && is_running(player)) bound(world, course);
        runner->leapt = false;
    }
    runner->ground_ticks = stride->landed ? 0 : runner->ground_ticks + 1;
    runner->leapt |= !motion->grounded && !(course->track.stations[player->spot.station].flags & STRETCH_FLOOR);

    bool was_sliding = runner->slide_ticks > SLIDE_REST_TICKS;
    runner->slide_ticks = max_int(runner->slide_ticks - 1, 0);
    if (was_sliding && (runner->slide_ticks == SLIDE_REST_TICKS || !motion->grounded)) end_slide(world, course);
    if (input.brake > PEDAL_FULL / 2 && player->last_input.brake <= PEDAL_FULL / 2 && flow_can_slide(player))
        runner->slide_ticks = SLIDE_TICKS + SLIDE_REST_TICKS;
    motion->flipping = runner->slide_ticks > SLIDE_REST_TICKS && motion->stance != STANCE_CRASHED;
    if (motion->flipping) motion->stance = STANCE_DRIFT;
}
