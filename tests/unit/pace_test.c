// Reading from a run's pose path when it reached each place, as a ghost's gap and a comparison do.

#include "game/replay/pace.h"
#include "game/run/autoplay.h"
#include "tests/support/rig.h"

static void a_run_is_followed_across_its_cut_to_the_finish(void **state)
{
    (void)state;
    static const char *const levels[] = {"01", "02", "04", "10", "27"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Setup setup = setup_for_level(levels[i]);
        Autoplay *autoplay = autoplay_start(&setup, RIDER_AUTHOR, &(Error){0});
        assert_non_null(autoplay);
        while (!autoplay_work(autoplay, MAX_RUN_TICKS, deadline_in(1))) continue;
        const Replay *replay = autoplay_replay(autoplay);
        const Course *course = autoplay->loaded->course;
        float tick = pace_tick_at(&(PaceCursor){0}, replay, course, course->track.length - 20);
        assert_between((float)replay->result.ticks - tick, 10, 60);
        autoplay_free(autoplay);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_run_is_followed_across_its_cut_to_the_finish)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
