#include "game/replay/timeline.h"

#include "sim/snapshot.h"

#include <string.h>

void timeline_start(Timeline *timeline, void *pool, size_t capacity)
{
    timeline->pool = pool;
    timeline->capacity = capacity;
    timeline->ends[0] = 0;
    timeline->count = 0;
    timeline->interval = TIMELINE_FIRST_INTERVAL;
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
    while (world->tick == timeline->count * timeline->interval) {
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

int timeline_tick_before(const Timeline *timeline, int tick)
{
    assert(timeline->count > 0 && tick >= 0);
    return min_int(tick / timeline->interval, timeline->count - 1) * timeline->interval;
}

void timeline_restore(const Timeline *timeline, World *world, int tick)
{
    world_unpack(world, timeline->pool + timeline->ends[timeline_tick_before(timeline, tick) / timeline->interval]);
}
