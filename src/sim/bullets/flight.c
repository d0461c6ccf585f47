#include "sim/bullets/flight.h"

#include "sim/bullets/foresight.h"
#include "sim/input.h"

/// Keeps a division by a length finite when the length is 0.
#define TINY 1e-12f

/// The kernel sends a bullet that is due to this cell, which always has this bit, so that one look-up finds both the
/// bullets that are due and those near a target.
enum { DUE_CELL = 0, DUE_BIT = 1 << MAX_TARGETS };

/// The sums that a kind needs.
enum { CURVES = 1, FALLS = 2, PACED = 4, HOMES = 8 };

typedef struct {
    BulletPool *pool;
    const Course *course;
    const Targets *targets;
    int tick;
    Tally tally;
    TargetGrid grid;
} Flight;

bool flight_launch(BulletPool *pool, const Course *course, int kind_index, Vec3 position, Vec3 velocity, float tone,
                   int tick)
{
    const BulletKind *kind = &course->battery.kinds[kind_index];
    Bullet bullet = {position, vec_scale(velocity, TICK_SECONDS),
                     .marks = (tick & MARK_BIRTH) | (int)(tone * MARK_TONE_FULL) << MARK_TONE_SHIFT};
    float speed = vec_length(bullet.step);
    if (speed < kind->slowest || speed > kind->fastest)
        bullet.step = vec_scale(vec_unit(bullet.step, AXIS_Y), clamp(speed, kind->slowest, kind->fastest));
    if (pool->count < BULLET_CAPACITY) foresight_plan(course, kind, &bullet, tick, pool->count);
    return pool_add(pool, kind_index, &bullet);
}

static inline Float4 lanes_length(Float4 x, Float4 y, Float4 z)
{
    return lanes_root(x * x + y * y + z * z);
}

/// The kernel. Each call passes a constant for `sums`, and so gets a loop with only those sums in it.
static inline __attribute__((always_inline)) void move_groups(BulletGroup *restrict groups, Ints *restrict cells,
                                                              int count, BulletKind kind, Vec3 quarry, int tick,
                                                              unsigned sums)
{
    for (BulletGroup *group = groups; group < groups + count; group++) {
        Float4 x = group->x.all, y = group->y.all, z = group->z.all;
        Float4 step_x = group->step_x.all, step_y = group->step_y.all, step_z = group->step_z.all;
        if (sums & CURVES) {
            Float4 turned_x = step_x * kind.curve_cosine - step_z * kind.curve_sine;
            step_z = step_x * kind.curve_sine + step_z * kind.curve_cosine;
            step_x = turned_x;
        }
        if (sums & FALLS)
            step_y = lanes_lesser(lanes_greater(step_y - kind.fall, lanes_of(-kind.fastest)), lanes_of(kind.fastest));
        if (sums & PACED) {
            Float4 speed = lanes_length(step_x, step_y, step_z), length = speed;
            if (sums & HOMES) {
                Float4 to_x = quarry.x - x, to_y = quarry.y - y, to_z = quarry.z - z;
                Float4 pull = speed * kind.homing / (lanes_length(to_x, to_y, to_z) + TINY);
                step_x += to_x * pull;
                step_y += to_y * pull;
                step_z += to_z * pull;
                length = lanes_length(step_x, step_y, step_z);
            }
            speed = lanes_lesser(lanes_greater(speed + kind.gain, lanes_of(kind.slowest)), lanes_of(kind.fastest));
            Float4 scale = speed / (length + TINY);
            step_x *= scale;
            step_y *= scale;
            step_z *= scale;
        }
        if (sums & (CURVES | PACED)) group->step_x.all = step_x, group->step_z.all = step_z;
        if (sums & (FALLS | PACED)) group->step_y.all = step_y;
        group->x.all = x += step_x;
        group->y.all = y += step_y;
        group->z.all = z += step_z;
        cells++->all = grid_cells(x, y, z) & (group->due.all > tick);
    }
}

/// Moves a block, and notes each bullet's cell.
static void move_block(Flight *flight, const BulletKind *kind, unsigned sums, int block, Ints *cells)
{
    BulletGroup *groups = flight->pool->blocks[block];
    int count = pool_group_count(flight->pool, block), tick = flight->tick;
    Vec3 quarry = flight->targets->list[PLAYER_TARGET].to;
    switch (sums) {
    case 0: move_groups(groups, cells, count, *kind, quarry, tick, 0); break;
    case CURVES: move_groups(groups, cells, count, *kind, quarry, tick, CURVES); break;
    case FALLS: move_groups(groups, cells, count, *kind, quarry, tick, FALLS); break;
    case PACED: move_groups(groups, cells, count, *kind, quarry, tick, PACED); break;
    case PACED | HOMES: move_groups(groups, cells, count, *kind, quarry, tick, PACED | HOMES); break;
    default: move_groups(groups, cells, count, *kind, quarry, tick, sums); break;
    }
}

