#include "sim/bullets/flight.h"

#include "sim/bullets/collision/foresight.h"
#include "sim/bullets/kernel.h"
#include "sim/input.h"

/// Copies of one kind's bullets that are due.
typedef struct {
    BulletGroup groups[BATCH_GROUPS];
    int slots[BATCH_BULLETS]; // where in the pool each came from
    int size;
} Batch;

/// One tick, while it is worked out.
typedef struct {
    BulletPool *pool;
    const Course *course;
    const Targets *targets;
    int tick;
    Tally tally;
    TargetGrid grid;
    uint64_t gone[MAX_BLOCKS * BLOCK_WORDS]; // a bit for each slot of the pool
    Batch batches[MAX_BULLET_KINDS];
} BulletTick;

bool flight_launch(BulletPool *pool, const Course *course, int kind_index, Vec3 position, Vec3 velocity, float tone,
                   int tick)
{
    const BulletKind *kind = &course->bullet_setup.kinds[kind_index];
    Bullet bullet = {position, vec_scale(velocity, TICK_SECONDS), tick,
                     (tick & MARK_BIRTH) | (int)(tone * MARK_TONE_FULL) << MARK_TONE_SHIFT};
    float speed = vec_length(bullet.step);
    if (speed < kind->slowest || speed > kind->fastest)
        bullet.step = vec_scale(vec_unit(bullet.step, AXIS_Y), clamp(speed, kind->slowest, kind->fastest));
    if (!pool_add(pool, kind_index, &bullet)) return false;
    // Any other is simply found to be due after its first move.
    if (kind->mask & STRIKES_WORLD) pool->fresh[kind_index]++;
    return true;
}

/// Lets the bullets of a block from `first` on look ahead.
static void plan_block_from(BulletPool *pool, const Course *course, int block, int first)
{
    const BlockHeader *header = &pool->headers[block];
    for (int start = first - first % LANE_WIDTH; start < header->count; start += BATCH_BULLETS) {
        BulletGroup *groups = &pool->blocks[block][start / LANE_WIDTH], before = *groups;
        int older = max_int(first - start, 0), size = min_int(header->count - start, BATCH_BULLETS);
        uint64_t wanted = UINT64_MAX >> (BATCH_BULLETS - size) >> older << older;
        foresight_plan(course, &course->bullet_setup.kinds[header->kind], groups, wanted);
        for (int lane = 0; lane < older; lane++) bullets_set(groups, lane, bullets_get(&before, lane));
    }
}

/// New bullets look ahead together, before any moves or is removed, while they are still their kind's newest.
void flight_plan_fresh(BulletPool *pool, const Course *course)
{
    for (int kind = 0; kind < course->bullet_setup.kind_count; kind++) {
        for (int block = pool->last[kind]; pool->fresh[kind] > 0; block = pool->headers[block].previous) {
            int count = min_int(pool->fresh[kind], pool->headers[block].count);
            plan_block_from(pool, course, block, pool->headers[block].count - count);
            pool->fresh[kind] -= count;
        }
    }
}

static bool is_blocked(const Course *course, Vec3 from, Vec3 to)
{
    Sweep ray = {from, vec_unit(vec_sub(to, from), AXIS_Y), vec_distance(from, to), 0, LAYER_WORLD};
    Hit hit;
    return mesh_cast(&course->mesh, &ray, &hit);
}

/// Whether a wall shelters the target: the bullet met it earlier in this step, or would have to reach through it.
static bool is_sheltered(const BulletTick *flight, const BulletKind *kind, const Bullet *bullet, Approach approach)
{
    if (!(kind->mask & STRIKES_WORLD)) return false;
    Vec3 start = vec_sub(bullet->position, bullet->step), closest = vec_along(start, bullet->step, approach.share);
    bool ends_in_wall = (bullet->marks & MARK_IMPACT) && bullet->due <= flight->tick;
    return (ends_in_wall && is_blocked(flight->course, start, closest)) ||
           is_blocked(flight->course, closest, vec_sub(closest, approach.offset));
}

