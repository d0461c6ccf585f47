// The sail, a wall that is reached and left through the air.

#include "tests/support/rig.h"

static void ride_to(Rig *rig, float distance)
{
    while (rig->world->player.spot.distance < distance) {
        assert_true(rig->world->tick < 2000 && rig->world->faults == 0);
        rig_step(rig, THROTTLE);
    }
}

static void a_sail_catches_a_jump_and_holds_the_bike_to_its_end(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece':'straight','length':120,'width':18},{'piece':'ramp','length':18,'rise':1.8},"
                                 "{'piece':'gap','length':26,'rise':-3},{'piece':'sail'},"
                                 "{'piece':'gap','length':20,'rise':-9},{'piece':'straight','length':80}");
    ride_to(rig, 230);
    float side = rig->world->player.spot.side;
    ride_to(rig, 290);
    assert_true(rig->motion->grounded);
    assert_between(motion_up(rig->motion).y, 0.45f, 0.55f);
    assert_between(rig->world->player.spot.side, side - 0.5f, side + 0.5f);
    ride_to(rig, 380);
    assert_true(rig->motion->grounded && motion_up(rig->motion).y > 0.95f);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_sail_catches_a_jump_and_holds_the_bike_to_its_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
