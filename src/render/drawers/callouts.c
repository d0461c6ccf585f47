// What the call-out says about tricks, crashes and what is met on the road.

#include "render/drawer.h"
#include "render/gpu/batches.h"
#include "render/hud/callout.h"
#include "render/hud/hud.h"
#include "render/hud/trick_words.h"
#include "sim/flair/aerial.h"

#include <string.h>

typedef struct {
    int named[TRICK_COUNT]; // The turns of each trick, or 1 for a pose, that have been named in this flight.
    bool has_named;
} Flight;

static void cut(void *state, Stage *stage)
{
    (void)stage;
    memset(state, 0, sizeof(Flight));
}

/// Each trick is named as it is completed, and stays up as the stake until the landing.
static void name_flight(Flight *flight, Stage *stage)
{
    const World *world = stage->world;
    if (!stage->course->rules->has_air_tricks || stage->player.stance != STANCE_AIR ||
        stage->player.kind == VEHICLE_RUNNER || world->phase != PHASE_RIDING) {
        cut(flight, stage);
        return;
    }
    Stunt tricks[MOST_AERIAL_TRICKS];
    int count = aerial_list_tricks(&world->flair.aerial, stage->player.flip, tricks);
    for (const Stunt *stunt = tricks; stunt < tricks + count; stunt++) {
        int turns = trick_is_turn(stunt->trick) ? stunt->count : 1;
        if (turns <= flight->named[stunt->trick]) continue;
        flight->named[stunt->trick] = turns;
        flight->has_named = true;
        char text[NAME_SIZE];
        trick_words(text, stunt->trick, turns);
        callout_announce(stage, text, 0, flair_repeats(&world->flair, stunt->trick) > 0 ? 0xb4b8cc : COLOUR_WHITE,
                         CALLOUT_NEWS - 1);
    }
    if (flight->has_named && stage->batches->traces.callout.size < CALLOUT_NEWS) callout_hold(stage);
}

/// All the tricks of a landing make one call-out. It names the greatest, and grows with each turn and each other trick.
static void name_tricks(Stage *stage)
{
    const World *world = stage->world;
    const Event *best = NULL;
    int most_turns = -1, feats = 0, points = 0;
    bool is_perfect = false;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        is_perfect |= event->type == EVENT_LAND && event->count && stage->player.kind != VEHICLE_RUNNER;
        if (event->type != EVENT_TRICK || event->detail < 0 || event->detail >= TRICK_COUNT) continue;
        int turns = trick_is_turn((Trick)event->detail) ? event->count : 0;
        feats += max_int(2 * turns, 1);
        points += event->value;
        if (turns <= most_turns) continue;
        most_turns = turns;
        best = event;
    }
    if (!best && !is_perfect) return;
    char text[NAME_SIZE] = "Perfect!";
    if (best) trick_words(text, (Trick)best->detail, best->count);
    Callout callout = {.note = best && is_perfect ? "Perfect!" : NULL,
                       .points = points,
                       .colour = most_turns > 0 || is_perfect ? COLOUR_ACCENT : COLOUR_WHITE,
                       .size = CALLOUT_NEWS + 4 * (float)clamp_int(feats - 1, 0, 5) + 2 * (float)is_perfect};
    callout_show(stage, callout, text);
}

static void name_crash(Stage *stage, int cause)
{
    static const char *const causes[CRASH_CAUSE_COUNT] = {[CRASH_LANDING] = "Land on your wheels",
                                                          [CRASH_WALL] = "Hit a wall",
                                                          [CRASH_FALL] = "Fell off the track",
                                                          [CRASH_HEALTH] = "No hearts left",
                                                          [CRASH_SQUEEZE] = "Squashed",
                                                          [CRASH_POSE] = "Let go of the pose",
                                                          [CRASH_BALANCE] = "Tipped over",
                                                          [CRASH_STORM] = "Caught by the storm",
                                                          [CRASH_MACHINE] = "Hit by a machine",
                                                          [CRASH_BOSS] = "Hit the bullseyes"};
    stage->batches->traces.callout.size = 0;
    callout_show(stage,
                 (Callout){.note = causes[clamp_int(cause, 0, CRASH_CAUSE_COUNT - 1)],
                           .colour = COLOUR_BAD,
                           .size = CALLOUT_HEADLINE + 2,
                           .extra_ticks = 30},
                 cause == CRASH_BOSS ? "Knocked back" : "Oops!");
}

static void observe(void *state, Stage *stage)
{
    static const struct {
        const char *text;
        Colour colour;
        float size;
        bool needs_points;
    } news[EVENT_TYPE_COUNT] = {[EVENT_SECRET] = {"Carrot!", 0xff9a3c, CALLOUT_HUGE, false},
                                [EVENT_GATE] = {"Gate", COLOUR_WHITE, CALLOUT_NEWS, false},
                                [EVENT_CHECKPOINT] = {"Checkpoint", COLOUR_GOOD, CALLOUT_SMALL + 1, false},
                                [EVENT_GRAZE] = {"So close!", COLOUR_FOCUS, CALLOUT_SMALL, true},
                                [EVENT_DEFLECT] = {"Blocked!", COLOUR_BOOST, CALLOUT_SMALL, true},
                                [EVENT_SWEEP] = {"Shockwave", COLOUR_BOOST, CALLOUT_SMALL + 2, true}};
    const World *world = stage->world;
    name_flight(state, stage);
    name_tricks(stage);
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_CRASH) name_crash(stage, event->detail);
        if (event->type == EVENT_RESPAWN) stage->batches->traces.callout.size = 0;
        if (event->type == EVENT_LAND && !event->detail && stage->player.kind != VEHICLE_RUNNER)
            callout_announce(stage, "Bumpy!", 0, COLOUR_BAD, CALLOUT_NEWS);
        if (news[event->type].text && (event->value > 0 || !news[event->type].needs_points))
            callout_announce(stage, news[event->type].text, event->value, news[event->type].colour,
                             news[event->type].size);
    }
}

static void hud(void *state, Stage *stage)
{
    (void)state;
    if (stage->view.hud) callout_draw(stage);
}

const Drawer drawer_callouts = {.state_size = sizeof(Flight), .cut = cut, .observe = observe, .hud = hud};