static void deflect(BulletTick *flight, const Bullet *bullet, Approach approach)
{
    const Target *player = &flight->targets->list[PLAYER_TARGET];
    Vec3 carried = vec_scale(vec_sub(player->to, player->from), TICKS_PER_SECOND);
    float speed = flight->course->bullet_setup.kinds[KIND_DEFLECTED].type->speed;
    Vec3 velocity = vec_along(carried, vec_unit(approach.offset, AXIS_Y), speed);
    flight_launch(flight->pool, flight->course, KIND_DEFLECTED, bullet->position, velocity, 0, flight->tick);
    flight->tally.deflections++;
}

/// Tests a harmful bullet against the targets among `candidates`. Returns whether it is used up.
static bool meet_targets(BulletTick *flight, const BulletKind *kind, Bullet *bullet, unsigned candidates)
{
    Tally *tally = &flight->tally;
    int struck = -1;
    Approach first = {.share = 2};
    bool grazes = false;
    for (; candidates; candidates &= candidates - 1) {
        int index = __builtin_ctz(candidates);
        const Target *target = &flight->targets->list[index];
        Approach approach = target_approach(target, bullet->position, bullet->step);
        float miss = approach.distance - (target->radius + kind->radius);
        if (index == PLAYER_TARGET) {
            // Only once it has passed is a near miss known not to be a hit.
            grazes = miss < GRAZE_MARGIN && approach.share < 1;
            if (flight->targets->deflecting) miss -= DEFLECT_MARGIN;
        }
        if (miss > 0 || approach.share >= first.share || is_sheltered(flight, kind, bullet, approach)) continue;
        struck = index;
        first = approach;
    }
    if (struck == PLAYER_TARGET && flight->targets->deflecting) {
        deflect(flight, bullet, first);
    } else if (struck >= 0) {
        tally->hits[struck]++;
        if (struck == PLAYER_TARGET && kind->type->damage > tally->damage) {
            tally->damage = kind->type->damage;
            tally->hit_position = vec_add(flight->targets->list[struck].to, first.offset);
        }
    } else if (grazes && !(bullet->marks & MARK_GRAZED)) {
        bullet->marks |= MARK_GRAZED;
        tally->grazes++;
        tally->graze_position = bullet->position;
    }
    return struck >= 0;
}

static bool is_collected(const BulletTick *flight, const Bullet *bullet)
{
    const Target *player = &flight->targets->list[PLAYER_TARGET];
    return target_approach(player, bullet->position, bullet->step).distance < player->radius + GRAZE_MARGIN;
}

/// Tests one word's bullets that are near a target, and returns those that are used up.
static uint64_t meet_near(BulletTick *flight, int kind_index, BulletGroup *groups, uint64_t near)
{
    const BulletKind *kind = &flight->course->bullet_setup.kinds[kind_index];
    const unsigned player = 1 << PLAYER_TARGET;
    unsigned strikable = (kind->mask & STRIKES_PLAYER ? player : 0) | (kind->mask & STRIKES_RIVALS ? ~player : 0);
    uint64_t gone = 0;
    while (near) {
        int index = take_bit(&near);
        unsigned candidates = grid_candidates(&flight->grid, bullets_get(groups, index).position) & strikable;
        if (!candidates) continue;
        Bullet bullet = bullets_get(groups, index);
        if (bullet_age(bullet.marks, flight->tick) < kind->arming) continue;
        bool used = kind_index < FIRST_HARMFUL_KIND ? is_collected(flight, &bullet)
                                                    : meet_targets(flight, kind, &bullet, candidates);
        groups[index / LANE_WIDTH].marks.at[index % LANE_WIDTH] = bullet.marks;
        gone |= (uint64_t)used << index;
    }
    return gone;
}

static Int4 are_out_of_bounds(const BulletTick *flight, const BulletGroup *group)
{
    Vec3 player = flight->targets->list[PLAYER_TARGET].to;
    Float4 x = group->x.all - player.x, y = group->y.all - player.y, z = group->z.all - player.z;
    return (x * x + y * y + z * z > RECYCLE_DISTANCE * RECYCLE_DISTANCE) |
           (group->y.all < flight->course->bullet_setup.clearance.solid.low.y - RECYCLE_DEPTH);
}

