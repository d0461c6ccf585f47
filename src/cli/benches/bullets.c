// Times the whole bullet tick, turn about with the least that any bullet tick could cost.

#include "bench/bullet_scene.h"
#include "cli/cli.h"

enum {
    ROUNDS = 15,
    UPDATES_A_ROUND = 10000000, // bullets times ticks
    MOST_TICKS_A_ROUND = 2000,
};

/// The floor's bullets: one plain array for each quantity, sized for the whole pool.
enum { FLOOR_GROUPS = BULLET_CAPACITY / LANE_WIDTH + 1 };
static struct {
    Float4 position[3][FLOOR_GROUPS], velocity[3][FLOOR_GROUPS], growth[FLOOR_GROUPS], age[FLOOR_GROUPS];
} bare;

static void floor_fill(int groups)
{
    Random random = {1};
    for (int i = 0; i < groups * LANE_WIDTH; i++) {
        int group = i / LANE_WIDTH, lane = i % LANE_WIDTH;
        for (int axis = 0; axis < 3; axis++) {
            bare.position[axis][group][lane] = random_between(&random, -30, 30);
            bare.velocity[axis][group][lane] = random_between(&random, -10, 10);
        }
        bare.growth[group][lane] = random_between(&random, -0.01f, 0.01f);
    }
}

/// Speeds up, drops, moves and ages every bullet, and counts those near the origin. Nothing is hit or removed.
static int floor_tick(int groups)
{
    const float drop = 0.1f * TICK_SECONDS, reach = 2;
    Int4 within = {0};
    for (int i = 0; i < groups; i++) {
        Float4 factor = bare.growth[i] * TICK_SECONDS + 1;
        Float4 x = bare.position[0][i] += TICK_SECONDS * (bare.velocity[0][i] *= factor);
        Float4 y = bare.position[1][i] += TICK_SECONDS * (bare.velocity[1][i] = factor * bare.velocity[1][i] - drop);
        Float4 z = bare.position[2][i] += TICK_SECONDS * (bare.velocity[2][i] *= factor);
        bare.age[i] += TICK_SECONDS;
        within += x * x + y * y + z * z < reach * reach;
    }
    return -(within[0] + within[1] + within[2] + within[3]);
}

/// A wasm engine optimises a function only for its next call, so the floor must not be inlined into the loop that times
/// it. Binaryen ignores `noinline`.
static int (*volatile call_floor)(int groups) = floor_tick;

static bool run(Call *call, int count, Figure figures[MAX_FIGURES])
{
    BulletScene *scene = bullet_scene_open(call->arena, BULLET_SCENE_TRACK, count, &call->error);
    if (!scene) return false;
    Storm *storm = &scene->world->storm;
    storm->target_hits = storm->world_hits = storm->grazes = 0;
    scene->launched = 0;
    int groups = (count + LANE_WIDTH - 1) / LANE_WIDTH, ticks = min_int(UPDATES_A_ROUND / count, MOST_TICKS_A_ROUND);
    floor_fill(groups);

    // The best round of each is the one that the rest of the machine disturbed least.
    double best = INFINITY, best_floor = INFINITY, floor_check = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double start = cli_cpu_seconds();
        for (int tick = 0; tick < ticks; tick++) bullet_scene_step(scene);
        double middle = cli_cpu_seconds();
        for (int tick = 0; tick < ticks; tick++) floor_check += call_floor(groups);
        best_floor = fmin(best_floor, cli_cpu_seconds() - middle);
        best = fmin(best, middle - start);
    }
    // Reading the floor's results keeps the compiler from dropping its work.
    volatile double kept = floor_check + (double)bare.age[groups - 1][0];
    (void)kept;

    double to_nanoseconds = 1e9 / ticks / count;
    const Figure results[] = {
        {"nsPerBullet", best * to_nanoseconds},
        {"targetHits", storm->target_hits},
        {"worldHits", storm->world_hits},
        {"grazes", storm->grazes},
        {"ticks", ROUNDS * ticks},
        {"floorNsPerBullet", best_floor * to_nanoseconds},
        {"shareNearTrack", bullet_scene_share_near_track(scene, 5)},
        {"shareReplacedPerTick", (double)scene->launched / (ROUNDS * ticks) / count},
    };
    for (int i = 0; i < COUNT_OF(results); i++) figures[i] = results[i];
    return true;
}

const Bench bullets_bench = {
    .name = "bullets",
    .help = "the whole bullet tick, beside a bare loop that only moves them",
    .usual_count = 100000,
    .max_count = BULLET_CAPACITY,
    .run = run,
};
