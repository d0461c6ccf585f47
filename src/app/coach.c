#include "app/coach.h"

#include "sim/flair/aerial.h"

#include <string.h>

enum {
    HINT_STUCK = HINT_COUNT,
    HINT_CONTROLS, // of the vehicle in use
    SHOW_TICKS = 4 * TICKS_PER_SECOND,
    PRAISE_TICKS = 45,
    STUCK_TICKS = 3 * TICKS_PER_SECOND,
    READING_TICKS = 40, // before which a control that is held was not pressed for the hint
    BAD_LANDINGS_FOR_ADVICE = 2,
    FAULTS_FOR_GUIDE = 3,
    FAULT_ASKED_FOR = CRASH_CAUSE_COUNT,
    FAILED_LANDINGS_FOR_HELP = 3,
    ANY_DETAIL = -1,
};
_Static_assert(HINT_CONTROLS < 32, "each hint has a bit");

#define STUCK_SPEED 0.8f // m/s

#define SLOW_JUMP_SECONDS 6.0f       // of real time, at most
#define SLOW_WAIT_SECONDS 3.0f       // of those, for a rider who presses nothing
#define LET_GO_ANGLE (265 * DEGREES) // of a flip, from which a slowed rider has time to read and let go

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
    {HINT_COMBO, EVENT_TRICK, TRICK_BACKFLIP},
    {HINT_LEVEL_OUT, EVENT_TRICK, TRICK_BACKFLIP},
    {HINT_LEVEL_OUT, EVENT_TRICK, TRICK_FRONTFLIP},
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
    coach->level.followed |= 1u << coach->hint;
}

static bool proves(const Event *event, int hint)
{
    for (int i = 0; i < COUNT_OF(proofs); i++) {
        if (proofs[i].hint != hint || (int)proofs[i].event != event->type) continue;
        if (proofs[i].detail == ANY_DETAIL || proofs[i].detail == event->detail) return true;
    }
    return hint == HINT_PERFECT && event->type == EVENT_LAND && event->count;
}

/// Some hints ask only for a control, and no event reports that.
static bool is_holding(const World *world, int hint)
{
    switch (hint) {
    case HINT_STEER:
    case HINT_DODGE: return world->input.steer != 0;
    case HINT_BRAKE:
    case HINT_DROP: return world->input.brake > 0;
    case HINT_SPEED: return world->input.throttle > 0;
    case HINT_HANDBRAKE: return input_holds(world->input, BUTTON_ACTION);
    default: return false;
    }
}

/// Bad landings are the same fault anywhere on a level, and others only between the same two checkpoints.
static void note_fault(Coach *coach, const World *world, int cause)
{
    int *faults = coach->level.faults;
    for (int other = 0; other < COUNT_OF(coach->level.faults) && coach->level.section != world->checkpoint; other++)
        if (other != CRASH_LANDING) faults[other] = 0;
    coach->level.trouble =
        coach->level.section == world->checkpoint ? greater(coach->level.trouble, coach->distance) : coach->distance;
    coach->level.section = world->checkpoint;
    int count = ++faults[cause];
    coach->level.struggles |= count >= FAULTS_FOR_GUIDE - 1;

    bool bad_landing = cause == CRASH_LANDING;
    coach->failed_landings += bad_landing;
    if (bad_landing && count >= BAD_LANDINGS_FOR_ADVICE && world->player.motion.kind == VEHICLE_BIKE)
        show(coach, HINT_LEVEL_OUT);
    if (!coach->guide) return;
    if (count >= FAULTS_FOR_GUIDE && coach->sends_guide)
        guide_begin(coach->guide, world, coach->level.trouble, bad_landing || cause == CRASH_BOSS);
    else
        guide_end(coach->guide);
}

static void observe_event(Coach *coach, const World *world, const Event *event)
{
    if (proves(event, coach->hint)) praise(coach);
    if (event->type == EVENT_HINT) {
        if (!(coach->level.followed >> event->detail & 1)) show(coach, event->detail);
    } else if (event->type == EVENT_CRASH) {
        coach->has_crashed = true;
        note_fault(coach, world, event->detail);
    } else if (event->type == EVENT_RESPAWN) {
        if (!coach->has_crashed) note_fault(coach, world, FAULT_ASKED_FOR);
        coach->has_crashed = false;
    } else if (event->type == EVENT_HIT) {
        bool has_use = !coach->level.is_simple && world->score.focus >= FOCUS_READY;
        if (has_use && !coach->knows_focus && coach->ticks_left == 0) show(coach, HINT_FOCUS);
    } else if (event->type == EVENT_RELAY) {
        show(coach, HINT_CONTROLS);
    } else if (event->type == EVENT_FINISH) {
        coach->ticks_left = coach->failed_landings = 0;
        memset(coach->level.faults, 0, sizeof coach->level.faults);
        if (coach->guide) guide_end(coach->guide);
    }
}