/// Each bullet of the batch expires, strays too far, dies on the world, bounces off it, or looks ahead again.
static void settle_batch(BulletTick *flight, int kind_index)
{
    const BulletKind *kind = &flight->course->bullet_setup.kinds[kind_index];
    Batch *batch = &flight->batches[kind_index];
    uint64_t all = UINT64_MAX >> (BATCH_BULLETS - batch->size), gone = 0, impacts = 0;
    for (int i = 0; i * LANE_WIDTH < batch->size; i++) {
        BulletGroup *group = &batch->groups[i];
        Int4 marks = group->marks.all, expired = ((flight->tick - marks) & MARK_BIRTH) >= kind->lifetime;
        Int4 impact = ((marks & MARK_IMPACT) != 0) & ~expired;
        Int4 spent = impact & ((marks & MARK_BOUNCES) >= kind->type->bounces * MARK_BOUNCE);
        gone |= (uint64_t)lanes_bits(expired | spent | are_out_of_bounds(flight, group)) << i * LANE_WIDTH;
        impacts |= (uint64_t)lanes_bits(impact) << i * LANE_WIDTH;
        group->due.all = (Int4){0} + flight->tick;
    }
    flight->tally.world_hits += __builtin_popcountll(impacts & all);
    for (impacts &= all & ~gone; impacts;) {
        int index = take_bit(&impacts), slot = batch->slots[index];
        Bullet bullet = bullets_get(batch->groups, index);
        foresight_bounce(flight->course, kind, &bullet);
        bullets_set(batch->groups, index, bullet);
        bullets_set(flight->pool->blocks[slot / BLOCK_BULLETS], slot % BLOCK_BULLETS, bullet);
    }
    foresight_plan(flight->course, kind, batch->groups, all & ~gone);
    for (unsigned i = 0; i < (unsigned)batch->size; i++) {
        unsigned slot = (unsigned)batch->slots[i];
        BulletGroup *group = &flight->pool->blocks[slot / BLOCK_BULLETS][slot % BLOCK_BULLETS / LANE_WIDTH];
        group->due.at[slot % LANE_WIDTH] = batch->groups[i / LANE_WIDTH].due.at[i % LANE_WIDTH];
        group->marks.at[slot % LANE_WIDTH] = batch->groups[i / LANE_WIDTH].marks.at[i % LANE_WIDTH];
        flight->gone[slot / WORD_BULLETS] |= (gone >> i & 1) << slot % WORD_BULLETS;
    }
    batch->size = 0;
}

static void fly_block(BulletTick *flight, int block)
{
    const BlockHeader *header = &flight->pool->headers[block];
    const Target *player = &flight->targets->list[PLAYER_TARGET];
    const BulletKind *kind = &flight->course->bullet_setup.kinds[header->kind];
    const KernelJob job = {kind, &flight->grid, !kind->type->distant || flight->course->rules->scenery_hurts,
                           player->present || header->kind == KIND_COIN ? &player->to : NULL, flight->tick};
    Batch *batch = &flight->batches[header->kind];
    Findings findings;
    kernel_move(&job, flight->pool->blocks[block], header->count, &findings);
    for (int word = 0; word < BLOCK_WORDS; word++) {
        BulletGroup *groups = &flight->pool->blocks[block][word * WORD_BULLETS / LANE_WIDTH];
        uint64_t gone = findings.near[word] ? meet_near(flight, header->kind, groups, findings.near[word]) : 0;
        flight->gone[block * BLOCK_WORDS + word] = gone;
        for (uint64_t due = findings.due[word] & ~gone; due;) {
            int index = take_bit(&due);
            bullets_set(batch->groups, batch->size, bullets_get(groups, index));
            batch->slots[batch->size++] = block * BLOCK_BULLETS + word * WORD_BULLETS + index;
            if (batch->size == BATCH_BULLETS) settle_batch(flight, header->kind);
        }
    }
}

/// From the newest down, so that the bullet which fills a hole is never one that is gone itself.
static void remove_gone(BulletTick *flight, int block)
{
    for (int word = BLOCK_WORDS - 1; word >= 0; word--) {
        for (uint64_t gone = flight->gone[block * BLOCK_WORDS + word]; gone;) {
            int bit = WORD_BULLETS - 1 - __builtin_clzll(gone);
            gone ^= (uint64_t)1 << bit;
            pool_remove(flight->pool, block, word * WORD_BULLETS + bit);
        }
    }
}

