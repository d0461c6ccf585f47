// Rides every pattern that the game ships.

#include "sim/bots/pilot.h"
#include "tests/support/rig.h"

#include <stdio.h>
#include <string.h>

/// Where a pattern's turret belongs, if not 8 m to the left of a plain road.
typedef struct {
    const char *pattern;
    const char *vehicle;
    float side, height;
    const char *scenery; // other items
} Setting;

static const Setting settings[] = {
    {"sniper", "bike", 0, 3, ""},
    {"swarm", "bike", 0, 3, ""},
    {"pinwheel", "bike", -2, 0, ""},
    {"hoop", "bike", -7, 0, ""},
    {"sweep", "bike", -8, 0, "{'item':'kicker','at':182},"},
    {"potshot", "runner", 0, 0, ""},
    {"hurdles", "runner", 0, 0, ""},
    {"mortar", "runner", 0, 0, ""},
};

static Setting setting_for(const char *pattern)
{
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (strcmp(settings[i].pattern, pattern) == 0) return settings[i];
    }
    return (Setting){pattern, "bike", -8, 0, ""};
}

static Rig *open_pattern(const char *pattern, int width)
{
    Setting setting = setting_for(pattern);
    if (strncmp(pattern, "boss-", 5) == 0)
        return rig_track("bike",
                         "{'piece':'straight','length':500,'width':%d,'items':[{'item':'boss','at':80,'length':360,"
                         "'first':'%s','second':'%s','third':'%s'}]}",
                         width, pattern, pattern, pattern);
    bool on_foot = strcmp(setting.vehicle, "runner") == 0;
    return rig_track(setting.vehicle,
                     "{'piece':'straight','length':%d,'width':%d,'items':[%s"
                     "{'item':'turret','at':%d,'side':%g,'height':%g,'pattern':'%s'}]}",
                     on_foot ? 50 : 330, width, setting.scenery, on_foot ? 35 : 200, setting.side, setting.height,
                     pattern);
}

/// Rides one lane from start to finish, dodging nothing, and returns the hits taken.
static int hits_in_lane(Rig *rig, float lane, float pace)
{
    rig_restart(rig);
    Plan plan = {.lane = lane, .pace = pace};
    while (rig->world->phase == PHASE_RIDING && rig->world->tick < bot_tick_limit(rig->course)) {
        const Vehicle *player = &rig->world->player;
        Input run = {.steer = STEER_FULL};
        rig_step(rig, player->motion.kind == VEHICLE_RUNNER
                          ? run
                          : pilot_for(player)->drive(rig->world, rig->course, player, &plan));
    }
    return rig_count(rig, EVENT_HIT, ANY_DETAIL);
}

static void for_each_pattern(void (*check)(const char *pattern))
{
    int count = 0;
    for (int i = 0; i < built_in_asset_count; i++) {
        char name[NAME_SIZE];
        // The sky patterns are placed high over the road; the Storm level is ridden under them.
        if (!asset_name_in(&built_in_assets[i], "patterns", name) || strncmp(name, "sky-", 4) == 0) continue;
        check(name);
        count++;
    }
    assert_true(count >= 16);
}

static void check_way_through(const char *pattern)
{
    for (int width = 10; width <= 14; width += 4) {
        Rig *rig = open_pattern(pattern, width);
        // With no stunts there is no shockwave to clear the way.
        bool finished = rig_ride(rig, (BotOptions){.kind = BOT_EXPERT, .no_stunts = true});
        int hits = rig_count(rig, EVENT_HIT, ANY_DETAIL);
        if (!finished || hits > 0 || rig->world->faults > 0)
            fail_msg("%s on a %d m road: %d hits, %d faults", pattern, width, hits, rig->world->faults);
        rig_close(rig);
    }
}

static void every_pattern_has_a_way_through(void **state)
{
    (void)state;
    for_each_pattern(check_way_through);
}

static void check_danger(const char *pattern)
{
    enum { LANE_COUNT = 9, PACES = 3 };
    Rig *rig = open_pattern(pattern, 10);
    int hurt = 0;
    for (int pace = 0; pace < PACES; pace++) {
        for (int lane = 0; lane < LANE_COUNT; lane++)
            hurt += hits_in_lane(rig, 2 * (float)lane / (LANE_COUNT - 1) - 1, 1 - 0.15f * (float)pace) > 0;
    }
    if (hurt < LANE_COUNT * PACES / 6) fail_msg("%s hurts only %d riders who ignore it", pattern, hurt);
    rig_close(rig);
}

static void every_pattern_hurts_riders_who_ignore_it(void **state)
{
    (void)state;
    for_each_pattern(check_danger);
}

static void check_warning(const char *pattern)
{
    Rig *rig = open_pattern(pattern, 10);
    Input forward = rig->motion->kind == VEHICLE_RUNNER ? (Input){.steer = STEER_FULL} : THROTTLE;
    while (rig_count(rig, EVENT_WARNING, ANY_DETAIL) == 0 && rig->world->tick < 1000) rig_step(rig, forward);
    int warned = rig->world->tick;
    while (rig->world->storm.count == 0 && rig->world->tick < 1000) rig_step(rig, forward);
    assert_between(rig->world->tick - warned, 20, 150);
    rig_close(rig);
}

static void every_pattern_warns_before_it_fires(void **state)
{
    (void)state;
    for_each_pattern(check_warning);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_has_a_way_through),
        cmocka_unit_test(every_pattern_hurts_riders_who_ignore_it),
        cmocka_unit_test(every_pattern_warns_before_it_fires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
