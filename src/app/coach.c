#include "app/coach.h"

enum {
    HINT_STUCK = HINT_COUNT,
    HINT_CONTROLS, // of the vehicle in use
    SHOW_TICKS = 4 * TICKS_PER_SECOND,
    PRAISE_TICKS = 45,
    STUCK_TICKS = 3 * TICKS_PER_SECOND,
    BAD_LANDINGS_FOR_ADVICE = 2,
    FAILED_LANDINGS_FOR_HELP = 3,
    ANY_DETAIL = -1,
};

#define STUCK_SPEED 0.8f // m/s

/// The event which shows that a hint was followed.
static const struct {
    int hint;
    EventType event;
    int detail;
} proofs[] = {
    {HINT_BACKFLIP, EVENT_TRICK, TRICK_BACKFLIP},
    {HINT_FRONTFLIP, EVENT_TRICK, TRICK_FRONTFLIP},
    {HINT_WHEELIE, EVENT_TRICK, TRICK_WHEELIE},
    {HINT_STOPPIE, EVENT_TRICK, TRICK_STOPPIE},
    {HINT_SHOCKWAVE, EVENT_SWEEP, ANY_DETAIL},
    {HINT_DRIFT, EVENT_TRICK, TRICK_DRIFT},
    {HINT_JUMP, EVENT_JUMP, 0},
    {HINT_DOUBLE_JUMP, EVENT_JUMP, 1},
    {HINT_WALL_JUMP, EVENT_JUMP, 2},
    {HINT_LASER, EVENT_DESTROY, ANY_DETAIL},
    {HINT_ROLL, EVENT_TRICK, TRICK_ROLL},
    {HINT_POSE, EVENT_TRICK, TRICK_SUPERMAN},
    {HINT_POSE, EVENT_TRICK, TRICK_CAN_CAN},
    {HINT_POSE, EVENT_TRICK, TRICK_NO_HANDER},
    {HINT_SPIN, EVENT_TRICK, TRICK_SPIN},
    {HINT_SPIN, EVENT_TRICK, TRICK_ROLL},
    {HINT_SLIDE, EVENT_TRICK, TRICK_SLIDE},
    {HINT_BOUND, EVENT_TRICK, TRICK_BOUND},
    {HINT_GRAZE, EVENT_GRAZE, ANY_DETAIL},
    {HINT_STUCK, EVENT_RESPAWN, ANY_DETAIL},
};

static void show(Coach *coach, int hint)
{
    coach->hint = hint;
    coach->ticks_left = SHOW_TICKS;
    coach->done = false;
    coach->knows_focus |= hint == HINT_FOCUS;
}

static void praise(Coach *coach)
{
    if (coach->ticks_left == 0 || coach->done) return;
    coach->done = true;
    coach->ticks_left = PRAISE_TICKS;
}

static bool proves(const Event *event, int hint)
{
    for (int i = 0; i < COUNT_OF(proofs); i++) {
        if (proofs[i].hint != hint || (int)proofs[i].event != event->type) continue;
        if (proofs[i].detail == ANY_DETAIL || proofs[i].detail == event->detail) return true;
    }
    return hint == HINT_PERFECT && event->type == EVENT_LAND && event->count;
}

static void observe_event(Coach *coach, const World *world, const Event *event)
{
    bool bad_landing = event->type == EVENT_CRASH && event->detail == CRASH_LANDING;
    coach->failed_landings += bad_landing;
    if (event->type == EVENT_HINT) {
        show(coach, event->detail);
    } else if (bad_landing && world->player.motion.kind == VEHICLE_BIKE) {
        if (++coach->bad_landings >= BAD_LANDINGS_FOR_ADVICE) show(coach, HINT_LEVEL_OUT);
    } else if (event->type == EVENT_HIT) {
        if (!coach->knows_focus && coach->ticks_left == 0 && world->score.focus >= FOCUS_READY) show(coach, HINT_FOCUS);
    } else if (event->type == EVENT_CHECKPOINT) {
        coach->bad_landings = 0;
    } else if (event->type == EVENT_RELAY) {
        show(coach, HINT_CONTROLS);
    } else if (event->type == EVENT_FINISH) {
        coach->ticks_left = coach->failed_landings = 0;
    } else if (proves(event, coach->hint)) {
        praise(coach);
    }
}

void coach_restart(Coach *coach)
{
    *coach = (Coach){.failed_landings = coach->failed_landings, .knows_focus = coach->knows_focus};
}

void coach_observe(Coach *coach, const World *world)
{
    const Motion *motion = &world->player.motion;
    // A hint about a jump stays until its landing, however long the flight.
    bool in_flight = coach->ticks_left == 1 && !coach->done && motion->stance == STANCE_AIR;
    if (coach->ticks_left > 0 && !in_flight) coach->ticks_left--;

    // A runner who stands with the throttle held is still thinking of wheels.
    bool on_foot = motion->kind == VEHICLE_RUNNER;
    bool pushing = world->phase == PHASE_RIDING && world->input.throttle > 0 && !(on_foot && world->input.steer);
    float speed = vec_length(on_foot ? vec_flatten(motion->velocity, AXIS_Y) : motion->velocity);
    coach->stuck_ticks = pushing && speed < STUCK_SPEED ? coach->stuck_ticks + 1 : 0;
    if (coach->stuck_ticks >= (on_foot ? STUCK_TICKS / 3 : STUCK_TICKS))
        show(coach, on_foot ? HINT_CONTROLS : HINT_STUCK);

    if (world->score.focusing) coach->knows_focus = true;
    if (world->score.focusing && coach->hint == HINT_FOCUS) praise(coach);

    for (int i = 0; i < world->event_count; i++) observe_event(coach, world, &world->events[i]);
}

bool coach_offers_landing_help(const Coach *coach, const Course *course)
{
    return coach->failed_landings >= FAILED_LANDINGS_FOR_HELP && course->landing_is_a_bet && course_has_bets(course);
}

const char *coach_hint_name(const Coach *coach)
{
    if (coach->ticks_left == 0) return "";
    return coach->hint == HINT_STUCK ? "stuck" : coach->hint == HINT_CONTROLS ? "controls" : hint_names[coach->hint];
}
