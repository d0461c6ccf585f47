#pragma once

// Where bullets are kept: structures of arrays, in blocks that each hold one kind. The kernel then has a kind's
// constants in registers and does only the sums that the kind needs, and a bullet costs 32 bytes.

#include "base/lanes.h"
#include "content/pattern.h"
#include "sim/spans.h"

enum {
    MAX_BULLET_KINDS = 48, // in one course
    BLOCK_BULLETS = 256,
    BLOCK_GROUPS = BLOCK_BULLETS / LANE_WIDTH,
    MAX_BLOCKS = BULLET_CAPACITY / BLOCK_BULLETS + MAX_BULLET_KINDS, // each kind's last block may be part full
    NO_BLOCK = -1,
};

/// The parts of a bullet's `marks`.
enum {
    MARK_BIRTH = 0xfff,   // the tick of its launch, wrapped; no lifetime is as long
    MARK_TONE_SHIFT = 12, // 8 bits: where it lies between its type's two colours
    MARK_TONE_FULL = 255,
    MARK_BOUNCE = 1 << 20, // 3 bits: bounces so far
    MARK_BOUNCES = MAX_BOUNCES * MARK_BOUNCE,
    MARK_GRAZED = 1 << 23,
    MARK_IMPACT = 1 << 24, // it meets the world on its `due` tick
};

PLAIN_DATA_BEGIN
/// One bullet, taken out of the pool.
typedef struct {
    Vec3 position;
    Vec3 step;   // m/tick: its last move
    int32_t due; // the tick on which it next expires, meets the world or looks ahead
    int32_t marks;
} Bullet;

/// Four bullets. What every tick writes is in the first cache line.
typedef struct {
    Floats x, y, z;
    Ints due;
    Floats step_x, step_y, step_z;
    Ints marks;
} BulletGroup;

typedef struct {
    int32_t kind;
    int32_t count;
    int32_t previous; // another block of this kind, which is full, or NO_BLOCK
} BlockHeader;

typedef struct {
    int32_t count;   // of every kind
    int32_t dropped; // for want of room, since the run began
    int32_t block_count;
    int32_t empty_blocks;            // until pool_tidy
    int32_t last[MAX_BULLET_KINDS];  // each kind's newest block, or NO_BLOCK
    int32_t sizes[MAX_BULLET_KINDS]; // each kind's bullets
    int32_t fresh[MAX_BULLET_KINDS]; // how many of its newest have yet to look ahead
    BlockHeader headers[MAX_BLOCKS];
    BulletGroup blocks[MAX_BLOCKS][BLOCK_GROUPS];
} BulletPool;
PLAIN_DATA_END

/// Removes every bullet, whatever the pool held. It leaves `dropped` alone.
void pool_clear(BulletPool *pool);

/// Whether the pool is full. If it is, counts this many bullets as dropped.
bool pool_turns_away(BulletPool *pool, int bullets);

/// Returns false, and counts it as dropped, if the pool is full.
bool pool_add(BulletPool *pool, int kind, const Bullet *bullet);

/// Moves the kind's newest bullet into this one's place. So to remove while walking a kind, go from its `last` block
/// by `previous`, and down through each block. Call pool_tidy afterwards.
void pool_remove(BulletPool *pool, int block, int index);

/// Removes all of one kind. Call pool_tidy afterwards.
void pool_remove_kind(BulletPool *pool, int kind);

/// Closes up the blocks that removals have emptied, so that the live ones are all at the front.
void pool_tidy(BulletPool *pool);

void pool_spans(const BulletPool *pool, Spans *spans);

static inline Bullet bullets_get(const BulletGroup *groups, int index)
{
    const BulletGroup *group = &groups[(unsigned)index / LANE_WIDTH];
    unsigned lane = (unsigned)index % LANE_WIDTH;
    return (Bullet){vec(group->x.at[lane], group->y.at[lane], group->z.at[lane]),
                    vec(group->step_x.at[lane], group->step_y.at[lane], group->step_z.at[lane]), group->due.at[lane],
                    group->marks.at[lane]};
}

static inline void bullets_set(BulletGroup *groups, int index, Bullet bullet)
{
    BulletGroup *group = &groups[(unsigned)index / LANE_WIDTH];
    unsigned lane = (unsigned)index % LANE_WIDTH;
    group->x.at[lane] = bullet.position.x;
    group->y.at[lane] = bullet.position.y;
    group->z.at[lane] = bullet.position.z;
    group->due.at[lane] = bullet.due;
    group->step_x.at[lane] = bullet.step.x;
    group->step_y.at[lane] = bullet.step.y;
    group->step_z.at[lane] = bullet.step.z;
    group->marks.at[lane] = bullet.marks;
}

static inline Bullet pool_get(const BulletPool *pool, int block, int index)
{
    return bullets_get(pool->blocks[block], index);
}

/// The groups of a block that hold a bullet. The spare lanes of the last one hold finite numbers that mean nothing.
static inline int pool_group_count(const BulletPool *pool, int block)
{
    return (pool->headers[block].count + LANE_WIDTH - 1) / LANE_WIDTH;
}

/// Ticks since its launch.
static inline int bullet_age(int32_t marks, int tick)
{
    return (tick - marks) & MARK_BIRTH;
}
