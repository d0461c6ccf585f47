// Which layers meet: each kind of mover is sent at each kind of obstacle, in the real world.

#include "tests/support/rig.h"

#include "sim/player.h"
#include "sim/things/scene.h"

#define RIGHT ((Input){.steer = STEER_FULL})

static bool felt_anything(const Rig *rig)
{
    const World *world = rig->world;
    return rig->motion->position.x < 16.1f || world->health < FULL_HEALTH || world->faults > 0 ||
           rig_count(rig, EVENT_PICKUP, ANY_DETAIL) > 0;
}

static bool meets_player(Rig *rig)
{
    rig_hold(rig, RIGHT, 92);
    return felt_anything(rig);
}

static bool meets_safe_player(Rig *rig)
{
    rig_hold(rig, RIGHT, 15);
    player_hurt(rig->world, (Harm){0});
    rig->world->safe_ticks = 100;
    rig_hold(rig, RIGHT, 77);
    return felt_anything(rig);
}

static bool meets_wheel(Rig *rig)
{
    Hit hit;
    return world_cast(rig->world, rig->course, &(Sweep){vec(10, 30, 0), vec(0, -1, 0), 29.5f, 0.12f, MASK_GROUND},
                      &hit);
}

static bool meets_laser(Rig *rig)
{
    rig_step(rig, (Input){.buttons = BUTTON_SECOND});
    return rig_last(rig, EVENT_LASER, ANY_DETAIL)->position.x < 12;
}

static bool meets_sight(Rig *rig)
{
    Scene scene = scene_now(rig->world, rig->course);
    return !scene_has_sight(&scene, vec(5, 1, 0), vec(15, 1, 0));
}

/// The level's first prop and first drone wait off to the side, and are thrown at the obstacle.
static bool meets_prop(Rig *rig)
{
    Prop *ball = &rig->world->things.props[0];
    ball->position = vec(6, 0.9f, 0);
    ball->velocity = vec(30, 0, 0);
    rig_hold(rig, HANDS_OFF, 14);
    return ball->velocity.x < 29;
}

static bool meets_drone(Rig *rig)
{
    Drone *drone = &rig->world->things.drones[0];
    drone->position = vec(6, 1, 0);
    drone->velocity = vec(30, 0, 0);
    rig_hold(rig, HANDS_OFF, 16);
    return drone->position.x < 11;
}

static void each_mover_meets_its_own_layers_and_no_others(void **state)
{
    (void)state;
    static const struct {
        const char *name;
        bool (*meets)(Rig *rig);
    } movers[] = {{"the player", meets_player}, {"a safe player", meets_safe_player},
                  {"a wheel", meets_wheel},     {"the laser", meets_laser},
                  {"sight", meets_sight},       {"a prop", meets_prop},
                  {"a drone", meets_drone}};
    static const struct {
        const char *item;
        const char *met_by; // a column for each mover
    } obstacles[] = {
        {"'block','tall':4", "XXXXXXX"},
        {"'platform','height':4,'thickness':4,'move':[0,0,1]", "XXXXXXX"},
        {"'platform','height':1.5,'thickness':1,'one_way':true", "..X...."},
        {"'wall','tall':4", "XX...XX"},
        {"'crate','size':3", "XX.X.X."},
        {"'drone','height':-0.5,'speed':0", "X..X..."},
        {"'hazard','tall':4", "X......"},
        {"'pickup'", "XX....."},
        {"'switch'", "XX....."},
        {"'respawn'", "XX....."},
        {"'hint','about':'jump'", "......."},
    };
    for (int row = 0; row < COUNT_OF(obstacles); row++) {
        Rig *rig = rig_track("runner",
                             "{'piece':'straight','length':99,'items':[{'item':'ball','at':70,'side':4,'height':0.1},"
                             "{'item':'drone','at':80,'side':4,'range':1},{'item':%s,'at':10}]}",
                             obstacles[row].item);
        for (int column = 0; column < COUNT_OF(movers); column++) {
            rig_restart(rig);
            bool expected = obstacles[row].met_by[column] == 'X';
            if (movers[column].meets(rig) != expected)
                fail_msg("%s should %s %s", movers[column].name, expected ? "meet" : "pass", obstacles[row].item);
        }
        rig_close(rig);
    }
}

static void bullets_meet_the_world_and_the_player_but_not_an_invisible_wall(void **state)
{
    (void)state;
    const char *const shields[] = {"'wall'", "'block','tall':9"};
    for (int i = 0; i < COUNT_OF(shields); i++) {
        Rig *rig = rig_track(
            "runner",
            "{'piece':'straight','length':99,'items':[{'item':'turret','at':18,'pattern':'potshot','trigger':17},"
            "{'item':%s,'at':10}]}",
            shields[i]);
        rig_hold(rig, HANDS_OFF, 300);
        assert_int_equal(rig_count(rig, EVENT_HIT, ANY_DETAIL) > 0, i == 0);
        rig_close(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mover_meets_its_own_layers_and_no_others),
        cmocka_unit_test(bullets_meet_the_world_and_the_player_but_not_an_invisible_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