/// Lists the bullets whose cell is marked, in order. It has no branch to mispredict: each candidate is written down,
/// and the list grows only if it counts.
static int list_marked(const TargetGrid *grid, const Ints *cells, int count, uint8_t marked[BLOCK_BULLETS + 1])
{
    uint8_t groups[BLOCK_GROUPS + 1];
    int group_count = 0, marked_count = 0;
    for (int group = 0; group * LANE_WIDTH < count; group++) {
        const int32_t *at = cells[group].at;
        groups[group_count] = (uint8_t)group;
        group_count += (grid->cells[at[0]] | grid->cells[at[1]] | grid->cells[at[2]] | grid->cells[at[3]]) != 0;
    }
    for (int i = 0; i < group_count; i++) {
        for (int lane = 0; lane < LANE_WIDTH; lane++) {
            marked[marked_count] = (uint8_t)(groups[i] * LANE_WIDTH + lane);
            marked_count += grid->cells[cells[groups[i]].at[lane]] != 0;
        }
    }
    while (marked_count > 0 && marked[marked_count - 1] >= count) marked_count--;
    return marked_count;
}

static bool is_blocked(const Course *course, Vec3 from, Vec3 to)
{
    Sweep ray = {from, vec_unit(vec_sub(to, from), AXIS_Y), vec_distance(from, to), 0, LAYER_WORLD};
    Hit hit;
    return mesh_cast(&course->mesh, &ray, &hit);
}

/// Whether a wall shelters the target: the bullet met it earlier in this step, or would have to reach through it.
static bool is_sheltered(const Flight *flight, const BulletKind *kind, const Bullet *bullet, Approach approach)
{
    if (!(kind->mask & STRIKES_WORLD)) return false;
    Vec3 start = vec_sub(bullet->position, bullet->step), closest = vec_along(start, bullet->step, approach.share);
    bool ends_in_wall = (bullet->marks & MARK_IMPACT) && bullet->due <= flight->tick;
    return (ends_in_wall && is_blocked(flight->course, start, closest)) ||
           is_blocked(flight->course, closest, vec_sub(closest, approach.offset));
}

static void deflect(Flight *flight, const Bullet *bullet, Approach approach)
{
    const Target *player = &flight->targets->list[PLAYER_TARGET];
    Vec3 carried = vec_scale(vec_sub(player->to, player->from), TICKS_PER_SECOND);
    float speed = flight->course->battery.kinds[KIND_DEFLECTED].type->speed;
    Vec3 velocity = vec_along(carried, vec_unit(approach.offset, AXIS_Y), speed);
    flight_launch(flight->pool, flight->course, KIND_DEFLECTED, bullet->position, velocity, 0, flight->tick);
    flight->tally.deflections++;
}

/// Tests a harmful bullet against the targets among `candidates`. Returns whether it is used up.
static bool meet_targets(Flight *flight, const BulletKind *kind, Bullet *bullet, unsigned candidates)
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

static bool is_out_of_bounds(const Flight *flight, Vec3 position)
{
    Vec3 offset = vec_sub(position, flight->targets->list[PLAYER_TARGET].to);
    return vec_dot(offset, offset) > RECYCLE_DISTANCE * RECYCLE_DISTANCE ||
           position.y < flight->course->battery.clearance.solid.low.y - RECYCLE_DEPTH;
}

/// Deals with a bullet whose `due` tick has come. Returns whether it is gone.
static bool meet_fate(Flight *flight, const BulletKind *kind, Bullet *bullet, int index)
{
    if (bullet_age(bullet->marks, flight->tick) >= kind->lifetime) return true;
    if (bullet->marks & MARK_IMPACT) {
        flight->tally.world_hits++;
        if ((bullet->marks & MARK_BOUNCES) >= kind->type->bounces * MARK_BOUNCE) return true;
        foresight_bounce(flight->course, kind, bullet);
    }
    if (is_out_of_bounds(flight, bullet->position)) return true;
    foresight_plan(flight->course, kind, bullet, flight->tick, index);
    return false;
}

static bool is_collected(const Flight *flight, const Bullet *bullet)
{
    const Target *player = &flight->targets->list[PLAYER_TARGET];
    return target_approach(player, bullet->position, bullet->step).distance < player->radius + GRAZE_MARGIN;
}

