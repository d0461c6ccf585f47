#include "game/career/campaign.h"
#include "game/career/daily.h"
#include "game/career/loadout.h"
#include "game/career/outdated.h"
#include "game/career/progress.h"
#include "game/career/ratings.h"
#include "game/career/shop.h"
#include "game/run/loaded_level.h"
#include "sim/course/assembly.h"
#include "tests/support/disk.h"
#include "tests/support/rig.h"

#include <stdio.h>
#include <string.h>

enum { CAMPAIGN_LEVELS = 40, FORTUNE = 100000 };

static const Ware *end_of_wares(void)
{
    int count = 0;
    const Ware *wares = shop_wares(&count);
    return wares + count;
}

static const Ware *first_ware(void)
{
    return shop_wares(&(int){0});
}

static void earn(Store *store, int coins)
{
    record_run(store, "01", 100, 0, coins);
}

static int wallet(const Store *store)
{
    return (int)progress_coins(store_view(store));
}

static bool buy(Store *store, const char *item, VehicleKind kind)
{
    return shop_buy(store, shop_find(item), kind);
}

static Setup owned_setup(const Store *store, const char *level)
{
    Setup setup = setup_for_level(level);
    setup.loadout = shop_loadout(store_view(store));
    return setup;
}

static LoadedLevel *must_open(Setup setup)
{
    Error error;
    LoadedLevel *loaded = level_load(&setup, &error);
    if (loaded == NULL) fail_msg("%s", error.message);
    return loaded;
}

static void every_vehicle_file_is_on_sale_as_its_own_kind(void **state)
{
    StoreRig *bench = *state;
    Error error;
    const Library *library = library_load(&bench->arena, (AssetList){0}, &error);
    int counts[VEHICLE_KIND_COUNT] = {0}, total = 0;
    for (const Ware *ware = first_ware(); ware < end_of_wares(); ware++) {
        if (ware->type != WARE_VEHICLE) continue;
        assert_int_equal(library_vehicle(library, ware->vehicle)->kind, ware->kind);
        assert_int_equal(ware->price == 0, strcmp(ware->vehicle, vehicle_kind_names[ware->kind]) == 0);
        counts[ware->kind]++;
        total++;
    }
    assert_int_equal(total + 1, library->vehicle_count); // and the runner
    assert_true(counts[VEHICLE_BIKE] >= 5 && counts[VEHICLE_CAR] >= 3 && counts[VEHICLE_KART] >= 3);
}

static void nothing_sells_a_coin_short_and_nothing_is_charged_twice(void **state)
{
    StoreRig *bench = *state;
    for (const Ware *ware = first_ware(); ware < end_of_wares(); ware++) {
        if (ware->price == 0) continue;
        earn(bench->store, ware->price - 1 - wallet(bench->store));
        assert_false(shop_buy(bench->store, ware, ware->kind) || shop_use(bench->store, ware, ware->kind));
        assert_int_equal(wallet(bench->store), ware->price - 1);
        earn(bench->store, 1);
        assert_true(shop_buy(bench->store, ware, ware->kind));
        assert_int_equal(wallet(bench->store), 0);
        must_sync(bench->store);
    }
    earn(bench->store, FORTUNE);
    must_sync(bench->store);
    reopen(bench);
    for (const Ware *ware = first_ware(); ware < end_of_wares(); ware++) {
        assert_true(shop_owns(store_view(bench->store), ware));
        assert_false(shop_buy(bench->store, ware, ware->kind));
    }
    assert_int_equal(wallet(bench->store), FORTUNE);
}

static void upgrades_are_bought_in_order_and_for_their_own_kind(void **state)
{
    StoreRig *bench = *state;
    earn(bench->store, FORTUNE);
    assert_false(buy(bench->store, "upgrade/car/grip/2", VEHICLE_CAR));
    assert_false(buy(bench->store, "upgrade/car/grip/1", VEHICLE_BIKE));
    assert_false(buy(bench->store, "vehicle/bison", VEHICLE_BIKE) || buy(bench->store, "paint/1", VEHICLE_RUNNER));
    assert_int_equal(wallet(bench->store), FORTUNE);
    assert_true(buy(bench->store, "upgrade/car/grip/1", VEHICLE_CAR));
    assert_true(buy(bench->store, "upgrade/car/grip/2", VEHICLE_CAR));
    Loadout loadout = shop_loadout(store_view(bench->store));
    assert_string_equal(loadout_write(&bench->arena, &loadout, ~0u), "car:020");
}

