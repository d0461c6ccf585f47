#include "game/run/script.h"

#include "save/codec/packing.h"
#include "sim/world.h"

#include <string.h>

/// The controls from one tick on.
typedef struct {
    int32_t tick;
    float throttle, brake, steer;
    Flag action, second, focus, respawn;
} Change;

static const Field script_fields[] = {
    {.name = "format", .type = FIELD_NESTED},
    FIELD(Script, ticks, FIELD_INT, .min = 0, .max = MAX_RUN_TICKS, .required = true),
    {.name = "inputs", .type = FIELD_NESTED, .required = true},
    {.name = "sim", .type = FIELD_NESTED},
    {.name = "level", .type = FIELD_NESTED},
    {.name = "vehicles", .type = FIELD_NESTED},
    {.name = "landingHelp", .type = FIELD_NESTED},
    {.name = "tuning", .type = FIELD_NESTED},
    {0},
};

static const Field change_fields[] = {
    FIELD(Change, tick, FIELD_INT, .min = 0, .max = INT32_MAX, .required = true),
    FIELD(Change, throttle, FIELD_FLOAT, .min = 0, .max = 1, .inherited = true),
    FIELD(Change, brake, FIELD_FLOAT, .min = 0, .max = 1, .inherited = true),
    FIELD(Change, steer, FIELD_FLOAT, .min = -1, .max = 1, .inherited = true),
    FIELD(Change, action, FIELD_FLAG, .inherited = true),
    FIELD(Change, second, FIELD_FLAG, .inherited = true),
    FIELD(Change, focus, FIELD_FLAG, .inherited = true),
    FIELD(Change, respawn, FIELD_FLAG, .inherited = true),
    {0},
};

static void hold(Input *inputs, const Change *change, int until)
{
    unsigned buttons = (change->action ? BUTTON_ACTION : 0) | (change->second ? BUTTON_SECOND : 0) |
                       (change->focus ? BUTTON_FOCUS : 0) | (change->respawn ? BUTTON_RESPAWN : 0);
    Input input = input_make(change->throttle, change->brake, change->steer, buttons);
    for (int tick = change->tick; tick < until; tick++) inputs[tick] = input;
}

static bool read_setup(Reader *reader, const Json *root, Script *script)
{
    static const Field sim_field = {.name = "sim", .type = FIELD_INT, .min = 1, .max = SIM_VERSION, .required = true};
    if (!json_member(root, "level")) {
        bool is_bare = !json_member(root, "sim") && !json_member(root, "vehicles") && !json_member(root, "tuning") &&
                       !json_member(root, "landingHelp");
        return is_bare || READER_FAIL(reader, root, ERROR_NEEDS_KEY, "a script with rules or vehicles", "level");
    }
    int32_t sim = 0;
    Setup *setup = ARENA_NEW(reader->arena, Setup, 1);
    script->setup = setup;
    if (!field_read(reader, root, "an input script", &sim_field, &sim) || !setup_read(reader, root, sim, setup))
        return false;
    setup->sim = sim;
    return true;
}

bool script_read(Reader *reader, const Json *root, Script *script)
{
    *script = (Script){0};
    if (json_member(root, "format") && !reader_expect_format(reader, root, 1)) return false;
    if (!fields_read(reader, root, "an input script", script_fields, script) || !read_setup(reader, root, script))
        return false;
    const Json *list = json_member(root, "inputs");
    if (!reader_expect(reader, list, JSON_ARRAY, "\"inputs\"")) return false;
    Input *inputs = ARENA_NEW(reader->arena, Input, script->ticks);
    script->inputs = inputs;
    Change held = {0};
    JSON_EACH (element, list) {
        Change next = held;
        if (!fields_read(reader, element, "an input", change_fields, &next)) return false;
        if (next.tick < held.tick)
            return READER_FAIL(reader, json_member(element, "tick"),
                               "tick %d comes after tick %d; list the inputs in the order of their ticks", next.tick,
                               held.tick);
        hold(inputs, &held, min_int(next.tick, script->ticks));
        held = next;
    }
    hold(inputs, &held, script->ticks);
    return true;
}

static void write_change(JsonWriter *json, int tick, Input now, Input was)
{
    static const char *const buttons[] = {"action", "second", "focus", "respawn"};
    json_next_line(json, 2);
    json_begin_object(json, NULL);
    json_put_int(json, "tick", tick);
    if (now.throttle != was.throttle) json_put_rounded(json, "throttle", (double)now.throttle / PEDAL_FULL, 3);
    if (now.brake != was.brake) json_put_rounded(json, "brake", (double)now.brake / PEDAL_FULL, 3);
    if (now.steer != was.steer) json_put_rounded(json, "steer", (double)now.steer / STEER_FULL, 3);
    for (int bit = 0; bit < COUNT_OF(buttons); bit++)
        if ((now.buttons ^ was.buttons) >> bit & 1) json_put_int(json, buttons[bit], now.buttons >> bit & 1);
    json_end_object(json);
}

void script_write(JsonWriter *json, const Replay *replay)
{
    json_begin_object(json, NULL);
    json_put_int(json, "ticks", replay->result.ticks);
    json_put_int(json, "sim", replay->sim);
    setup_write(json, &replay->setup);
    json_next_line(json, 0);
    json_begin_list(json, "inputs");
    Input held = {0};
    for (int tick = 0; tick < replay->result.ticks; held = replay->inputs[tick++])
        if (memcmp(&held, &replay->inputs[tick], sizeof held) != 0)
            write_change(json, tick, replay->inputs[tick], held);
    json_end_list(json);
    json_end_object(json);
}

Script script_of_stored(Arena *arena, const AuthorRun *run)
{
    return (Script){.ticks = run->ticks,
                    .inputs = run->ticks > 0 ? inputs_unpack(arena, run->inputs, run->ticks) : NULL};
}

Script script_of_author(Arena *arena, const Level *level)
{
    return script_of_stored(arena, &level->author_run);
}
