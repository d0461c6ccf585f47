#include "game/solver/scout.h"

#include "game/run/worlds.h"
#include "game/solver/hands.h"
#include "game/solver/routes.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#include <string.h>

enum { START_EVERY = 20, LONGEST_SORTIE = 420, LEAST_SAVED = 45, SETTLED_TICKS = 20 }; // ticks
static const float ANGLES[] = {0, -10, 10, -22, 22, -36, 36, -55, 55, -80, 80};
static const float STALLED = 4; // m/s

typedef struct {
    const Course *course;
    World *world;
    int *arrivals; // for each metre of the main line, the tick on which the guide came to it
    int metres;
    Input *inputs; // the guide's, and then the last sortie's
} Scout;

static int metre_of(const Scout *scout)
{
    return clamp_int((int)scout->world->player.spot.distance, 0, scout->metres - 1);
}

static void time_guide(Scout *scout, Script guide)
{
    World *world = scout->world;
    int next = 0;
    world_start(world, scout->course);
    while (world->tick < guide.ticks && world->phase != PHASE_FINISHED) {
        world_step(world, scout->course, guide.inputs[world->tick]);
        while (next <= metre_of(scout)) scout->arrivals[next++] = world->tick;
    }
    while (next < scout->metres) scout->arrivals[next++] = world->tick;
}

/// A ledge beside or below the main line may lead nowhere.
static bool is_on_line(const Scout *scout)
{
    const float near = 3; // m
    const Vehicle *player = &scout->world->player;
    float edge = scout->course->track.stations[player->spot.station].width / 2;
    return player->motion.grounded && fabsf(player->spot.side) < edge + near && fabsf(player->spot.height) < near;
}

/// Rides straight off at an angle, until it crashes, stalls, or is rolling along a later part of the course.
static Cut sortie(const Scout *scout, Hands hands, float angle)
{
    World *world = scout->world;
    const Motion *motion = &world->player.motion;
    Cut cut = {.from = world->player.spot.distance, .angle = angle};
    Vec3 start = motion->position, ahead = scout->course->track.stations[world->player.spot.station].forward;
    Quat way = quat_mul(quat_about(AXIS_Y, -angle * DEGREES),
                        quat_facing(vec_unit(vec_flatten(ahead, AXIS_Y), AXIS_X), AXIS_Y));
    for (int tick = 0, settled = 0; tick < LONGEST_SORTIE && world->phase == PHASE_RIDING; tick++) {
        if (tick > TICKS_PER_SECOND && vec_length(motion->velocity) < STALLED) break;
        Input input = steer_along(way, quat_unrotate(way, vec_sub(motion->position, start)), motion);
        scout->inputs[world->tick] = hands_press(&hands, input, false);
        world_step(world, scout->course, scout->inputs[world->tick]);
        int saved = scout->arrivals[metre_of(scout)] - world->tick;
        settled = saved >= LEAST_SAVED && world->phase != PHASE_CRASHED ? settled + is_on_line(scout) : 0;
        if (settled < SETTLED_TICKS && (world->phase != PHASE_FINISHED || saved < LEAST_SAVED)) continue;
        cut.to = world->player.spot.distance;
        cut.saved = saved;
        break;
    }
    return cut;
}

static void note_cut(Scouting *found, Cut cut)
{
    int last = found->count - 1;
    if (last < 0 || cut.from > found->cuts[last].to)
        found->cuts[found->count++] = cut;
    else if (cut.saved > found->cuts[last].saved)
        found->cuts[last] = cut;
}

Scouting scout_cuts(Arena *arena, const Course *course, Script guide)
{
    Scout scout = {course, world_new(), .metres = (int)course->track.length + 1};
    scout.arrivals = ARENA_NEW(arena, int, scout.metres);
    time_guide(&scout, guide);
    Scouting found = {.cuts = ARENA_NEW(arena, Cut, (guide.ticks / START_EVERY + 1) * COUNT_OF(ANGLES))};
    scout.inputs = ARENA_NEW(arena, Input, guide.ticks + LONGEST_SORTIE);
    Input *best = ARENA_NEW(arena, Input, guide.ticks + LONGEST_SORTIE);
    int most_saved = 0;
    Hands hands = {0};
    World *run = world_new();
    world_start(run, course);
    while (run->tick < guide.ticks && run->phase != PHASE_FINISHED) {
        const Motion *motion = &run->player.motion;
        bool is_start = run->tick % START_EVERY == 0 && motion->grounded && motion->kind != VEHICLE_RUNNER;
        for (int i = 0; is_start && i < COUNT_OF(ANGLES); i++, found.tries++) {
            world_copy(scout.world, run);
            Cut cut = sortie(&scout, hands, ANGLES[i]);
            if (cut.saved > 0) note_cut(&found, cut);
            if (cut.saved <= most_saved) continue;
            most_saved = cut.saved;
            memcpy(best, scout.inputs, (size_t)scout.world->tick * sizeof(Input));
            found.best = (Script){.ticks = scout.world->tick, .inputs = best};
        }
        Input input = scout.inputs[run->tick] = guide.inputs[run->tick];
        hands_press(&hands, input, false);
        world_step(run, course, input);
    }
    world_free(run);
    world_free(scout.world);
    return found;
}
