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
    {"ribbons", "bike", -8, 0, "{'item':'kicker','at':196,'width':17,'length':10,'tall':2},"},
    {"wings", "bike", -8, 0, "{'item':'kicker','at':196,'width':17,'length':10,'tall':2},"},
    {"potshot", "runner", 0, 0, ""},
    {"hurdles", "runner", 0, 0, ""},
    {"mortar", "runner", 0, 0, ""},
    {"garland", "runner", 0, 0, ""},
    {"thorns", "runner", 0, 0, ""},
};

/// These frame a jump, so a rider meets them only by straying wide.
static bool frames_a_jump(const char *pattern)
{
    return name_index(pattern, (const char *[]){"halos", "wings", "ribbons"}, 3) < 3;
}

static Setting setting_for(const char *pattern)
{
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (strcmp(settings[i].pattern, pattern) == 0) return settings[i];
    }
    return (Setting){pattern, "bike", -8, 0, ""};
}

static bool belongs_to_a_boss(const char *pattern)
{
    static const char *const prefixes[] = {"boss-", "master-", "vulture-", "queen-", "yeti-", "eye-"};
    for (int i = 0; i < COUNT_OF(prefixes); i++) {
        if (strncmp(pattern, prefixes[i], strlen(prefixes[i])) == 0) return true;
    }
    return false;
}

static Rig *open_pattern(const char *pattern, int width)
{
    Setting setting = setting_for(pattern);
    if (belongs_to_a_boss(pattern))
        return rig_track("bike",
                         "{'piece':'straight','length':400,'width':%d,'items':[{'item':'boss','at':80,'length':300,"
                         "'first':'%s','second':'%s','third':'%s'}]}",
                         width, pattern, pattern, pattern);
    bool on_foot = strcmp(setting.vehicle, "runner") == 0;
    return rig_track(setting.vehicle,
                     "{'piece':'straight','length':%d,'width':%d,'items':[%s"
                     "{'item':'turret','at':%d,'side':%g,'height':%g,'pattern':'%s'}]}",
                     on_foot ? 50 : 330, width, setting.scenery, on_foot ? 35 : 200, setting.side, setting.height,
                     pattern);
}

/// Rides one lane, dodging nothing.
static bool is_hit_in_lane(Rig *rig, float lane, float pace)
{
    rig_restart(rig);
    Plan plan = {.lane = lane, .pace = pace};
    while (rig->world->phase == PHASE_RIDING && rig->world->tick < bot_tick_limit(rig->course)) {
        const Vehicle *player = &rig->world->player;
        // A runner has no lanes, but may hop along or not.
        Input run = {.steer = STEER_FULL, .buttons = lane > 0 && rig->world->tick % 30 < 25 ? BUTTON_ACTION : 0};
        rig_step(rig, player->motion.kind == VEHICLE_RUNNER
                          ? run
                          : pilot_for(player)->drive(rig->world, rig->course, player, &plan));
        if (world_reported(rig->world, EVENT_HIT)) return true;
    }
    return false;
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
    enum { LANE_COUNT = 9, PACES = 3, ENOUGH = LANE_COUNT * PACES / 6 };
    Rig *rig = open_pattern(pattern, frames_a_jump(pattern) ? 17 : 10);
    int hurt = 0;
    for (int pace = 0; pace < PACES; pace++) {
        for (int lane = 0; lane < LANE_COUNT && hurt < ENOUGH; lane++)
            hurt += is_hit_in_lane(rig, 2 * (float)lane / (LANE_COUNT - 1) - 1, 1 - 0.15f * (float)pace);
    }
    if (hurt < ENOUGH) fail_msg("%s hurts only %d riders who ignore it", pattern, hurt);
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