static void two_tabs_pay_once_for_one_ware_and_cannot_spend_the_same_coins(void **state)
{
    StoreRig *bench = *state;
    earn(bench->store, shop_find("paint/1")->price + shop_find("vehicle/wren")->price);
    must_sync(bench->store);
    Store *other = disk_open(bench->disk);
    assert_true(buy(bench->store, "paint/1", VEHICLE_BIKE) && buy(bench->store, "paint/2", VEHICLE_CAR));
    assert_true(buy(other, "paint/1", VEHICLE_BIKE) && buy(other, "vehicle/wren", VEHICLE_BIKE));
    must_sync(bench->store);
    assert_int_equal(must_sync(other), NOTICE_DECLINED);
    assert_int_equal(wallet(other), shop_find("vehicle/wren")->price - shop_find("paint/2")->price);
    Loadout loadout = shop_loadout(store_view(other));
    assert_true(loadout_is_stock(&loadout));
    store_free(other);
}

static void what_is_chosen_is_ridden_after_a_restart_and_can_be_put_away(void **state)
{
    StoreRig *bench = *state;
    earn(bench->store, FORTUNE);
    assert_true(buy(bench->store, "vehicle/falcon", VEHICLE_BIKE) && buy(bench->store, "paint/3", VEHICLE_BIKE));
    assert_true(buy(bench->store, "upgrade/bike/engine/1", VEHICLE_BIKE));
    must_sync(bench->store);
    reopen(bench);
    LoadedLevel *loaded = must_open(owned_setup(bench->store, "01"));
    const VehicleSpec *ridden = &loaded->course->vehicles[VEHICLE_BIKE];
    assert_string_equal(ridden->name, "falcon");
    assert_true(ridden->top_speed > library_vehicle(loaded->course->library, "falcon")->top_speed);
    assert_true(vec_distance(ridden->paint, paint_colour(3)) == 0);
    level_unload(loaded);

    assert_true(shop_use(bench->store, shop_find("vehicle/bike"), VEHICLE_BIKE));
    shop_fit_upgrades(bench->store, VEHICLE_BIKE, false);
    shop_strip_paint(bench->store, VEHICLE_BIKE);
    Loadout loadout = shop_loadout(store_view(bench->store));
    assert_memory_equal(&loadout, &(Loadout){0}, sizeof loadout);
}

static void a_loadout_is_owned_only_if_all_that_is_ridden_was_bought(void **state)
{
    StoreRig *bench = *state;
    const unsigned bike = 1U << VEHICLE_BIKE, car = 1U << VEHICLE_CAR;
    Loadout loadout = {.vehicles[VEHICLE_BIKE] = "swift", .upgrades[VEHICLE_CAR][UPGRADE_ENGINE] = 1};
    assert_true(shop_owns_loadout(store_view(bench->store), &loadout, 1U << VEHICLE_KART));
    assert_false(shop_owns_loadout(store_view(bench->store), &loadout, bike));
    earn(bench->store, FORTUNE);
    assert_true(buy(bench->store, "vehicle/swift", VEHICLE_BIKE));
    assert_true(shop_owns_loadout(store_view(bench->store), &loadout, bike));
    assert_false(shop_owns_loadout(store_view(bench->store), &loadout, bike | car));
    assert_true(buy(bench->store, "upgrade/car/engine/1", VEHICLE_CAR));
    assert_true(shop_owns_loadout(store_view(bench->store), &loadout, bike | car));
}

