#include "cli/cli.h"
#include "game/replay/recorder.h"
#include "game/run/report.h"
#include "game/solver/solver.h"

#include <stdio.h>
#include <unistd.h>

enum { USUAL_SECONDS = 20 };
static const double REPORT_SECONDS = 0.25;

static void show_progress(const Solver *solver, int pass, bool is_over)
{
    if (!is_over && !isatty(STDERR_FILENO)) return;
    int ticks = solver_best(solver).ticks;
    fprintf(stderr, "%spass %d: %3.0f%%", isatty(STDERR_FILENO) ? "\r" : "", pass,
            100 * (double)solver_progress(solver));
    if (ticks > 0) fprintf(stderr, ", best %d ticks", ticks);
    if (is_over) fputc('\n', stderr);
}

static void search(Solver *solver, int64_t seconds, int64_t passes)
{
    Deadline end = seconds > 0 ? deadline_in((double)seconds) : NO_DEADLINE;
    for (int pass = 1; pass <= passes;) {
        bool ended = solver_work(solver, deadline_in(REPORT_SECONDS));
        bool is_late = deadline_has_passed(end);
        show_progress(solver, pass, ended || is_late);
        if (is_late) return;
        pass += ended;
    }
}

static Status answer(Call *call, const LoadedLevel *loaded, Script best)
{
    World *world = world_new();
    Recorder recorder;
    recorder_init(&recorder, call->arena, best.ticks);
    recorder_start(&recorder, world, loaded, RIDER_SOLVER);
    JsonWriter events = json_writer(call->arena);
    while (!recorder_is_over(&recorder, world)) {
        recorder_step(&recorder, world, loaded->course, best.inputs[world->tick]);
        report_note_events(&events, world, loaded->course);
    }
    const Replay *replay = recorder_replay(&recorder, world);
    world_free(world);
    const char *out = cli_option(call, "out");
    if (out && !cli_write_replay(call, out, replay)) return STATUS_UNREADABLE;
    json_begin_object(&call->output, NULL);
    report_write(&call->output, &replay->result, medal_of_result(loaded->course, replay), &events);
    json_end_object(&call->output);
    cli_describe(&call->answer, &replay->result);
    return STATUS_DONE;
}

static Status run(Call *call)
{
    int64_t seed = 0, passes = INT32_MAX, seconds = cli_option(call, "passes") ? 0 : USUAL_SECONDS;
    Setup setup;
    Script guide = {0};
    const char *from = cli_option(call, "from");
    if (!cli_number(call, "seed", 0, UINT32_MAX, &seed) || !cli_number(call, "seconds", 1, 86400, &seconds) ||
        !cli_number(call, "passes", 1, 10000, &passes) || (from && !cli_read_script(call, from, &guide)) ||
        !cli_script_setup(call, &guide, from, &setup) || !cli_outputs_are_safe(call))
        return STATUS_UNREADABLE;
    SolverOptions options = {.seed = (uint32_t)seed, .safe = cli_option(call, "safe") != NULL};
    options.guide = guide;
    options.routes = cli_option(call, "carrot")    ? ROUTES_CARROT
                     : cli_option(call, "no-cuts") ? ROUTES_NONE
                                                   : ROUTES_CUTS;
    LoadedLevel *loaded = level_load(&setup, &call->error);
    if (!loaded) return STATUS_UNREADABLE;
    Solver *solver = solver_new(loaded->course, options);
    search(solver, seconds, passes);
    Status status = answer(call, loaded, solver_best(solver));
    solver_free(solver);
    level_unload(loaded);
    return status;
}

const Command solve_command = {
    .name = "solve",
    .operand = "LEVEL",
    .help = "search for the fastest run that hands could play at a keyboard",
    .options =
        {
            {.name = "seconds", .value = "N", .help = "how long to search; 20 if left out"},
            {.name = "passes", .value = "N", .help = "stop after so many passes, for the same run on any machine"},
            {.name = "seed", .value = "N", .help = "0 if left out"},
            {.name = "from", .value = "REPLAY", .help = "start from this run"},
            {.name = "safe", .help = "never graze a bullet or take a hit"},
            {.name = "no-cuts", .help = "ignore the level's routes, which tell of its cuts"},
            {.name = "carrot", .help = "take the carrot, and no cut"},
            SIM_OPTION,
            VEHICLE_OPTION,
            UPGRADES_OPTION,
            {.name = "out", .value = "REPLAY", .help = "write a replay"},
        },
    .run = run,
};
