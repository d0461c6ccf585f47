// Practice: a ride that can be rewound, and restarted from a mark. What is taken back leaves the recording too, so the
// replay is that of one unbroken run.

#include "game/run/ride_parts.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#define TICK_SLACK 1e-6 // so that rounding never leaves a tick that is due for the next frame

enum {
    REWIND_RATE = 2,
    SMOOTH_INTERVAL = 30, // ticks. Where snapshots are further apart, rewinding goes from one to the next
};

void practice_forget(Ride *ride)
{
    timeline_close(&ride->practice.history);
    ride->mark_tick = 0;
}

static void begin(Ride *ride)
{
    if (!ride->practice.mark) {
        ride->practice.mark = world_new();
        recorder_init(&ride->practice.marked, &ride->arena, MAX_RUN_TICKS);
    }
    ride->practising = true;
    ride->pauses = 0;
    practice_forget(ride);
}

void ride_practise(Ride *ride)
{
    begin(ride);
    ride_restart(ride);
}

bool ride_take_over(Ride *ride, Viewer *viewer, Mark mark)
{
    Session *session = &ride->session;
    const World *world = viewer->session.world;
    viewer_catch_up(viewer, NO_DEADLINE);
    if (viewer->from_path || world->phase == PHASE_FINISHED || world->tick >= MAX_RUN_TICKS) return false;
    begin(ride);
    ride_note_asked(ride, &viewer->session.loaded->setup);
    world_copy(session->world, world);
    session_replace_level(session, level_share(viewer->session.loaded));
    ghosts_copy(&session->ghosts, &viewer->session.ghosts);
    recorder_copy_start(&ride->recorder, &viewer->audit.recorder, world->tick);
    ride->recorder.replay.marks |= mark;
    ride->practice.history = viewer->timeline;
    viewer->timeline.pool = NULL;
    timeline_cut(&ride->practice.history, world->tick);
    ride->latch = (Latch){.held = ride->latch.held};
    session->state = SESSION_READY;
    session_cut(session);
    return true;
}

void practice_note(Ride *ride)
{
    Timeline *history = &ride->practice.history;
    if (!history->pool) timeline_open(history);
    timeline_offer(history, ride->session.world);
}

void ride_set_mark(Ride *ride)
{
    const Session *session = &ride->session;
    Practice *practice = &ride->practice;
    bool is_riding = session->state == SESSION_RIDING || session->state == SESSION_READY;
    if (!ride->practising || !is_riding || session->world->phase != PHASE_RIDING) return;
    practice_note(ride);
    ride->mark_tick = session->world->tick;
    world_copy(practice->mark, session->world);
    recorder_copy_start(&practice->marked, &ride->recorder, ride->mark_tick);
    practice->agreed_ticks = ride->mark_tick;
}

/// Drops the history after the tick `from`, and rides the recording on from there to `goal`, laying it down afresh.
static void retrace(Ride *ride, int from, int goal)
{
    Timeline *history = &ride->practice.history;
    World *world = ride->session.world;
    timeline_cut(history, from);
    timeline_restore(history, world, from);
    while (world->tick < goal) {
        timeline_offer(history, world);
        world_step(world, ride->session.course, ride->recorder.inputs[world->tick]);
    }
}

void practice_restart(Ride *ride)
{
    Practice *practice = &ride->practice;
    ride->recorder.replay.marks = MARK_PRACTICE;
    if (ride->mark_tick == 0) {
        timeline_close(&practice->history);
    } else {
        recorder_copy_start(&ride->recorder, &practice->marked, ride->mark_tick);
        // What was rewound from before the mark has left the history, and must be there for the next rewind.
        if (practice->agreed_ticks < ride->mark_tick) retrace(ride, practice->agreed_ticks, ride->mark_tick);
        practice->agreed_ticks = ride->mark_tick;
        timeline_cut(&practice->history, ride->mark_tick);
        world_copy(ride->session.world, practice->mark);
    }
    practice_note(ride);
}

void practice_rewind(Ride *ride, double ticks)
{
    Practice *practice = &ride->practice;
    const Timeline *history = &practice->history;
    int now = ride->session.world->tick;
    practice_note(ride);
    practice->rewound += REWIND_RATE * ticks;
    int goal = max_int(now - (int)(practice->rewound + TICK_SLACK), history->first);
    if (history->interval > SMOOTH_INTERVAL) {
        int snapshot = timeline_tick_before(history, goal);
        goal = snapshot == goal ? goal : min_int(snapshot + history->interval, now);
    }
    // What is left over is kept for the next frame, so the rate is the same however long the frames are.
    practice->rewound = goal == history->first ? 0 : practice->rewound - (now - goal);
    if (goal == now) return;
    retrace(ride, goal, goal);
    recorder_copy_start(&ride->recorder, &ride->recorder, goal);
    practice->agreed_ticks = min_int(practice->agreed_ticks, goal);
    ride->latch = (Latch){.held = ride->latch.held};
    session_cut(&ride->session);
}