/// Flies the kinds from `first` up to `end`. Taking blocks in the order of memory, whatever their kind, lets the
/// processor fetch ahead.
static void fly_kinds(BulletTick *flight, int first, int end)
{
    const BulletPool *pool = flight->pool;
    for (int kind = first; kind < end; kind++) {
        if (pool->sizes[kind] > 0) flight->batches[kind] = (Batch){0};
    }
    for (int block = 0; block < pool->block_count; block++) {
        const BlockHeader *header = &pool->headers[block];
        if (header->kind >= first && header->kind < end && header->count > 0) fly_block(flight, block);
    }
    for (int kind = first; kind < end; kind++) {
        if (pool->sizes[kind] > 0 && flight->batches[kind].size > 0) settle_batch(flight, kind);
        for (int block = pool->last[kind]; block != NO_BLOCK; block = pool->headers[block].previous)
            remove_gone(flight, block);
    }
}

/// How far from where it ends a step any live bullet can have touched something.
static float longest_reach(const BulletPool *pool, const BulletSetup *bullet_setup)
{
    float reach = 0;
    for (int i = 0; i < bullet_setup->kind_count; i++) {
        const BulletKind *kind = &bullet_setup->kinds[i];
        // A fall has its own limit, on top of the speed across the ground.
        float step = kind->fall != 0 ? kind->fastest * 1.42f : kind->fastest;
        if (pool->sizes[i] > 0) reach = greater(reach, step + kind->radius);
    }
    return reach;
}

Tally flight_step(BulletPool *pool, const Course *course, const Targets *targets, int tick)
{
    if (pool->count == 0) return (Tally){0};
    BulletTick flight; // no initialiser, which would clear far more than is used
    flight.pool = pool;
    flight.course = course;
    flight.targets = targets;
    flight.tick = tick;
    flight.tally = (Tally){0};
    grid_fill(&flight.grid, targets, longest_reach(pool, &course->bullet_setup));
    flight_plan_fresh(pool, course);
    // The harmless kinds go first, so that those made in this tick do not also move in it.
    fly_kinds(&flight, 0, FIRST_HARMFUL_KIND);
    fly_kinds(&flight, FIRST_HARMFUL_KIND, course->bullet_setup.kind_count);
    pool_tidy(pool);
    return flight.tally;
}

static int sweep_block(BulletPool *pool, const Course *course, int block, Vec3 centre, float radius, int tick)
{
    float coin_speed = course->bullet_setup.kinds[KIND_COIN].type->speed;
    int swept = 0;
    for (int at = pool_group_count(pool, block) - 1; at >= 0; at--) {
        const BulletGroup *group = &pool->blocks[block][at];
        Float4 x = group->x.all - centre.x, y = group->y.all - centre.y, z = group->z.all - centre.z;
        Ints inside = {x * x + y * y + z * z <= radius * radius};
        if (!lanes_bits(inside.all)) continue;
        for (int index = min_int((at + 1) * LANE_WIDTH, pool->headers[block].count) - 1; index >= at * LANE_WIDTH;
             index--) {
            if (!inside.at[index % LANE_WIDTH]) continue;
            Vec3 position = pool_get(pool, block, index).position;
            Vec3 outward = vec_unit(vec_add(vec_unit(vec_sub(position, centre), AXIS_Y), AXIS_Y), AXIS_Y);
            pool_remove(pool, block, index);
            flight_launch(pool, course, KIND_COIN, position, vec_scale(outward, coin_speed), (float)(index % 8) / 7,
                          tick);
            swept++;
        }
    }
    return swept;
}

int flight_sweep(BulletPool *pool, const Course *course, Vec3 centre, float radius, int tick)
{
    int swept = 0;
    flight_plan_fresh(pool, course);
    for (int kind = FIRST_HARMFUL_KIND; kind < course->bullet_setup.kind_count; kind++) {
        for (int block = pool->last[kind], previous; block != NO_BLOCK; block = previous) {
            previous = pool->headers[block].previous; // before coins can take the block over
            swept += sweep_block(pool, course, block, centre, radius, tick);
        }
    }
    pool_tidy(pool);
    return swept;
}
