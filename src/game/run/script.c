#include "game/run/script.h"

#include "save/codec/packing.h"
#include "sim/world.h"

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

bool script_read(Reader *reader, const Json *root, Script *script)
{
    if (json_member(root, "format") && !reader_expect_format(reader, root, 1)) return false;
    if (!fields_read(reader, root, "an input script", script_fields, script)) return false;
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

Script script_of_author(Arena *arena, const Level *level)
{
    const AuthorRun *run = &level->author_run;
    return (Script){run->ticks, run->ticks > 0 ? inputs_unpack(arena, run->inputs, run->ticks) : NULL};
}