static void a_records_loadout_reads_back_as_far_as_it_is_sound(void **state)
{
    StoreRig *bench = *state;
    Error error;
    const Library *library = library_load(&bench->arena, (AssetList){0}, &error);
    JsonWriter json = json_writer(&bench->arena);
    loadout_describe(&json, NULL, "falcon:210 gone:003 kart:1", library);
    assert_string_equal(json.text.data,
                        "[{\"title\":\"Falcon\",\"upgrades\":[2,1,0]},{\"title\":\"gone\",\"upgrades\":[0,0,3]}]");
}

/// The cheapest vehicle or upgrade that the coins would buy, or NULL.
static const Ware *cheapest_offer(const Store *store)
{
    const Ware *cheapest = NULL;
    for (const Ware *ware = first_ware(); ware < end_of_wares(); ware++) {
        if (ware->type == WARE_PAINT || !shop_can_buy(store_view(store), ware)) continue;
        if (cheapest == NULL || ware->price < cheapest->price) cheapest = ware;
    }
    return cheapest;
}

static void the_casual_bot_affords_an_upgrade_within_three_levels(void **state)
{
    (void)state;
    enum { SEEDS = 3 };
    static const char *const levels[] = {"01", "02", "03"};
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        int coins = 0;
        for (int i = 0; i < COUNT_OF(levels); i++) {
            Rig *rig = rig_built_in(levels[i]);
            if (rig_ride(rig, (BotOptions){.kind = BOT_CASUAL, .seed = seed})) coins += rig->world->coins;
            rig_close(rig);
        }
        assert_in_range(coins, shop_find("upgrade/bike/engine/1")->price, FORTUNE);
    }
}

static void half_the_coins_buy_something_every_three_levels_and_all_of_them_do_not_empty_the_shop(void **state)
{
    StoreRig *bench = *state;
    int all_coins = 0, all_prices = 0, last_purchase = 0;
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "%02d", number);
        LoadedLevel *loaded = must_open(setup_for_level(name));
        all_coins += loaded->course->coin_count;
        earn(bench->store, loaded->course->coin_count / 2);
        level_unload(loaded);
        for (const Ware *ware; (ware = cheapest_offer(bench->store)) != NULL; last_purchase = number)
            assert_true(shop_buy(bench->store, ware, ware->kind));
        assert_in_range(number - last_purchase, 0, number <= 2 * LEVELS_IN_A_WORLD ? 2 : 3);
    }
    for (const Ware *ware = first_ware(); ware < end_of_wares(); ware++) all_prices += ware->price;
    print_message("The campaign holds %d coins, and the shop costs %d\n", all_coins, all_prices);
    assert_in_range(all_prices, all_coins * 3 / 2, all_coins * 3);
}

typedef struct {
    float top_speed; // km/h
    int ticks_to_speed;
} Measured;

/// Holds the throttle on a flat straight.
static Measured measure(Rig *rig, const Ware *ware, int engine)
{
    enum { TICKS = 40 * TICKS_PER_SECOND, SPRINT_SPEED = 20 };
    Error error;
    Loadout loadout = {0};
    snprintf(loadout.vehicles[ware->kind], NAME_SIZE, "%s", ware->vehicle);
    loadout.upgrades[ware->kind][UPGRADE_ENGINE] = engine;
    rig->course = course_build(&rig->arena, rig->library, &rig->course->level, &loadout, &error);
    rig_restart(rig);
    Measured measured = {0};
    for (int tick = 0; tick < TICKS; tick++) {
        rig_step(rig, THROTTLE);
        measured.ticks_to_speed += rig_speed(rig) < SPRINT_SPEED;
        measured.top_speed = greater(measured.top_speed, 3.6f * rig_speed(rig));
    }
    return measured;
}

