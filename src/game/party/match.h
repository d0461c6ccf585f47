#pragma once

// Two players who race one level at the same time. Each has a world of their own, on starter vehicles, and the two are
// stepped together, so neither can touch the other and each run is an ordinary replay. Time is never slowed.
//
//     Match *match = match_new(listener);
//     match_open(match, "01", &error);   both wait on the start line
//     match_start(match);                the countdown
//     match_set_input, match_advance     until it is MATCH_OVER
//
// Only match_new and match_open allocate.

#include "game/party/points.h"
#include "game/replay/recorder.h"
#include "game/run/latch.h"
#include "game/run/session.h"

enum {
    MATCH_RACERS = 2,
    COUNT_TICKS = 36, // for each of "3, 2, 1"
    COUNTDOWN_TICKS = 3 * COUNT_TICKS,
    GRACE_TICKS = 10 * TICKS_PER_SECOND,      // that the other has, once one has finished
    VICTORY_LAP_TICKS = 3 * TICKS_PER_SECOND, // that the other rides on, once a storm has caught one
    MAX_MATCH_TICKS = 15 * 60 * TICKS_PER_SECOND,
};

typedef enum { MATCH_WAITING, MATCH_COUNTING, MATCH_RACING, MATCH_OVER } MatchPhase;

typedef struct {
    Session session;
    RoundRun run; // so far. After a jump it counts only what this player did, and its time is the match's.
    bool wants_help;
    bool is_offered_jump; // The respawn button then takes it.

    // These are private.
    Recorder recorder;
    Latch latch;
    Input *log;                                       // what was pressed on each tick of the match
    int counted_score, counted_coins, counted_faults; // the world's, when `run` last took them in
} Racer;

/// Read these freely, and change them only through the functions below.
typedef struct {
    Racer racers[MATCH_RACERS];
    LoadedLevel *plain; // the level without landing help, or NULL until one is open
    MatchPhase phase;
    int ticks;      // since the start. They are negative in the countdown.
    int end_tick;   // at which whoever still rides is stopped
    int leader;     // It changes only when the other is clearly ahead, and is -1 until someone is.
    bool replaying; // The last race is being shown again.

    // These are private.
    Arena arena;
    World *at_checkpoint; // the leader's, as it was on passing their last one
    int last_tick;        // beyond which nothing is logged
    LoadedLevel *helped;  // the same level with landing help
} Match;

/// The listener hears of both racers' sessions. It gets no on_course or on_finish.
Match *match_new(SessionListener listener);
void match_free(Match *match);

/// Opens a built-in level. If that fails, the match is left with none.
bool match_open(Match *match, const char *level, Error *error);
bool match_is_on(const Match *match, const char *level);
/// Gives one racer landing help or takes it away, from now on. It does nothing unless they are waiting.
void match_set_help(Match *match, int racer, bool helps);

/// Goes back to the start line and counts down.
void match_start(Match *match);
/// Rides the race that has just been run again, with the same presses. It does nothing before one has been.
void match_replay(Match *match);

/// Stops a race where it is, as when neither can finish. Whoever is further on has won.
void match_stop(Match *match);

void match_set_input(Match *match, int racer, Input held);
/// Plays as many ticks as this much real time is worth.
void match_advance(Match *match, double seconds);

/// The seconds on show, rounded up: of the countdown, or of the time that the last rider has left. Otherwise 0.
int match_count(const Match *match);

/// A racer's run as it stands. After a jump it begins with the leader's, and is marked as taken over.
const Replay *match_run(Match *match, int racer);
