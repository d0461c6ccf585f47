#include "cli/cli.h"
#include "cli/trace.h"
#include "game/replay/recorder.h"
#include "game/run/report.h"
#include "game/run/script.h"
#include "sim/bots/bot.h"

#include <stdlib.h>

/// A script, or else a bot.
typedef struct {
    Rider rider;
    Script script;
    BotOptions bot;
    int64_t most_ticks;
} Driver;

static bool choose_lane(Call *call, BotOptions *options)
{
    const int widest = 500; // m
    const char *text = cli_option(call, "lane");
    if (!text) return true;
    char *end = NULL;
    options->lane = strtof(text, &end);
    if (options->kind != BOT_BLIND)
        cli_refuse(call, "--lane is only for --bot blind");
    else if (end == text || *end != '\0' || !(fabsf(options->lane) <= (float)widest))
        cli_refuse(call, "--lane is \"%.40s\", but must be a number of metres from -%d to %d", text, widest, widest);
    else
        return true;
    return false;
}

static bool choose_driver(Call *call, Driver *driver)
{
    const char *bot = cli_option(call, "bot");
    const char *script = cli_option(call, "inputs");
    int64_t seed = 0;
    if (!bot == !script) {
        cli_refuse(call, "run needs either --bot expert|casual or --inputs FILE%s", bot ? ", not both" : "");
        return false;
    }
    driver->most_ticks = MAX_RUN_TICKS;
    if (!cli_number(call, "seed", 0, UINT32_MAX, &seed) ||
        !cli_number(call, "ticks", 1, MAX_RUN_TICKS, &driver->most_ticks))
        return false;
    if (script) {
        driver->rider = RIDER_SCRIPT;
        return choose_lane(call, &driver->bot) && cli_read_script(call, script, &driver->script);
    }
    static const struct {
        Rider rider;
        BotKind kind;
    } bots[] = {{RIDER_EXPERT, BOT_EXPERT}, {RIDER_CASUAL, BOT_CASUAL}, {RIDER_BLIND, BOT_BLIND},
                {RIDER_AUTHOR, BOT_EXPERT}, {RIDER_SECRET, BOT_EXPERT}, {RIDER_UNCUT, BOT_EXPERT}};
    NameAdvice advice = {.wrong = bot};
    for (int i = 0; i < COUNT_OF(bots); i++) {
        name_advice_add(&advice, rider_names[bots[i].rider]);
        if (!name_equals(bot, rider_names[bots[i].rider])) continue;
        driver->rider = bots[i].rider;
        driver->bot = (BotOptions){
            .kind = bots[i].kind, .seed = (uint32_t)seed, .no_stunts = cli_option(call, "no-stunts") != NULL};
        return choose_lane(call, &driver->bot);
    }
    return cli_refuse_name(call, "bot", &advice);
}

static Status ride(Call *call, Driver *driver, const LoadedLevel *loaded, World *world)
{
    const Course *course = loaded->course;
    const char *replay_path = cli_option(call, "out");
    const char *trace_path = cli_option(call, "trace");
    if (driver->rider == RIDER_AUTHOR) {
        driver->script = script_of_author(call->arena, &course->level);
        driver->bot.seed = (uint32_t)course->level.author_seed;
        if (course->level.medals.author == 0) return cli_refuse(call, "this level has no author time");
    }
    if (driver->rider == RIDER_SECRET) {
        driver->script = script_of_stored(call->arena, &course->level.secret_run);
        if (!driver->script.inputs) return cli_refuse(call, "this level has no stored run that takes a carrot");
    }
    if (driver->rider == RIDER_UNCUT) {
        driver->script = script_of_stored(call->arena, &course->level.uncut_run);
        if (!driver->script.inputs) return cli_refuse(call, "this level has no stored run that goes without its cuts");
    }
    const Input *inputs = driver->script.inputs;
    Bot *bot = inputs ? NULL : bot_new(call->arena, driver->bot);
    Recorder recorder;
    int ticks = bot ? bot_tick_limit(course) : driver->script.ticks;
    recorder_init(&recorder, call->arena, min_int(ticks, (int)driver->most_ticks));
    recorder_start(&recorder, world, loaded, driver->rider);
    JsonWriter events = json_writer(call->arena);
    Trace trace = trace_start(call->arena);
    while (!recorder_is_over(&recorder, world)) {
        recorder_step(&recorder, world, course, inputs ? inputs[world->tick] : bot_input(bot, world, course));
        if (call->json) report_note_events(&events, world, course);
        if (trace_path) trace_add_row(&trace, world, course);
    }

    const Replay *replay = recorder_replay(&recorder, world);
    if (trace_path && !cli_write_file(call, trace_path, &trace.text)) return STATUS_UNREADABLE;
    if (replay_path && !cli_write_replay(call, replay_path, replay)) return STATUS_UNREADABLE;
    json_begin_object(&call->output, NULL);
    report_write(&call->output, &replay->result, medal_of_result(course, replay), &events);
    json_end_object(&call->output);
    cli_describe(&call->answer, &replay->result);
    return STATUS_DONE;
}

static Status run(Call *call)
{
    Driver driver = {0};
    Setup setup;
    if (!choose_driver(call, &driver) || !cli_script_setup(call, &driver.script, cli_option(call, "inputs"), &setup) ||
        !cli_outputs_are_safe(call))
        return STATUS_UNREADABLE;
    LoadedLevel *loaded = level_load(&setup, &call->error);
    if (!loaded) return STATUS_UNREADABLE;
    World *world = world_new();
    Status status = ride(call, &driver, loaded, world);
    world_free(world);
    level_unload(loaded);
    return status;
}

const Command run_command = {
    .name = "run",
    .operand = "LEVEL",
    .help = "ride a level with a bot or an input script, and print the result",
    .options =
        {
            {.name = "bot",
             .value = "expert|casual|blind|author|secret|uncut",
             .help = "let a bot ride, or play the run behind the author time"},
            {.name = "inputs", .value = "FILE", .help = "follow an input script"},
            {.name = "seed", .value = "N", .help = "the bot's seed; 0 if left out"},
            {.name = "lane", .value = "M", .help = "metres to the right of the main line that the blind bot keeps"},
            {.name = "no-stunts", .help = "the bot does no flips, wheelies or drifts"},
            {.name = "ticks", .value = "N", .help = "stop after so many ticks, if the run has not ended"},
            SIM_OPTION,
            VEHICLE_OPTION,
            UPGRADES_OPTION,
            {.name = "out", .value = "REPLAY", .help = "write a replay"},
            TRACE_OPTION,
        },
    .run = run,
};
