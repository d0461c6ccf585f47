#pragma once

#include "base/maths.h"

/// What an event's `detail` and `value` hold is noted beside its type. Files hold a type by its name, but hashes cover
/// its number, so every enum in this file grows only at its end. The types up to EVENT_CRASH decide a run, and are
/// reported even on a tick that is crowded with others.
typedef enum {
    EVENT_TRICK,      // detail: Trick. value: points. count: turns in the jump, bullets, or else ticks held
    EVENT_DRIFT,      // a drift reached a level. detail: 1 to 3
    EVENT_BOOST,      // value: ticks of boost
    EVENT_HIT,        // value: health lost
    EVENT_CHECKPOINT, // detail: which, from 1
    EVENT_RESPAWN,    // detail: which checkpoint, or 0 for the start
    EVENT_TERRAIN,    // detail: the terrain's id
    EVENT_FINISH,     // value: the time bonus
    EVENT_CRASH,      // detail: CrashCause
    EVENT_COIN,       // value: points. count: coins so far
    EVENT_PICKUP,     // value: points. count: health gained
    EVENT_GATE,       // a stunt gate was passed. value: points
    EVENT_GRAZE,      // count: bullets. value: points
    EVENT_DEFLECT,    // count: bullets. value: points
    EVENT_SHOCKWAVE,  // detail: its full radius in metres
    EVENT_SWEEP,      // a shockwave turned bullets into score. count: bullets. value: points
    EVENT_WARNING,    // an emitter is about to fire. detail: which
    EVENT_BOSS,       // detail: its phase, or -1 when it is beaten. value: points. count: damage taken
    EVENT_JUMP,       // a hop, a jump or a take-off. detail: 0 from the ground, 1 in the air, 2 off a wall
    EVENT_LAND,       // detail: 1 unless it was rough. count: 1 if perfect. value: its impact in cm/s
    EVENT_BUMP,       // against a wall, a prop or a rival. value: the speed of the impact in cm/s
    EVENT_SPLASH,     // value: the speed of entry in cm/s
    EVENT_LASER,      // position: where it landed. detail: 1 if on something
    EVENT_DESTROY,    // a drone or a turret. value: points
    EVENT_RELAY,      // detail: the new VehicleKind
    EVENT_HINT,       // detail: Hint
    EVENT_BLAST,      // an explosive barrel went up
    EVENT_MACHINE,    // one nearby made itself heard. detail: MachineSound
    EVENT_SECRET,     // a carrot was taken. value: points
    EVENT_TYPE_COUNT,
} EventType;

typedef enum {
    TRICK_BACKFLIP,
    TRICK_FRONTFLIP,
    TRICK_WHEELIE,
    TRICK_STOPPIE,
    TRICK_AIR,
    TRICK_DRIFT,
    TRICK_WALL_JUMP,
    TRICK_ROLL,
    TRICK_SPIN,
    TRICK_SUPERMAN, // the three poses
    TRICK_CAN_CAN,
    TRICK_NO_HANDER,
    TRICK_BOUND,
    TRICK_SLIDE,
    TRICK_COUNT,
} Trick;

static inline bool trick_is_turn(Trick trick)
{
    return trick == TRICK_BACKFLIP || trick == TRICK_FRONTFLIP || trick == TRICK_ROLL || trick == TRICK_SPIN;
}

typedef enum {
    CRASH_LANDING,
    CRASH_WALL,
    CRASH_FALL,
    CRASH_HEALTH,
    CRASH_SQUEEZE,
    CRASH_BALANCE,
    CRASH_POSE,
    CRASH_MACHINE,
    CRASH_STORM,
    CRASH_BOSS,
    CRASH_CAUSE_COUNT
} CrashCause;

typedef enum { MACHINE_STARTS, MACHINE_SLAMS, MACHINE_LAUNCHES } MachineSound;

/// A control or an idea that a level teaches when the rider reaches a place. The page words it for the device in use.
typedef enum {
    HINT_STEER,
    HINT_BACKFLIP,
    HINT_FRONTFLIP,
    HINT_LEVEL_OUT,
    HINT_WHEELIE,
    HINT_STOPPIE,
    HINT_DODGE,
    HINT_GRAZE,
    HINT_SHOCKWAVE,
    HINT_FOCUS,
    HINT_BRAKE,
    HINT_SPEED,
    HINT_HANDBRAKE,
    HINT_DRIFT,
    HINT_JUMP,
    HINT_DOUBLE_JUMP,
    HINT_WALL_JUMP,
    HINT_DROP,
    HINT_LASER,
    HINT_PERFECT,
    HINT_COMBO,
    HINT_ROLL,
    HINT_POSE,
    HINT_SPIN,
    HINT_SLIDE,
    HINT_BOUND,
    HINT_COUNT,
} Hint;

PLAIN_DATA_BEGIN
/// Something that happened, for the HUD, sound, particles and replays. Listeners never write back.
typedef struct {
    int32_t tick; // the world's tick count once the step that made it is done
    int32_t type; // EventType
    int32_t detail, value, count;
    Vec3 position;
} Event;
PLAIN_DATA_END

/// Each is indexed by its enum, and ends with NULL.
extern const char *const event_names[], *const trick_names[], *const crash_names[], *const hint_names[];
