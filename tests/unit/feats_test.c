#include "game/run/autoplay.h"
#include "tests/support/rig.h"

#include <stdio.h>

static int authors_feat(int level, Feat feat)
{
    char id[NAME_SIZE];
    snprintf(id, sizeof id, "%02d", level);
    Setup setup = setup_for_level(id);
    Autoplay *autoplay = autoplay_start(&setup, RIDER_AUTHOR, &(Error){0});
    assert_non_null(autoplay);
    while (!autoplay_work(autoplay, MAX_RUN_TICKS, deadline_in(1))) continue;
    int count = autoplay_replay(autoplay)->feats[feat];
    autoplay_free(autoplay);
    return count;
}

static void a_cut_counts_once_and_a_long_jump_does_not(void **state)
{
    (void)state;
    for (int level = 1; level <= 8; level++) assert_int_equal(authors_feat(level, FEAT_CUTS), level <= 5);
}

static void time_on_structures_counts_in_seconds_and_includes_those_that_move(void **state)
{
    (void)state;
    int moving = authors_feat(4, FEAT_MOVING);
    assert_between(moving, 4, 10);
    assert_between(authors_feat(4, FEAT_STRUCTURES), moving + 5, 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_counts_once_and_a_long_jump_does_not),
        cmocka_unit_test(time_on_structures_counts_in_seconds_and_includes_those_that_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
