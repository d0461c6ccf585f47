#pragma once

// A real world on a real course, for tests to drive.

#include "sim/bots/bot.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { RIG_MAX_EVENTS = 8192 };

typedef struct {
    Arena arena;
    const Library *library;
    const Course *course;
    World *world;
    Motion *motion;               // the player's
    Event events[RIG_MAX_EVENTS]; // all so far
    int event_count;
} Rig;

/// Lists a cmocka test of something that only version 1's rules have.
#define first_rules_test(test) cmocka_unit_test_setup_teardown(test, rig_use_first_rules, rig_use_newest_rules)
/// The same for version 2.
#define second_rules_test(test) cmocka_unit_test_setup_teardown(test, rig_use_second_rules, rig_use_newest_rules)
int rig_use_first_rules(void **state);
int rig_use_second_rules(void **state);
int rig_use_newest_rules(void **state);

#define THROTTLE ((Input){.throttle = PEDAL_FULL})
#define HANDS_OFF ((Input){0})

#define assert_between(value, low, high) \
    do { \
        double measured_ = (double)(value); \
        if (!(measured_ >= (double)(low) && measured_ <= (double)(high))) \
            fail_msg("%s is %g, not from %g to %g", #value, measured_, (double)(low), (double)(high)); \
    } while (0)

/// Opens a level given as printf would make it, with ' for every ". Fails the test if the level is refused.
Rig *rig_open(const char *level, ...) PRINTF_LIKE(1, 2);
/// The version of the simulation that rig_track uses: the newest, unless a test says otherwise.
extern int rig_sim;
/// The same, from the vehicle's name and the inside of the track's list.
Rig *rig_track(const char *vehicle, const char *pieces, ...) PRINTF_LIKE(2, 3);
/// Opens a level's text with some asset files replaced or added.
Rig *rig_open_with(AssetList overrides, const char *level);
/// Opens assets/levels/NAME.json.
Rig *rig_built_in(const char *name);
void rig_close(Rig *rig);

/// The message with which a level, written with ', is refused; or NULL. It lasts until the next call.
const char *rig_refusal(const char *level);

/// A file of up to 256 kB, by its path from the project's root.
Asset read_fixture(Arena *arena, const char *path);

void rig_restart(Rig *rig);
void rig_step(Rig *rig, Input input);
void rig_hold(Rig *rig, Input input, int ticks);
/// Lets a bot ride until the finish or its tick limit, and returns whether it finished.
bool rig_ride(Rig *rig, BotOptions options);
/// Sets the player moving straight ahead.
void rig_launch(Rig *rig, float speed);

float rig_speed(const Rig *rig);
/// Degrees, growing to the right.
float rig_heading(const Rig *rig);
/// Degrees, nose-up.
float rig_pitch(const Rig *rig);

enum { ANY_DETAIL = -1000 };
int rig_count(const Rig *rig, EventType type, int detail);
/// The latest such event, or NULL.
const Event *rig_last(const Rig *rig, EventType type, int detail);
