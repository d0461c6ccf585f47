// A world's live spans must be all that its future depends on. These tests fill the rest with junk to show it.

#include "tests/support/rig.h"

#include "base/random.h"
#include "sim/snapshot.h"
#include "sim/tick.h"

#include <string.h>

static void check_level(const char *name)
{
    enum { TICKS = 900, SNAPSHOT_EVERY = 97 };
    Rig *rig = rig_built_in(name);
    World *twin = ARENA_NEW(&rig->arena, World, 1);
    memset(twin, 0x5a, sizeof *twin);
    world_start(twin, rig->course);
    Random random = {11};
    Input input = THROTTLE;
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % 20 == 0) {
            float steer = random_between(&random, -0.2f, 1);
            input = input_make(1, 0, steer, (unsigned)random_below(&random, tick == 700 ? 16 : 8));
        }
        if (tick % SNAPSHOT_EVERY == SNAPSHOT_EVERY - 1) {
            Arena scratch = {0};
            void *snapshot = arena_alloc(&scratch, world_packed_size(rig->world));
            world_pack(rig->world, snapshot);
            memset(twin, tick, sizeof *twin);
            if (tick % 2)
                world_unpack(twin, snapshot);
            else
                world_copy(twin, rig->world);
            arena_free(&scratch);
        }
        rig_step(rig, input);
        world_step(twin, rig->course, input);
        if (tick % 10 == 0 && world_hash(twin) != world_hash(rig->world)) fail_msg("%s differs at tick %d", name, tick);
    }
    rig_close(rig);
}

static void a_restored_world_carries_on_exactly_on_every_level(void **state)
{
    (void)state;
    for (int i = 0; i < built_in_asset_count; i++) {
        char name[NAME_SIZE];
        if (asset_name_in(&built_in_assets[i], "levels", name)) check_level(name);
    }
}

static void a_snapshot_holds_only_what_is_alive(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 100}");
    assert_between(world_packed_size(rig->world), sizeof(Vehicle), 16 * 1024);
    rig_close(rig);
}

static void the_smallest_change_of_input_changes_the_hash(void **state)
{
    (void)state;
    Rig *rig = rig_track("bike", "{'piece': 'straight', 'length': 100}");
    Hash hashes[2];
    for (int run = 0; run < 2; run++) {
        rig_restart(rig);
        rig_step(rig, (Input){.throttle = (uint8_t)(200 + run)});
        rig_hold(rig, THROTTLE, 60);
        hashes[run] = world_hash(rig->world);
    }
    assert_true(hashes[0] != hashes[1]);
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restored_world_carries_on_exactly_on_every_level),
        cmocka_unit_test(a_snapshot_holds_only_what_is_alive),
        cmocka_unit_test(the_smallest_change_of_input_changes_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
