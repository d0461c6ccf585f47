// What is too slight to be solid tips over as the rider meets it.

#include "render/give_way.h"
#include "tests/support/rig.h"

static const Outline POLE = {0, 0, 0, 5};

/// The top of a pole at the origin, with the rider here.
static Vec3 tip_with_rider(Vec3 position, float speed)
{
    Motion rider = {.position = position, .velocity = vec(speed, 0, 0)};
    return pose_point(give_way(&rider, pose_at(vec(0, 0, 0)), &POLE, 1), vec(0, POLE.top, 0));
}

static void a_pole_goes_down_ahead_of_the_rider_at_any_speed_and_is_soon_up_again(void **state)
{
    (void)state;
    static const float speeds[] = {-30, 2, 30, 70};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        float speed = speeds[i], way = copysignf(1, speed);
        Vec3 struck = tip_with_rider(vec(0, 1, 0.3f), speed);
        assert_true(struck.y < 1 && struck.x * way > 4);
        assert_true(tip_with_rider(vec(-5 * way, 1, 0), speed).y == POLE.top);
        assert_true(tip_with_rider(vec(speed + 5 * way, 1, 0), speed).y == POLE.top);
    }
}

static void a_rider_who_goes_round_it_or_over_it_leaves_it_standing(void **state)
{
    (void)state;
    assert_true(tip_with_rider(vec(0, 1, 2), 30).y == POLE.top);
    assert_true(tip_with_rider(vec(0, 7, 0), 30).y == POLE.top);
}

static void an_arch_tips_for_its_posts_and_its_beam_and_not_for_its_opening(void **state)
{
    (void)state;
    const Vec3 places[] = {vec(0, 1, 0), vec(0, 1, -6), vec(0, 1, 6), vec(0, 7, 0)};
    for (int i = 0; i < COUNT_OF(places); i++) {
        Motion rider = {.position = places[i], .velocity = vec(30, 0, 0)};
        Vec3 up = pose_point(arch_give_way(&rider, pose_at(vec(0, 0, 0)), 6, 6, 2), AXIS_Y);
        assert_true(i == 0 ? up.y == 1 : up.y < 0.2f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pole_goes_down_ahead_of_the_rider_at_any_speed_and_is_soon_up_again),
        cmocka_unit_test(a_rider_who_goes_round_it_or_over_it_leaves_it_standing),
        cmocka_unit_test(an_arch_tips_for_its_posts_and_its_beam_and_not_for_its_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
