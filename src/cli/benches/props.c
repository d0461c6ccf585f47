// Times a bike's ride down a road with sleeping props along it, turn about with the same ride on the bare road.

#include "cli/cli.h"
#include "sim/course/assembly.h"
#include "sim/tick.h"
#include "sim/world.h"

enum { ROUNDS = 60, RIDE_TICKS = 900, PLOUGH_TICKS = 180 };
static const float ROAD_LENGTH = 400; // m, all of which the ride covers
static const float VERGE = 3;         // m from the bike's line: near enough to be looked at, too far to be hit

// clang-format off
#define PROP JSON_TEXT({"item": "%s", "at": %.2f, "side": %.2f},)
#define ROAD JSON_TEXT( \
    {"format": 1, "sim": 2, "vehicle": "bike", "track": [{"piece": "straight", "length": 600, "width": 40, "items": [%s]}]})
// clang-format on

/// With a `verge` of 0 the props are piled in the bike's way.
static const Course *open_road(Call *call, const Library *library, int count, float verge)
{
    static const char *const kinds[] = {"crate", "barrel", "cone", "ball"};
    Text items = {.arena = call->arena}, text = items;
    for (int i = 0; i < count; i++) {
        int row = i / (verge > 0 ? 2 : 10);
        float at = verge > 0 ? 10 + (ROAD_LENGTH - 10) * (float)(2 * row) / (float)count : 12 + 1.3f * (float)row;
        float side = verge > 0 ? (i % 2 ? verge : -verge) : 1.3f * ((float)(i % 10) - 4.5f);
        text_print(&items, PROP, kinds[i / 2 % COUNT_OF(kinds)], (double)at, (double)side);
    }
    text_print(&text, ROAD, count > 0 ? items.data : "");
    return course_load(call->arena, library, &(Asset){"props.json", text.data, text.size}, NULL, &call->error);
}

/// CPU nanoseconds a tick.
static double ride(World *world, const Course *course, int ticks)
{
    world_start(world, course);
    double start = cli_cpu_seconds();
    for (int tick = 0; tick < ticks; tick++) world_step(world, course, (Input){.throttle = PEDAL_FULL});
    return (cli_cpu_seconds() - start) * 1e9 / ticks;
}

static bool run(Call *call, int count, Figure figures[MAX_FIGURES])
{
    const Library *library = library_load(call->arena, call->assets, &call->error);
    const Course *bare = library ? open_road(call, library, 0, VERGE) : NULL;
    const Course *lined = bare ? open_road(call, library, count, VERGE) : NULL;
    const Course *blocked = lined ? open_road(call, library, count, 0) : NULL;
    if (!blocked) return false;
    World *world = ARENA_NEW(call->arena, World, 1);

    // The best round of each is the one that the rest of the machine disturbed least.
    double best_bare = INFINITY, best_lined = INFINITY, best_blocked = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        best_bare = fmin(best_bare, ride(world, bare, RIDE_TICKS));
        best_lined = fmin(best_lined, ride(world, lined, RIDE_TICKS));
    }
    int awake = world->things.awake_count;
    for (int round = 0; round < ROUNDS / 20; round++)
        best_blocked = fmin(best_blocked, ride(world, blocked, PLOUGH_TICKS));

    const Figure results[] = {
        {"nsPerTick", best_lined}, {"bareNsPerTick", best_bare},         {"addedShare", best_lined / best_bare - 1},
        {"awake", awake},          {"ploughingNsPerTick", best_blocked}, {"ploughingAwake", world->things.awake_count},
    };
    for (int i = 0; i < COUNT_OF(results); i++) figures[i] = results[i];
    return true;
}

const Bench props_bench = {
    .name = "props",
    .help = "a bike's tick among sleeping props, beside the same tick with none",
    .usual_count = 200,
    .max_count = 500,
    .run = run,
};
