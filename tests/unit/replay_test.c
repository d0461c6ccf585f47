// The replay format and challenge codes.

#include "tests/support/riding.h"

#include "game/replay/verify.h"
#include "save/codec/packing.h"
#include "save/replay/link.h"

#include <stdio.h>
#include <string.h>

static void any_inputs_come_back_as_they_were_packed(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 200; seed++) {
        Arena arena = {0};
        Random random = {seed};
        int count = random_below(&random, 600);
        int calm = 1 + random_below(&random, 40);
        Input *inputs = ARENA_NEW(&arena, Input, count);
        for (int i = 0; i < count; i++) {
            float throttle = random_between(&random, -1, 2);
            float brake = random_between(&random, -1, 2);
            float steer = random_between(&random, -2, 2);
            Input fresh = input_make(throttle, brake, steer, (unsigned)random_below(&random, 16));
            inputs[i] = i > 0 && random_below(&random, calm) > 0 ? inputs[i - 1] : fresh;
        }
        Text packed = {.arena = &arena};
        inputs_pack(&packed, inputs, count);
        assert_memory_equal(inputs_unpack(&arena, packed.data, count), inputs, (size_t)count * sizeof(Input));
        arena_free(&arena);
    }
}

static void any_text_comes_back_as_it_was_packed(void **state)
{
    (void)state;
    static const char *const texts[] = {"", "a", "Größe 雹 \xff\x01", "{\"tick\":1},{\"tick\":2},{\"tick\":3}"};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Text packed = {.arena = &arena};
        prose_pack(&packed, "{\"tick\":", texts[i]);
        assert_string_equal(prose_unpack(&arena, "{\"tick\":", packed.data, 100).data, texts[i]);
    }
    assert_true(prose_unpack(&arena, "", "", LINK_MAX_TEXT).size < 10000);

    Text bomb = {.arena = &arena};
    prose_pack(&bomb, "", memset(arena_alloc(&arena, 5001), ' ', 5000));
    assert_int_equal(prose_unpack(&arena, "", bomb.data, 100).size, 100);
    arena_free(&arena);
}

static void a_change_to_any_digit_of_the_inputs_or_the_path_is_a_mismatch(void **state)
{
    (void)state;
    static const char *const keys[] = {"\"inputs\":\"", "\"path\":\""};
    static const char level[] =
        "{\"format\":1,\"vehicle\":\"bike\",\"track\":[{\"piece\":\"straight\",\"length\":30}]}";
    Arena arena = {0};
    Error error;
    Ride *ride = ride_new((SessionListener){0});
    assert_true(ride_open(ride, &(Setup){.custom = {"level", level, strlen(level)}}, &error));
    riding_mash(ride, &(Random){4}, 50);
    Text text = replay_write(&arena, ride_replay(ride));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        for (char *digit = strstr(text.data, keys[i]) + strlen(keys[i]); *digit != '"'; digit++) {
            char was = *digit;
            *digit = was == 'A' ? 'B' : 'A';
            Verification *verification = verify_start("replay", text.data, text.size, (AssetList){0});
            verify_work(verification, NO_DEADLINE);
            assert_int_equal(verification->verdict, VERDICT_MISMATCH);
            verify_free(verification);
            *digit = was;
        }
    }
    ride_free(ride);
    arena_free(&arena);
}

static void verifying_in_slices_gives_the_same_answer(void **state)
{
    (void)state;
    Arena arena = {0};
    Ride *ride = riding_open("01", NULL);
    riding_steer(ride, 1, 500);
    Text text = replay_write(&arena, ride_replay(ride));
    JsonWriter answers[2] = {json_writer(&arena), json_writer(&arena)};
    int slices = 0;
    for (int i = 0; i < 2; i++) {
        Verification *verification = verify_start("replay", text.data, text.size, (AssetList){0});
        while (!verify_work(verification, i == 0 ? NO_DEADLINE : deadline_in(-1))) slices++;
        verify_write(&answers[i], NULL, verification);
        verify_free(verification);
    }
    assert_int_equal(slices, 499);
    assert_string_equal(answers[0].text.data, answers[1].text.data);
    ride_free(ride);
    arena_free(&arena);
}

static void a_path_of_nonsense_plays_harmlessly(void **state)
{
    (void)state;
    for (uint32_t seed = 0; seed < 20; seed++) {
        Arena arena = {0};
        Random random = {seed};
        char digits[400] = {0};
        for (size_t i = 0; i + 1 < sizeof digits; i++) digits[i] = "Aa0_z-9Q"[random_below(&random, 8)];
        Replay replay = {.setup = setup_for_level("01"), .result = {.ticks = 200}};
        replay.inputs = inputs_unpack(&arena, digits, 200);
        replay.path = path_unpack(&arena, digits, path_count(200, seed % 2), seed % 2);
        Viewer *viewer = riding_watch(&replay, NULL);
        while (viewer_sought_tick(viewer) < 200) {
            viewer_step(viewer, 1, 0);
            const Motion *motion = &viewer->session.world->player.motion;
            assert_true(isfinite(vec_length(motion->position) + vec_length(motion->velocity) + motion->rotation.w));
            assert_non_null(viewer->session.course->library->terrains[motion->terrain]);
        }
        viewer_free(viewer);
        arena_free(&arena);
    }
}

/// The fixtures name simulation 0, so they never depend on the physics. They must never be recorded again.
static void format_1_still_reads_and_writes_the_same(void **state)
{
    (void)state;
    Arena arena = {0};
    Error error;
    Asset file = read_fixture(&arena, "tests/fixtures/replays/format-1.json");
    Asset code = read_fixture(&arena, "tests/fixtures/replays/format-1.txt");
    const Replay *replay = replay_read(&arena, "fixture", file.text, file.size, &error);
    const Replay *linked = link_read(&arena, "fixture", code.text, &error);
    assert_true(replay && linked && !replay->irregular && !linked->irregular);
    assert_int_equal(replay_seal(replay), replay->seal);
    assert_int_equal(replay_seal(linked), replay->seal);
    assert_string_equal(replay_write(&arena, replay).data, file.text);
    assert_memory_equal(link_write(&arena, replay).data, code.text, code.size - 1);
    for (int i = 0; i < 2; i++) {
        Path path = (i == 0 ? replay : linked)->path;
        assert_between(pose_position(&path.poses[path.count - 1]).x, 199, 201);
    }
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_inputs_come_back_as_they_were_packed),
        cmocka_unit_test(any_text_comes_back_as_it_was_packed),
        cmocka_unit_test(a_change_to_any_digit_of_the_inputs_or_the_path_is_a_mismatch),
        cmocka_unit_test(verifying_in_slices_gives_the_same_answer),
        cmocka_unit_test(a_path_of_nonsense_plays_harmlessly),
        cmocka_unit_test(format_1_still_reads_and_writes_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
