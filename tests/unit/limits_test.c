// Limits that no file made by hand can show. tests/cli/limits.test.mjs has the rest.

#include "save/replay/link.h"
#include "tests/support/rig.h"

static void a_code_that_unpacks_to_too_much_is_refused_as_such(void **state)
{
    (void)state;
    Arena arena = {0};
    Text code = {.arena = &arena};
    text_print(&code, "hr1.");
    // The lowest digit stands for a run of one byte, which soon costs next to nothing.
    for (int i = 0; i < 20000; i++) text_print(&code, "A");
    text_print(&code, "...");
    text_print(&code, "%06x", (unsigned)(hash_bytes(HASH_START, code.data, code.size) & 0xffffff));
    Error error;
    assert_null(link_read(&arena, "code", code.data, &error));
    assert_string_equal(error.message, "code:1:1: the challenge code unpacks to too much; 512 kB are allowed");
    arena_free(&arena);
}

static void shots_into_a_full_pool_are_dropped_whole(void **state)
{
    (void)state;
    // The wall's gap would leave it no bullet to drop, were they worked out one by one.
    static const char pattern[] = "{\"format\": 1, \"volleys\": ["
                                  "{\"bullet\": \"pearl\", \"count\": 131072, \"bursts\": 1},"
                                  "{\"bullet\": \"pearl\", \"shape\": \"wall\", \"count\": 50, \"gap\": 90}]}";
    const Asset file = {"patterns/flood.json", pattern, sizeof pattern - 1};
    Rig *rig =
        rig_open_with((AssetList){&file, 1},
                      "{\"format\": 1, \"vehicle\": \"bike\", \"track\": [{\"piece\": \"straight\", \"length\": 90, "
                      "\"items\": [{\"item\": \"turret\", \"at\": 60, \"pattern\": \"flood\"}]}]}");
    while (rig->world->storm.count == 0 && rig->world->tick < TICKS_PER_SECOND) rig_step(rig, HANDS_OFF);
    assert_int_equal(rig->world->storm.count, BULLET_CAPACITY);
    assert_int_equal(rig->world->storm.pool.dropped, 50);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_that_unpacks_to_too_much_is_refused_as_such),
        cmocka_unit_test(shots_into_a_full_pool_are_dropped_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
