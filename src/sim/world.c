#include "sim/world.h"

void world_emit(World *world, Event event)
{
    // The last few places are kept for the events that decide a run, so that a shower of coins can't crowd them out.
    enum { RESERVED = 8 };
    bool decisive = event.type <= EVENT_CRASH;
    if (world->event_count >= (decisive ? MAX_EVENTS : MAX_EVENTS - RESERVED)) return;
    event.tick = world->tick;
    world->events[world->event_count++] = event;
}

const Event *world_event(const World *world, EventType type)
{
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].type == (int32_t)type) return &world->events[i];
    }
    return NULL;
}

bool world_reported(const World *world, EventType type)
{
    return world_event(world, type) != NULL;
}
