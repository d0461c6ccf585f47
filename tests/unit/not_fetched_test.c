// On the page, most built-in files arrive after the game has started. Whatever is asked before then must be refused as
// "not fetched", and go right once they are there.

#include "game/career/outdated.h"
#include "game/career/progress.h"
#include "game/replay/verify.h"
#include "game/run/viewer.h"
#include "tests/support/disk.h"

#include <stdio.h>

/// Makes a file one that has not been fetched, and returns it as it was.
static Asset withhold(const char *path)
{
    Asset *file = (Asset *)asset_find(BUILT_IN_ASSETS, path), whole = *file;
    *file = (Asset){whole.path, asset_not_fetched, 0};
    return whole;
}

static void bring(Asset file)
{
    *(Asset *)asset_find(BUILT_IN_ASSETS, file.path) = file;
}

static void a_level_is_refused_until_each_kind_of_file_is_fetched(void **state)
{
    (void)state;
    static const struct {
        const char *level, *path;
        int sim;
    } cases[] = {
        {"03", "levels/03.json", 0},
        {"03", "sim1/levels/03.json", 1},
        {"03", "terrains/sand.json", 0},
        {"03", "structures/domino.json", 0},
        {"daily-2027-01-01", "sim2/courses/stretches.json", 0},
        {"daily-2027-01-04", "courses/stretches.json", 0},
        {"outrun-7", "courses/stretches.json", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        Setup setup = setup_for_level(cases[i].level);
        setup.sim = cases[i].sim;
        Asset file = withhold(cases[i].path);
        LoadedLevel *early = level_load(&setup, &error);
        bring(file);
        assert_true(early == NULL && error_is_not_fetched(&error));
        LoadedLevel *loaded = level_load(&setup, &error);
        assert_non_null(loaded);
        level_unload(loaded);
    }
}

static void a_track_is_refused_while_its_blueprint_or_pattern_is_known_only_by_its_folder(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"structures", "structures/domino.json", "\"structure\", \"kind\": \"domino\""},
        {"structures", "structures/container.json", "\"structure\""},
        {"patterns", "patterns/zip.json", "\"turret\", \"pattern\": \"zip\""},
        {"patterns", "patterns/ring.json", "\"turret\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char text[200];
        int size = snprintf(
            text, sizeof text,
            "{\"format\": 1, \"sim\": 3, \"vehicle\": \"bike\", \"track\": [{\"piece\": \"straight\", \"length\": 200, "
            "\"items\": [{\"item\": %s, \"at\": 100}]}]}",
            cases[i][2]);
        Error error;
        Setup setup = {.custom = {"track", text, (size_t)size}};
        Asset *row = (Asset *)asset_find(BUILT_IN_ASSETS, cases[i][1]), whole = *row;
        *row = (Asset){cases[i][0], asset_not_fetched, 0};
        LoadedLevel *early = level_load(&setup, &error);
        *row = whole;
        assert_true(early == NULL && error_is_not_fetched(&error));
        LoadedLevel *loaded = level_load(&setup, &error);
        assert_non_null(loaded);
        level_unload(loaded);
    }
}

static void a_record_gets_its_true_hash_though_the_level_was_asked_about_too_early(void **state)
{
    StoreRig *bench = *state;
    Error error;
    Setup setup = setup_for_level("02");
    LoadedLevel *loaded = level_load(&setup, &error);
    Hash content = loaded->course->content_hash;
    ReplayEntry challenge = {.level = "02", .sim = level_usual_rules("02")->version, .content = content, .stock = true};
    Asset file = withhold("levels/02.json");
    bool seemed_outdated = replay_is_outdated(&challenge);
    bring(file);
    assert_false(seemed_outdated || replay_is_outdated(&challenge));

    Replay *run = made_up_run(&bench->arena, "02", 90, 0, 0);
    run->setup.loadout.upgrades[VEHICLE_BIKE][UPGRADE_ENGINE] = 1;
    run->seal = replay_seal(run);
    progress_record_run(bench->store, loaded->course, run);
    assert_non_null(records_best(store_view(bench->store), "02", content));
    level_unload(loaded);
    challenge.content++;
    assert_true(replay_is_outdated(&challenge));
}

static void a_replay_is_neither_judged_nor_shown_on_bare_ground_before_its_level_is_fetched(void **state)
{
    StoreRig *bench = *state;
    Error error;
    const Replay *run = made_up_run(&bench->arena, "04", 90, 0, 0);
    Text text = replay_write(&bench->arena, run);
    Viewer *viewer = viewer_new((SessionListener){0});
    Asset file = withhold("levels/04.json");
    Verification *verification = verify_start("run.json", text.data, text.size, (AssetList){0});
    bool is_shown = viewer_watch(viewer, run, run->result.ticks, NULL, &error);
    bring(file);
    assert_true(verification->verdict == VERDICT_UNREADABLE && error_is_not_fetched(&verification->error));
    assert_true(!is_shown && error_is_not_fetched(&error));
    assert_true(viewer_watch(viewer, run, run->result.ticks, NULL, &error));
    verify_free(verification);
    viewer_free(viewer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_refused_until_each_kind_of_file_is_fetched),
        cmocka_unit_test(a_track_is_refused_while_its_blueprint_or_pattern_is_known_only_by_its_folder),
        STORE_TEST(a_record_gets_its_true_hash_though_the_level_was_asked_about_too_early),
        STORE_TEST(a_replay_is_neither_judged_nor_shown_on_bare_ground_before_its_level_is_fetched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
