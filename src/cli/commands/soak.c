#include "bench/soak.h"

#include "cli/cli.h"

#include <inttypes.h>

enum { USUAL_TICKS = 10000, MOST_TICKS = 100000000 };

static void write_answer(Call *call, const Soak *soak)
{
    JsonWriter *json = &call->output;
    json_begin_object(json, NULL);
    json_put_int(json, "ticks", soak->ticks);
    json_put_int(json, "respawns", soak->respawns_tried);
    json_put_hash(json, "hash", soak->hash);
    text_print(&call->answer, "%d ticks, %d respawns, hash %016" PRIx64, soak->ticks, soak->respawns_tried, soak->hash);
    if (soak->problem) {
        Vec3 at = soak->problem_position;
        Text problem = {.arena = call->arena};
        text_print(&problem, "%s near (%.1f, %.1f, %.1f)", soak->problem, at.x, at.y, at.z);
        json_put_string(json, "problem", problem.data);
        text_print(&call->answer, ": %s", problem.data);
    }
    json_end_object(json);
}

static Status run(Call *call)
{
    Setup setup;
    int64_t ticks = USUAL_TICKS;
    int64_t seed = 0;
    if (!cli_number(call, "ticks", 1, MOST_TICKS, &ticks) || !cli_number(call, "seed", 0, UINT32_MAX, &seed) ||
        !cli_level_setup(call, call->operand, &setup) || !cli_choose_vehicles(call, &setup.loadout))
        return STATUS_UNREADABLE;
    LoadedLevel *loaded = level_load(&setup, &call->error);
    if (!loaded) return STATUS_UNREADABLE;
    Soak soak = soak_course(loaded->course, (uint32_t)seed, (int)ticks);
    level_unload(loaded);
    write_answer(call, &soak);
    return soak.problem ? STATUS_MISMATCH : STATUS_DONE;
}

const Command soak_command = {
    .name = "soak",
    .operand = "LEVEL",
    .help = "ride a level at random, looking for NaN, falls through the deck and failed respawns",
    .options =
        {
            {.name = "ticks", .value = "N", .help = "how long to ride; 10,000 if left out"},
            {.name = "seed", .value = "N", .help = "decides the controls; 0 if left out"},
            VEHICLE_OPTION,
            UPGRADES_OPTION,
        },
    .run = run,
};
