#include "game/solver/whims.h"

#include "sim/bots/line.h"
#include "sim/bots/routine.h"
#include "sim/bullets/phases.h"
#include "sim/machines/twister.h"

enum { FORCES_STEERING = 1, FORCES_PEDALS = 2, FORCES_BUTTONS = 4, RUNNER_MOVES = 7 };

static const float BULLSEYE_LOOK = 45; // m

static bool chance(Random *random, float share)
{
    return random_unit(random) < share;
}

static void force_keys(Whim *whim, const World *world, int ticks, Random *random)
{
    bool on_foot = world->player.motion.kind == VEHICLE_RUNNER;
    whim->from = world->tick + random_below(random, ticks);
    whim->until = whim->from + 6 + random_below(random, chance(random, 0.3f) ? 60 : 14);
    whim->forces = 1u << random_below(random, 3);
    if (chance(random, on_foot ? 0.7f : 0.3f)) whim->forces |= FORCES_STEERING;
    if (on_foot && chance(random, 0.5f)) whim->forces |= FORCES_BUTTONS;
    bool brakes = chance(random, on_foot ? 0.8f : 0.25f);
    float steer = on_foot && chance(random, 0.85f) ? 1 : (float)(random_below(random, 3) - 1);
    unsigned buttons = chance(random, 0.6f) ? BUTTON_ACTION : 0;
    if (!buttons && chance(random, 0.5f)) buttons = BUTTON_SECOND;
    whim->forced = input_make(!brakes && !on_foot, brakes, steer, buttons);
}

Whim whim_vary(Whim whim, const World *world, int ticks, float caution, Random *random)
{
    Plan *plan = &whim.plan;
    if (world->player.motion.kind == VEHICLE_RUNNER) {
        plan->move = chance(random, 0.25f + 0.3f * caution) ? random_below(random, RUNNER_MOVES) : 0;
        plan->move_tick = world->tick + random_below(random, ticks);
        if (plan->move == 0) force_keys(&whim, world, ticks, random);
        return whim;
    }
    if (chance(random, 0.7f)) {
        float reach = chance(random, 0.3f) ? 1.2f : 0.3f;
        plan->lane = clamp(plan->lane + random_between(random, -reach, reach), -1, 1);
    }
    plan->move = chance(random, 0.3f) ? 0 : random_below(random, ROUTINE_LIMIT);
    plan->stunts = chance(random, 0.12f + 0.3f * caution) ? random_below(random, BOLDEST) : BOLDEST;
    if (chance(random, 0.3f + 0.6f * caution))
        plan->pace =
            chance(random, 0.2f + 0.7f * caution) ? random_between(random, 0.55f, 1) : random_between(random, 1, 1.25f);
    if (chance(random, 0.3f)) force_keys(&whim, world, ticks, random);
    return whim;
}

Input whim_input(const Whim *whim, Routes routes, const World *world, const Course *course)
{
    Plan plan = whim->plan;
    // A routine is no move for a runner who has just come through a relay gate.
    if (world->player.motion.kind == VEHICLE_RUNNER && plan.move_tick == 0) plan.move = 0;
    // A search that had to stumble on each bullseye would seldom get through a boss's phase.
    float here = world->player.spot.distance;
    const Placed *bullseye = bullseye_between(world, course, here, here + BULLSEYE_LOOK);
    if (bullseye) plan.lane = clamp(line_lane_of(bullseye) + 0.4f * plan.lane, -1, 1);
    float lure;
    if (twister_ahead(world, course, &world->player, &lure)) plan.lane = clamp(lure + 0.15f * plan.lane, -1, 1);
    Input input = pilot_for(&world->player)->drive(world, course, &world->player, &plan);
    input = routes_follow(routes, world, course, input);
    if (world->tick < whim->from || world->tick >= whim->until) return input;
    if (whim->forces & FORCES_STEERING) input.steer = whim->forced.steer;
    if (whim->forces & FORCES_BUTTONS) input.buttons = whim->forced.buttons;
    if (whim->forces & FORCES_PEDALS) {
        input.throttle = whim->forced.throttle;
        input.brake = whim->forced.brake;
    }
    return input;
}
