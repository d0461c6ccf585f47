// Practice: a ride that can be rewound, and restarted from a mark. What is taken back leaves the recording too, so the
// replay is that of one unbroken run.

#include "game/run/ride_parts.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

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
    practice->mark_is_in_history = true;
}

void practice_restart(Ride *ride)
{
    Practice *practice = &ride->practice;
    ride->recorder.replay.marks = MARK_PRACTICE;
    if (ride->mark_tick > 0 && practice->mark_is_in_history)
        timeline_cut(&practice->history, ride->mark_tick);
    else
        timeline_close(&practice->history);
    if (ride->mark_tick > 0) {
        world_copy(ride->session.world, practice->mark);
        recorder_copy_start(&ride->recorder, &practice->marked, ride->mark_tick);
    }
    practice_note(ride);
}

void practice_rewind(Ride *ride, double ticks)
{
    Practice *practice = &ride->practice;
    Timeline *history = &practice->history;
    World *world = ride->session.world;
    practice_note(ride);
    practice->rewound += REWIND_RATE * ticks;
    int goal = max_int(world->tick - (int)practice->rewound, history->first);
    if (history->interval > SMOOTH_INTERVAL && goal < world->tick) {
        int snapshot = timeline_tick_before(history, world->tick - 1);
        if (goal > snapshot) return;
        goal = snapshot;
    }
    if (world->tick == history->first) practice->rewound = 0;
    if (goal == world->tick) return;
    practice->rewound = 0;
    timeline_restore(history, world, goal);
    while (world->tick < goal) world_step(world, ride->session.course, ride->recorder.inputs[world->tick]);
    timeline_cut(history, goal);
    recorder_copy_start(&ride->recorder, &ride->recorder, goal);
    practice->mark_is_in_history &= goal >= ride->mark_tick;
    ride->latch = (Latch){.held = ride->latch.held};
    session_cut(&ride->session);
}