/// The slow path, for the few bullets that are due or near a target. `strikable` has a bit for each target.
static void attend(Flight *flight, int kind_index, unsigned strikable, int block, int index)
{
    const BulletKind *kind = &flight->course->battery.kinds[kind_index];
    const BulletGroup *group = &flight->pool->blocks[block][index / LANE_WIDTH];
    Ints cells = {grid_cells(group->x.all, group->y.all, group->z.all)};
    unsigned candidates = flight->grid.cells[cells.at[index % LANE_WIDTH]] & strikable;
    Bullet bullet = pool_get(flight->pool, block, index);
    bool gone = false;
    if (candidates && bullet_age(bullet.marks, flight->tick) >= kind->arming) {
        gone = kind_index < FIRST_HARMFUL_KIND ? is_collected(flight, &bullet)
                                               : meet_targets(flight, kind, &bullet, candidates);
    }
    if (gone || (bullet.due <= flight->tick && meet_fate(flight, kind, &bullet, index)))
        pool_remove(flight->pool, block, index);
    else
        pool_set(flight->pool, block, index, &bullet);
}

static void fly_kind(Flight *flight, int kind_index)
{
    const BulletKind *kind = &flight->course->battery.kinds[kind_index];
    bool has_quarry = flight->targets->list[PLAYER_TARGET].present || kind_index == KIND_COIN;
    unsigned sums = (kind->curve != 0 ? CURVES : 0) | (kind->fall != 0 ? FALLS : 0) |
                    (kind->gain != 0 || kind->homing > 0 ? PACED : 0) | (kind->homing > 0 && has_quarry ? HOMES : 0);
    unsigned player = 1 << PLAYER_TARGET, rivals = (DUE_BIT - 1) & ~player;
    unsigned strikable = (kind->mask & STRIKES_PLAYER ? player : 0) | (kind->mask & STRIKES_RIVALS ? rivals : 0);
    BulletPool *pool = flight->pool;
    for (int block = pool->last[kind_index]; block != NO_BLOCK; block = pool->headers[block].previous) {
        Ints cells[BLOCK_GROUPS];
        uint8_t marked[BLOCK_BULLETS + 1];
        move_block(flight, kind, sums, block, cells);
        for (int i = list_marked(&flight->grid, cells, pool->headers[block].count, marked) - 1; i >= 0; i--)
            attend(flight, kind_index, strikable, block, marked[i]);
    }
}

/// How far from where it ends a step any live bullet can have touched something, along one axis.
static float longest_reach(const BulletPool *pool, const Battery *battery)
{
    float reach = 0;
    for (int i = 0; i < battery->kind_count; i++) {
        if (pool->sizes[i] > 0) reach = greater(reach, battery->kinds[i].fastest + battery->kinds[i].radius);
    }
    return reach;
}

Tally flight_step(BulletPool *pool, const Course *course, const Targets *targets, int tick)
{
    if (pool->count == 0) return (Tally){0};
    Flight flight; // no initialiser, which would clear the grid a second time
    flight.pool = pool;
    flight.course = course;
    flight.targets = targets;
    flight.tick = tick;
    flight.tally = (Tally){0};
    grid_fill(&flight.grid, targets, longest_reach(pool, &course->battery));
    flight.grid.cells[DUE_CELL] |= DUE_BIT;
    // The harmless kinds go first, so that those made in this tick do not also move in it.
    for (int kind = 0; kind < course->battery.kind_count; kind++) fly_kind(&flight, kind);
    pool_tidy(pool);
    return flight.tally;
}

static int sweep_block(BulletPool *pool, const Course *course, int block, Vec3 centre, float radius, int tick)
{
    float coin_speed = course->battery.kinds[KIND_COIN].type->speed;
    int swept = 0;
    for (int at = pool_group_count(pool, block) - 1; at >= 0; at--) {
        const BulletGroup *group = &pool->blocks[block][at];
        Float4 x = group->x.all - centre.x, y = group->y.all - centre.y, z = group->z.all - centre.z;
        Ints inside = {x * x + y * y + z * z <= radius * radius};
        if (!lanes_any(inside.all)) continue;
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
    for (int kind = FIRST_HARMFUL_KIND; kind < course->battery.kind_count; kind++) {
        for (int block = pool->last[kind]; block != NO_BLOCK; block = pool->headers[block].previous)
            swept += sweep_block(pool, course, block, centre, radius, tick);
    }
    pool_tidy(pool);
    return swept;
}