static void the_bars_for_speed_and_acceleration_agree_with_the_simulation(void **state)
{
    (void)state;
    for (const Ware *ware = first_ware(); ware < end_of_wares(); ware++) {
        if (ware->type != WARE_VEHICLE) continue;
        Rig *rig = rig_track(vehicle_kind_names[ware->kind], "{'piece': 'straight', 'length': 2000}");
        const VehicleSpec *spec = library_vehicle(rig->library, ware->vehicle);
        Measured plain = measure(rig, ware, 0), upgraded = measure(rig, ware, UPGRADE_MAX_LEVEL);
        Ratings before = ratings_of(spec, (int32_t[UPGRADE_COUNT]){0});
        Ratings after = ratings_of(spec, (int32_t[UPGRADE_COUNT]){[UPGRADE_ENGINE] = UPGRADE_MAX_LEVEL});
        assert_between(plain.top_speed / before.values[RATING_SPEED], 0.97, 1.03);
        assert_between(upgraded.top_speed / after.values[RATING_SPEED], 0.97, 1.03);
        float promised = after.values[RATING_ACCELERATION] / before.values[RATING_ACCELERATION];
        assert_between((float)plain.ticks_to_speed / (float)upgraded.ticks_to_speed / promised, 0.93, 1.07);
        rig_close(rig);
    }
}

static void each_upgrade_raises_a_bar_and_lowers_none(void **state)
{
    StoreRig *bench = *state;
    Error error;
    const Library *library = library_load(&bench->arena, (AssetList){0}, &error);
    for (const Ware *ware = first_ware(); ware < end_of_wares(); ware++) {
        if (ware->type != WARE_UPGRADE) continue;
        const VehicleSpec *spec = library_vehicle(library, vehicle_kind_names[ware->kind]);
        int32_t levels[UPGRADE_COUNT] = {0};
        levels[ware->upgrade] = ware->number - 1;
        Ratings before = ratings_of(spec, levels), most = ratings_most(library, ware->kind);
        levels[ware->upgrade]++;
        Ratings after = ratings_of(spec, levels);
        assert_memory_not_equal(&before, &after, sizeof before);
        for (int i = 0; i < RATING_COUNT; i++) assert_between(after.values[i], before.values[i], most.values[i]);
    }
}

static void each_day_has_its_own_record_and_pays_its_coins(void **state)
{
    enum { MIDNIGHT = 1773446400 }; // the start of 14 March 2026, UTC
    StoreRig *bench = *state;
    for (int second = -1; second <= 0; second++) {
        char name[NAME_SIZE];
        daily_name(MIDNIGHT + second, name);
        LoadedLevel *loaded = must_open(owned_setup(bench->store, name));
        Replay *replay = made_up_run(&bench->arena, name, 101 + second, 0, 7);
        replay->sim = loaded->course->rules->version;
        replay->content = loaded->course->content_hash;
        replay->seal = replay_seal(replay);
        RunOutcome outcome = progress_record_run(bench->store, loaded->course, replay);
        assert_true(outcome.records.best_time && outcome.records.previous_ticks == 0);
        assert_false(replay_is_outdated(replay_list_find(store_view(bench->store), outcome.replay)));
        level_unload(loaded);
    }
    assert_int_equal(wallet(bench->store), 14);
    assert_false(campaign_is_unlocked(store_view(bench->store), "02"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORE_TEST(every_vehicle_file_is_on_sale_as_its_own_kind),
        STORE_TEST(nothing_sells_a_coin_short_and_nothing_is_charged_twice),
        STORE_TEST(upgrades_are_bought_in_order_and_for_their_own_kind),
        STORE_TEST(two_tabs_pay_once_for_one_ware_and_cannot_spend_the_same_coins),
        STORE_TEST(what_is_chosen_is_ridden_after_a_restart_and_can_be_put_away),
        STORE_TEST(a_loadout_is_owned_only_if_all_that_is_ridden_was_bought),
        STORE_TEST(a_records_loadout_reads_back_as_far_as_it_is_sound),
        cmocka_unit_test(the_casual_bot_affords_an_upgrade_within_three_levels),
        STORE_TEST(half_the_coins_buy_something_every_three_levels_and_all_of_them_do_not_empty_the_shop),
        cmocka_unit_test(the_bars_for_speed_and_acceleration_agree_with_the_simulation),
        STORE_TEST(each_upgrade_raises_a_bar_and_lowers_none),
        STORE_TEST(each_day_has_its_own_record_and_pays_its_coins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
