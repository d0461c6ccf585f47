#pragma once

// Trying a track out: test rides, the line that they leave, the expert's check, and the preview of a pattern.

#include "game/run/deadline.h"
#include "sim/bots/bot.h"

/// Where a test ride of a piece starts, in metres along the track: after a short run-up, or at 0 for the real start.
float trial_distance(const Course *course, int piece);

/// Starts a world at that distance, at about the speed that a rider would have there.
void trial_start(World *world, const Course *course, float distance);

typedef enum { TRAIL_GROUND, TRAIL_AIR, TRAIL_CRASH } TrailKind;

typedef struct {
    Vec3 position;
    TrailKind kind; // the line breaks after a crash
} TrailPoint;

enum { TRAIL_POINTS = 4096, TRAIL_TICKS = 4 };

/// The line of a ride. Of a very long one it keeps the end.
typedef struct {
    TrailPoint points[TRAIL_POINTS];
    int count;
} Trail;

/// Makes `trail` the line that these inputs ride from `world`, which is left at their end.
void trail_trace(Trail *trail, World *world, const Course *course, const Input *inputs, int ticks);

enum { CHECK_MOST_FAILURES = 32 };

typedef struct {
    int checkpoint;    // that the bot set out from; 0 is the start
    int piece;         // where it failed
    const char *cause; // one of crash_names, or "stuck"
    Vec3 position;
} Failure;

/// The expert rides the whole track from the start, and then from rest at each checkpoint to the next. Each leg ends
/// at its first crash.
typedef struct {
    bool begun, done;
    int leg;   // the checkpoint that it set out from
    int ticks; // of the ride from the start, or 0 if that failed
    Failure failures[CHECK_MOST_FAILURES];
    int failure_count;
    Trail trail; // of the first leg that failed

    Arena arena; // the leg's
    World *world;
    Bot *bot;
    float furthest; // m
    int furthest_tick;
} Check;

/// Forgets any earlier result, and frees what it held. A zeroed Check is one that has not begun.
void check_clear(Check *check);

/// Rides on until the deadline, and returns whether the check is done. Clear it when the course changes.
bool check_work(Check *check, const Course *course, Deadline deadline);

/// From 0 to 1.
float check_progress(const Check *check, const Course *course);

/// Moves a world one tick through the preview of an item's bullets, round and round: a rider who cannot be hurt glides
/// down the centre line. Returns false, and does nothing, if the item fires none. Begin with world_start.
bool preview_step(World *world, const Course *course, const Placed *placed);
