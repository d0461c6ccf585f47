#include "sim/machines/machines.h"

#include "sim/bullets/rewards.h"
#include "sim/flair/pace.h"
#include "sim/player.h"
#include "sim/things/shell.h"

static const float FORGIVENESS = 0.15f; // m by which a shell may overlap a blow unharmed
static const float CLOSE_CALL = 1.7f;   // m
static const float THROWN = 7;          // m/s
static const float RIVAL_KEEPS = 0.95f; // of its speed, on each tick of a blow: it has no health to lose
enum { CLOSE_CALL_GRAZES = 10 };

float timing_share(const Timing *timing, float seconds)
{
    float cycles = greater(seconds - timing->delay, 0) / timing->seconds;
    return cycles - floorf(cycles);
}

bool machine_add(Builder *builder, Placed *placed, float trigger)
{
    ThingSetup *setup = &builder->course->thing_setup;
    if (setup->machine_count == MAX_MACHINES)
        return BUILD_FAIL(builder, placed->item, ERROR_MANY_MACHINES, MAX_MACHINES);
    placed->slot = setup->machine_count;
    *ARENA_PUSH(builder->arena, setup->machines, setup->machine_count) = (MachineSpec){placed->index, trigger};
    return true;
}

bool machine_add_timed(Builder *builder, Placed *placed)
{
    return machine_add(builder, placed, placed->distance - ((const Timing *)placed->item->values)->trigger);
}

float machine_seconds(const World *world, const Placed *placed)
{
    int started = world->machines.started[placed->slot];
    return started > 0 ? (float)(world->tick - started) * TICK_SECONDS : 0;
}

Box machine_blow(const World *world, const Placed *placed, float ahead)
{
    bool runs = world->machines.started[placed->slot] > 0;
    return placed->kind->machine->blow(placed, runs ? machine_seconds(world, placed) + ahead : 0);
}

void machine_throw(const World *world, const Course *course, Vehicle *vehicle, float lift)
{
    Motion *motion = &vehicle->motion;
    float gravity = motion->kind == VEHICLE_RUNNER ? course->vehicles[VEHICLE_RUNNER].runner.gravity
                                                   : paced_gravity(world, course, vehicle);
    motion->velocity.y = greater(motion->velocity.y, sqrtf(2 * gravity * lift));
}

void machines_reset(World *world, const Course *course, float distance)
{
    const ThingSetup *setup = &course->thing_setup;
    world->machines.count = setup->machine_count;
    for (int i = 0; i < setup->machine_count; i++)
        if (course->items[setup->machines[i].item].distance > distance) world->machines.started[i] = 0;
}

static bool is_struck(const Vehicle *vehicle, const Box *blow, float margin)
{
    Shell shell = shell_of(vehicle);
    for (int i = 0; i < shell.count; i++) {
        Vec3 before = vec_along(shell.centres[i], vehicle->motion.velocity, -TICK_SECONDS);
        if (box_crossed(blow, before, shell.centres[i], shell.radius + margin)) return true;
    }
    return false;
}

static void strike_player(World *world, const Placed *placed, const Box *blow)
{
    Vehicle *player = &world->player;
    int damage = placed->kind->machine->damage;
    if (!(world->player_mask & MASK_HARM)) return;
    if (!is_struck(player, blow, -FORGIVENESS)) {
        float past = player->spot.distance - placed->distance;
        bool goes_by = past >= 0 && past < vec_dot(player->motion.velocity, placed->station.forward) * TICK_SECONDS;
        if (goes_by && is_struck(player, blow, CLOSE_CALL))
            storm_reward(world, EVENT_GRAZE, CLOSE_CALL_GRAZES, 10, 0.04f, blow->centre);
    } else if (damage > 0) {
        player_hurt(world, (Harm){.damage = damage, .speed_lost = 0.4f, .position = vehicle_centre(player)});
    } else {
        Vec3 swing =
            vec_flatten(vec_sub(machine_blow(world, placed, 0.5f * TICK_SECONDS).centre, blow->centre), AXIS_Y);
        player->motion.velocity =
            vec_along(vec_along(vec_scale(player->motion.velocity, 0.15f), swing, TICKS_PER_SECOND), AXIS_Y, THROWN);
        player_crash(world, CRASH_MACHINE);
    }
}

void machines_step(World *world, const Course *course)
{
    const ThingSetup *setup = &course->thing_setup;
    for (int i = 0; i < setup->machine_count; i++) {
        const Placed *placed = &course->items[setup->machines[i].item];
        const MachineKind *kind = placed->kind->machine;
        if (world->machines.started[i] == 0 && world->player.spot.distance >= setup->machines[i].trigger) {
            world->machines.started[i] = world->tick;
            if (world->player.spot.distance < placed->distance)
                world_emit(world,
                           (Event){.type = EVENT_MACHINE, .detail = MACHINE_STARTS, .position = placed->position});
        }
        for (int rival = -1; rival < world->race.rival_count; rival++) {
            Vehicle *vehicle = rival < 0 ? &world->player : &world->race.rivals[rival];
            if (fabsf(vehicle->spot.distance - placed->distance) > kind->reach ||
                (rival < 0 && world->phase != PHASE_RIDING))
                continue;
            if (kind->work) kind->work(world, course, placed, vehicle);
            if (!kind->blow) continue;
            Box blow = machine_blow(world, placed, 0);
            if (vec_distance(blow.centre, vehicle->motion.position) >
                vec_length(blow.half_size) + SHELL_REACH + CLOSE_CALL)
                continue;
            if (rival < 0)
                strike_player(world, placed, &blow);
            else if (is_struck(vehicle, &blow, -FORGIVENESS))
                vehicle->motion.velocity = vec_scale(vehicle->motion.velocity, RIVAL_KEEPS);
        }
    }
}
