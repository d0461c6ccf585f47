// The SIMD kernel, the grid and the pool against a plain reference: one bullet at a time, against every target.

#include "base/random.h"
#include "tests/support/range.h"

#include <stdlib.h>
#include <string.h>

#define RIDERS_ONLY "'mask': ['player', 'rivals'], "

static const char *const types[] = {
    RIDERS_ONLY "'lifetime': 1.5",
    RIDERS_ONLY "'acceleration': 30, 'max_speed': 35, 'lifetime': 1, 'arming': 0.2, 'damage': 35",
    RIDERS_ONLY "'acceleration': -40, 'min_speed': 2, 'lifetime': 2, 'radius': 1.2",
    RIDERS_ONLY "'gravity': 40, 'max_speed': 30, 'lifetime': 1.7",
    RIDERS_ONLY "'homing': 200, 'lifetime': 1.3",
    RIDERS_ONLY "'curve': -120, 'lifetime': 2",
    RIDERS_ONLY "'curve': 70, 'gravity': -9, 'homing': 50, 'acceleration': 8, 'lifetime': 1.1",
    "'mask': ['rivals'], 'lifetime': 0.7",
    RIDERS_ONLY "'max_speed': 300, 'lifetime': 0.3",
    NULL,
};

enum { TYPES = COUNT_OF(types) - 1, MOST = 8192, TICKS = 200 };

typedef struct {
    Bullet bullets[TYPES][MOST];
    int counts[TYPES];
} Reference;

static void reference_steer(Bullet *bullet, const BulletKind *kind, const Target *player)
{
    Vec3 step = bullet->step;
    if (kind->curve != 0)
        step = vec(step.x * kind->curve_cosine - step.z * kind->curve_sine, step.y,
                   step.x * kind->curve_sine + step.z * kind->curve_cosine);
    if (kind->fall != 0) step.y = clamp(step.y - kind->fall, -kind->fastest, kind->fastest);
    if (kind->gain != 0 || kind->homing > 0) {
        float speed = vec_length(step);
        Vec3 toward = vec_sub(player->to, bullet->position);
        if (kind->homing > 0 && player->present)
            step = vec_along(step, toward, speed * kind->homing / (vec_length(toward) + 1e-12f));
        step = vec_scale(step, clamp(speed + kind->gain, kind->slowest, kind->fastest) / (vec_length(step) + 1e-12f));
    }
    bullet->step = step;
}

/// Returns whether the bullet is used up.
static bool reference_meet(Bullet *bullet, const BulletKind *kind, const Targets *targets, Tally *tally)
{
    int struck = -1;
    float earliest = 2;
    bool passes_close = false;
    for (int i = 0; i < targets->count; i++) {
        const Target *target = &targets->list[i];
        if (!target->present || !(kind->mask & (i == PLAYER_TARGET ? STRIKES_PLAYER : STRIKES_RIVALS))) continue;
        Approach approach = target_approach(target, bullet->position, bullet->step);
        float miss = approach.distance - (target->radius + kind->radius);
        if (i == PLAYER_TARGET) passes_close = miss < GRAZE_MARGIN && approach.share < 1;
        if (i == PLAYER_TARGET && targets->deflecting) miss -= DEFLECT_MARGIN;
        if (miss > 0 || approach.share >= earliest) continue;
        struck = i;
        earliest = approach.share;
    }
    if (struck == PLAYER_TARGET && targets->deflecting) {
        tally->deflections++;
    } else if (struck >= 0) {
        tally->hits[struck]++;
        if (struck == PLAYER_TARGET) tally->damage = max_int(tally->damage, kind->type->damage);
    } else if (passes_close && !(bullet->marks & MARK_GRAZED)) {
        bullet->marks |= MARK_GRAZED;
        tally->grazes++;
    }
    return struck >= 0;
}

static Tally reference_step(Reference *reference, const Course *course, const Targets *targets, int tick)
{
    Tally tally = {0};
    for (int type = 0; type < TYPES; type++) {
        const BulletKind *kind = &course->bullet_setup.kinds[FIRST_HARMFUL_KIND + type];
        int kept = 0;
        for (int i = 0; i < reference->counts[type]; i++) {
            Bullet bullet = reference->bullets[type][i];
            reference_steer(&bullet, kind, &targets->list[PLAYER_TARGET]);
            bullet.position = vec_add(bullet.position, bullet.step);
            int age = bullet_age(bullet.marks, tick);
            bool used = age >= kind->arming && reference_meet(&bullet, kind, targets, &tally);
            if (!used && age < kind->lifetime) reference->bullets[type][kept++] = bullet;
        }
        reference->counts[type] = kept;
    }
    return tally;
}

