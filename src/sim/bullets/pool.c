#include "sim/bullets/pool.h"

#include <string.h>

void pool_clear(BulletPool *pool)
{
    pool->count = pool->block_count = pool->empty_blocks = 0;
    for (int kind = 0; kind < MAX_BULLET_KINDS; kind++) {
        pool->last[kind] = NO_BLOCK;
        pool->sizes[kind] = pool->fresh[kind] = 0;
    }
}

/// There is always one for a pool that is not full, though between a removal and pool_tidy it may be an emptied one.
static int find_free_block(BulletPool *pool)
{
    if (pool->block_count < MAX_BLOCKS) return pool->block_count++;
    int block = MAX_BLOCKS - 1;
    while (pool->headers[block].count > 0) block--;
    return block;
}

static int open_block(BulletPool *pool, int kind)
{
    int block = find_free_block(pool);
    pool->headers[block] = (BlockHeader){.kind = kind, .previous = pool->last[kind]};
    // Whole blocks are hashed, so none may keep what this memory held before.
    memset(pool->blocks[block], 0, sizeof pool->blocks[block]);
    pool->last[kind] = block;
    return block;
}

bool pool_turns_away(BulletPool *pool, int bullets)
{
    if (pool->count < BULLET_CAPACITY) return false;
    pool->dropped += min_int(bullets, INT32_MAX - pool->dropped);
    return true;
}

bool pool_add(BulletPool *pool, int kind, const Bullet *bullet)
{
    assert(kind >= 0 && kind < MAX_BULLET_KINDS);
    if (pool_turns_away(pool, 1)) return false;
    int block = pool->last[kind];
    if (block == NO_BLOCK || pool->headers[block].count == BLOCK_BULLETS) block = open_block(pool, kind);
    assert(pool->headers[block].kind == kind);
    bullets_set(pool->blocks[block], pool->headers[block].count++, *bullet);
    pool->sizes[kind]++;
    pool->count++;
    return true;
}

void pool_remove(BulletPool *pool, int block, int index)
{
    assert(block < pool->block_count && index < pool->headers[block].count);
    int kind = pool->headers[block].kind;
    BlockHeader *last = &pool->headers[pool->last[kind]];
    Bullet newest = pool_get(pool, pool->last[kind], --last->count);
    bullets_set(pool->blocks[block], index, newest);
    pool->sizes[kind]--;
    pool->count--;
    if (last->count > 0) return;
    pool->last[kind] = last->previous;
    pool->empty_blocks++;
}

void pool_remove_kind(BulletPool *pool, int kind)
{
    for (; pool->last[kind] != NO_BLOCK; pool->last[kind] = pool->headers[pool->last[kind]].previous) {
        pool->headers[pool->last[kind]].count = 0;
        pool->empty_blocks++;
    }
    pool->count -= pool->sizes[kind];
    pool->sizes[kind] = pool->fresh[kind] = 0;
}

/// Chains each kind's full blocks in the order of memory, and then its part-full one.
static void link_blocks(BulletPool *pool)
{
    int part_full[MAX_BULLET_KINDS], part_full_count = 0;
    for (int kind = 0; kind < MAX_BULLET_KINDS; kind++) pool->last[kind] = NO_BLOCK;
    for (int block = 0; block < pool->block_count; block++) {
        BlockHeader *header = &pool->headers[block];
        if (header->count < BLOCK_BULLETS) {
            assert(header->count > 0 && part_full_count < MAX_BULLET_KINDS);
            part_full[part_full_count++] = block;
            continue;
        }
        header->previous = pool->last[header->kind];
        pool->last[header->kind] = block;
    }
    for (int i = 0; i < part_full_count; i++) {
        BlockHeader *header = &pool->headers[part_full[i]];
        header->previous = pool->last[header->kind];
        pool->last[header->kind] = part_full[i];
    }
}

void pool_tidy(BulletPool *pool)
{
    if (pool->empty_blocks == 0) return;
    for (int block = pool->block_count - 1; block >= 0; block--) {
        if (pool->headers[block].count > 0) continue;
        int top = --pool->block_count;
        if (top == block) continue;
        pool->headers[block] = pool->headers[top];
        memcpy(pool->blocks[block], pool->blocks[top], sizeof pool->blocks[block]);
    }
    pool->empty_blocks = 0;
    link_blocks(pool);
}

void pool_spans(const BulletPool *pool, Spans *spans)
{
    assert(pool->empty_blocks == 0); // pool_tidy has followed the last removal
    size_t blocks = (size_t)pool->block_count;
    spans_add(spans, pool, offsetof(BulletPool, headers) + blocks * sizeof pool->headers[0]);
    spans_add(spans, pool->blocks, blocks * sizeof pool->blocks[0]);
}
