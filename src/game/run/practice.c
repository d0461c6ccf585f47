#include "game/run/practice.h"

#include "sim/snapshot.h"
#include "sim/tick.h"

#define TICK_SLACK 1e-6 // so that rounding never leaves a tick that is due for the next frame

enum {
    REWIND_RATE = 2,
    SMOOTH_INTERVAL = 30, // ticks. Where snapshots are further apart, rewinding goes from one to the next
};

void practice_begin(Practice *practice)
{
    if (!practice->mark) {
        practice->mark = world_new();
        recorder_init(&practice->marked, &practice->arena, MAX_RUN_TICKS);
    }
    practice_forget(practice);
}

void practice_forget(Practice *practice)
{
    timeline_close(&practice->history);
    practice->mark_tick = 0;
}

void practice_free(Practice *practice)
{
    timeline_close(&practice->history);
    world_free(practice->mark);
    arena_free(&practice->arena);
}

void practice_note(Practice *practice, const World *world)
{
    if (!practice->history.pool) timeline_open(&practice->history);
    timeline_offer(&practice->history, world);
}

void practice_set_mark(Practice *practice, const World *world, const Recorder *recorder)
{
    practice_note(practice, world);
    practice->mark_tick = practice->agreed_ticks = world->tick;
    world_copy(practice->mark, world);
    recorder_copy_start(&practice->marked, recorder, world->tick);
}

/// Drops the history after the tick `from`, and rides the inputs on from there to `goal`, laying it down afresh.
static void retrace(Timeline *history, World *world, const Course *course, const Input *inputs, int from, int goal)
{
    timeline_cut(history, from);
    timeline_restore(history, world, from);
    while (world->tick < goal) {
        timeline_offer(history, world);
        world_step(world, course, inputs[world->tick]);
    }
}

void practice_restart(Practice *practice, World *world, const Course *course, Recorder *recorder)
{
    int mark_tick = practice->mark_tick;
    recorder->replay.marks = MARK_PRACTICE;
    if (mark_tick == 0) {
        timeline_close(&practice->history);
    } else {
        recorder_copy_start(recorder, &practice->marked, mark_tick);
        // What was rewound from before the mark has left the history, and must be there for the next rewind.
        if (practice->agreed_ticks < mark_tick)
            retrace(&practice->history, world, course, recorder->inputs, practice->agreed_ticks, mark_tick);
        practice->agreed_ticks = mark_tick;
        timeline_cut(&practice->history, mark_tick);
        world_copy(world, practice->mark);
    }
    practice_note(practice, world);
}

bool practice_rewind(Practice *practice, World *world, const Course *course, Recorder *recorder, double ticks)
{
    Timeline *history = &practice->history;
    int now = world->tick;
    practice_note(practice, world);
    practice->rewound += REWIND_RATE * ticks;
    int goal = max_int(now - (int)(practice->rewound + TICK_SLACK), history->first);
    if (history->interval > SMOOTH_INTERVAL) {
        int snapshot = timeline_tick_before(history, goal);
        goal = snapshot == goal ? goal : min_int(snapshot + history->interval, now);
    }
    // What is left over is kept for the next frame, so the rate is the same however long the frames are.
    practice->rewound = goal == history->first ? 0 : practice->rewound - (now - goal);
    if (goal == now) return false;
    retrace(history, world, course, recorder->inputs, goal, goal);
    recorder_copy_start(recorder, recorder, goal);
    practice->agreed_ticks = min_int(practice->agreed_ticks, goal);
    return true;
}