/// The slow jump is the first that the flip's hint announces. That hint gives way to the one to let go.
static void follow_slow_jump(Coach *coach, const World *world)
{
    const Motion *motion = &world->player.motion;
    bool is_told = coach->hint == HINT_BACKFLIP && coach->ticks_left > 0;
    bool is_flying = motion->kind == VEHICLE_BIKE && motion->stance == STANCE_AIR;
    bool is_owed = coach->slows_a_jump && !coach->had_slow_jump;
    if (is_owed && is_told && is_flying && world->flair.aerial.landing.seconds > 1) {
        coach->had_slow_jump = true;
        coach->slow_seconds = SLOW_JUMP_SECONDS;
    }
    if (!is_flying) coach->slow_seconds = 0;
    if (coach->slow_seconds == 0 || motion->flip < PI) return;
    bool is_leaning = input_holds(world->input, BUTTON_ACTION);
    if (is_told || !is_leaning) praise(coach);
    if (is_told && is_leaning && motion->flip > LET_GO_ANGLE) show(coach, HINT_LEVEL_OUT);
}

void coach_restart(Coach *coach, const Course *course, bool is_simple)
{
    if (coach->level.content != course->content_hash) memset(&coach->level, 0, sizeof coach->level);
    coach->level.content = course->content_hash;
    coach->level.is_simple = is_simple;
    coach->ticks_left = coach->stuck_ticks = 0;
    coach->slow_seconds = coach->slowness = 0;
    coach->done = coach->has_crashed = false;
    if (coach->guide) guide_end(coach->guide);
}

void coach_observe(Coach *coach, const World *world, const Course *course)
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
    if (coach->ticks_left < SHOW_TICKS - READING_TICKS && is_holding(world, coach->hint)) praise(coach);

    for (int i = 0; i < world->event_count; i++) observe_event(coach, world, &world->events[i]);
    coach->distance = world->player.spot.distance;
    follow_slow_jump(coach, world);
    if (coach->guide) guide_follow(coach->guide, world, course);
}

/// It nearly stops for the rider to find the control, hurries through the flip, and slows again for its end.
static float wanted_pace(const Coach *coach, const World *world)
{
    if (coach->slow_seconds == 0) return 1;
    if (input_holds(world->input, BUTTON_ACTION)) return coach->hint == HINT_LEVEL_OUT ? 0.16f : 0.5f;
    bool waits = world->player.motion.flip < PI && coach->slow_seconds > SLOW_JUMP_SECONDS - SLOW_WAIT_SECONDS;
    return waits ? 0.15f : 1;
}

float coach_pace(Coach *coach, const World *world, float seconds)
{
    const float easing = 5; // 1/s
    coach->slow_seconds = greater(coach->slow_seconds - seconds, 0);
    coach->slowness = approach(coach->slowness, 1 - wanted_pace(coach, world), easing * seconds);
    return 1 - coach->slowness;
}

bool coach_offers_landing_help(const Coach *coach, const Course *course)
{
    return coach->failed_landings >= FAILED_LANDINGS_FOR_HELP && course->landing_is_a_bet && course_has_bets(course);
}

const char *coach_hint_name(const Coach *coach)
{
    if (coach->ticks_left == 0 || guide_hands(coach->guide).is_shown) return "";
    return coach->hint == HINT_STUCK ? "stuck" : coach->hint == HINT_CONTROLS ? "controls" : hint_names[coach->hint];
}

unsigned coach_outline(const Coach *coach)
{
    GuideHands hands = guide_hands(coach->guide);
    unsigned hint = coach->ticks_left > 0 ? 2u * (unsigned)(coach->hint + 1) + coach->done : 0;
    return hint << 12 | (unsigned)(hands.actions << 4 | hands.lets_go << 3 | hands.is_shown << 2 |
                                   coach->level.struggles << 1 | coach->had_slow_jump);
}
