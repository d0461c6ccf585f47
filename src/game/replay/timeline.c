#include "game/replay/timeline.h"

#include "sim/snapshot.h"

#include <stdlib.h>
#include <string.h>

/// Pools are never freed, because wasm memory cannot shrink: a freed one would be cut up for other things, and the
/// next would make the memory grow again. Each spare one begins with a pointer to the next.
static void *spare_pools;

void timeline_start(Timeline *timeline, void *pool, size_t capacity)
{
    timeline->pool = pool;
    timeline->capacity = capacity;
    timeline->ends[0] = 0;
    timeline->count = 0;
    timeline->interval = TIMELINE_FIRST_INTERVAL;
}

void timeline_open(Timeline *timeline)
{
    // It is not from an arena, which would clear it: a light run touches only a little of it.
    void *pool = spare_pools ? spare_pools : malloc(TIMELINE_BYTES);
    if (!pool) abort();
    if (spare_pools) spare_pools = *(void **)pool;
    timeline_start(timeline, pool, TIMELINE_BYTES);
}

void timeline_close(Timeline *timeline)
{
    void *pool = timeline->pool;
    if (!pool) return;
    *(void **)pool = spare_pools;
    spare_pools = pool;
    timeline->pool = NULL;
}

static void drop_every_other(Timeline *timeline)
{
    assert(timeline->count > 0); // the pool holds at least the first snapshot
    size_t *ends = timeline->ends;
    timeline->count = (timeline->count + 1) / 2;
    timeline->interval *= 2;
    for (int i = 1; i < timeline->count; i++) {
        size_t size = ends[2 * i + 1] - ends[2 * i];
        memmove(timeline->pool + ends[i], timeline->pool + ends[2 * i], size);
        ends[i + 1] = ends[i] + size;
    }
}

void timeline_offer(Timeline *timeline, const World *world)
{
    if (timeline->count == 0) timeline->first = world->tick;
    while (world->tick == timeline->first + timeline->count * timeline->interval) {
        size_t start = timeline->ends[timeline->count];
        size_t size = world_packed_size(world);
        if (timeline->count < TIMELINE_SLOTS && size <= timeline->capacity - start) {
            world_pack(world, timeline->pool + start);
            timeline->ends[++timeline->count] = start + size;
        } else {
            drop_every_other(timeline);
        }
    }
}

static int snapshot_before(const Timeline *timeline, int tick)
{
    assert(timeline->count > 0 && tick >= timeline->first);
    return min_int((tick - timeline->first) / timeline->interval, timeline->count - 1);
}

void timeline_cut(Timeline *timeline, int tick)
{
    timeline->count = snapshot_before(timeline, tick) + 1;
}

int timeline_tick_before(const Timeline *timeline, int tick)
{
    return timeline->first + snapshot_before(timeline, tick) * timeline->interval;
}

void timeline_restore(const Timeline *timeline, World *world, int tick)
{
    world_unpack(world, timeline->pool + timeline->ends[snapshot_before(timeline, tick)]);
}
