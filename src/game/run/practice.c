// Practice: a ride that can be rewound, and restarted from a mark. What is taken back leaves the recording too, so the
// replay is that of one unbroken run.

#include "game/run/session_parts.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

enum {
    REWIND_RATE = 2,
    SMOOTH_INTERVAL = 30, // ticks. Where snapshots are further apart, rewinding goes from one to the next
};

void practice_begin(Session *session)
{
    SessionParts *parts = session->parts;
    if (!parts->practice.mark) {
        parts->practice.mark = world_new();
        recorder_init(&parts->practice.recording, &parts->arena, MAX_RUN_TICKS);
    }
    session->practising = true;
    session->mark_tick = 0;
}

void session_practise(Session *session)
{
    practice_begin(session);
    session_restart(session);
    practice_note(session);
}

bool session_end_practice(Session *session, Error *error)
{
    return session_open_as_own(session, session->parts->asked, error);
}

void practice_note(Session *session)
{
    SessionParts *parts = session->parts;
    if (parts->practice.has_timeline)
        timeline_offer(&parts->timeline, session->world);
    else
        session_start_timeline(session, session->world);
    parts->practice.has_timeline = true;
}

void session_set_mark(Session *session)
{
    Practice *practice = &session->parts->practice;
    bool is_riding = session->state == SESSION_RIDING || session->state == SESSION_READY;
    if (!session->practising || !is_riding || session->world->phase != PHASE_RIDING) return;
    practice_note(session);
    session->mark_tick = session->world->tick;
    world_copy(practice->mark, session->world);
    recorder_copy_start(&practice->recording, &session->parts->recorder, session->mark_tick);
    practice->mark_is_on_it = true;
}

void practice_rewind(Session *session, double ticks)
{
    SessionParts *parts = session->parts;
    Practice *practice = &parts->practice;
    Timeline *timeline = &parts->timeline;
    World *world = session->world;
    practice_note(session);
    practice->rewound += REWIND_RATE * ticks;
    int goal = max_int(world->tick - (int)practice->rewound, timeline->first);
    if (timeline->interval > SMOOTH_INTERVAL && goal < world->tick) {
        int snapshot = timeline_tick_before(timeline, world->tick - 1);
        if (goal > snapshot) return;
        goal = snapshot;
    }
    if (world->tick == timeline->first) practice->rewound = 0;
    if (goal == world->tick) return;
    practice->rewound = 0;
    timeline_restore(timeline, world, goal);
    while (world->tick < goal) world_step(world, session->course, parts->recorder.inputs[world->tick]);
    timeline_cut(timeline, goal);
    recorder_copy_start(&parts->recorder, &parts->recorder, goal);
    practice->mark_is_on_it &= goal >= session->mark_tick;
    parts->latch = (Latch){.held = parts->latch.held};
    session_cut(session);
}