static Vec3 random_vector(Random *random, float size)
{
    Vec3 vector;
    for (int axis = 0; axis < 3; axis++) vector.raw[axis] = random_between(random, -size, size);
    return vector;
}

/// Targets dart about near `middle`, now and then jump right across the scene, and come and go.
static void move_targets(Targets *targets, Random *random, Vec3 middle)
{
    targets->deflecting = random_below(random, 5) == 0;
    for (int i = 0; i < targets->count; i++) {
        Target *target = &targets->list[i];
        target->from = target->to;
        bool jumps = random_below(random, 30) == 0;
        target->to =
            jumps ? vec_add(middle, random_vector(random, 22)) : vec_add(target->to, random_vector(random, 1.2f));
        target->present = random_below(random, 8) != 0;
    }
}

static void launch_in_both(Rig *rig, Reference *reference, Random *random, Vec3 middle)
{
    int type = random_below(random, TYPES);
    const BulletKind *kind = &rig->course->bullet_setup.kinds[FIRST_HARMFUL_KIND + type];
    Vec3 position = vec_add(middle, random_vector(random, 18));
    assert_true(range_launch(rig, type, position, random_vector(random, kind->type->max_speed / 2)));
    const BulletPool *pool = &rig->world->storm.pool;
    int block = pool->last[FIRST_HARMFUL_KIND + type];
    reference->bullets[type][reference->counts[type]++] = pool_get(pool, block, pool->headers[block].count - 1);
}

static int compare_bytes(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Bullet));
}

/// The pool keeps its own order, and `due` is its own business.
static void normalise(Bullet *bullets, int count)
{
    for (int i = 0; i < count; i++) bullets[i].due = 0;
    qsort(bullets, (size_t)count, sizeof *bullets, compare_bytes);
}

static void assert_same_bullets(const Rig *rig, Reference *reference)
{
    static Bullet bullets[MOST];
    for (int type = 0; type < TYPES; type++) {
        int count = range_bullets(rig, type, bullets);
        assert_int_equal(count, reference->counts[type]);
        normalise(bullets, count);
        normalise(reference->bullets[type], count);
        assert_memory_equal(bullets, reference->bullets[type], (size_t)count * sizeof(Bullet));
    }
}

static void compare_round(Vec3 middle, uint32_t seed)
{
    Rig *rig = range_open(types, "{'piece': 'straight', 'length': 50}");
    Reference *reference = ARENA_NEW(&rig->arena, Reference, 1);
    Random random = {seed};
    Targets targets = {.count = MAX_TARGETS};
    for (int i = 0; i < MAX_TARGETS; i++)
        targets.list[i] = (Target){.to = vec_add(middle, random_vector(&random, 15)), .radius = 0.4f + 0.1f * (float)i};
    int hits = 0, grazes = 0, deflections = 0;
    rig->world->tick = MARK_BIRTH - TICKS / 2; // so that the birth ticks wrap on the way
    for (int tick = 0; tick < TICKS; tick++) {
        for (int launches = random_below(&random, 150); launches > 0; launches--)
            launch_in_both(rig, reference, &random, middle);
        move_targets(&targets, &random, middle);
        Tally got = range_step(rig, &targets);
        Tally wanted = reference_step(reference, rig->course, &targets, rig->world->tick);
        assert_memory_equal(got.hits, wanted.hits, sizeof got.hits);
        assert_int_equal(got.damage, wanted.damage);
        assert_int_equal(got.grazes, wanted.grazes);
        assert_int_equal(got.deflections, wanted.deflections);
        if (tick % 10 == 9) assert_same_bullets(rig, reference);
        for (int i = 0; i < MAX_TARGETS; i++) hits += got.hits[i];
        grazes += got.grazes;
        deflections += got.deflections;
    }
    assert_true(hits > 100 && grazes > 10 && deflections > 0);
    rig_close(rig);
}

static void kernel_and_grid_agree_bit_for_bit_with_a_scalar_all_pairs_reference(void **state)
{
    (void)state;
    compare_round(vec(0, 150, 0), 1); // where the grid's cells change sign
    compare_round(vec(-130, 256, 127), 2);
    compare_round(vec(7900, 7000, -7900), 3); // as far out as a level may go
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kernel_and_grid_agree_bit_for_bit_with_a_scalar_all_pairs_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
