#include "game/run/worlds.h"

#include <stdlib.h>

World *world_new(void)
{
    World *world = aligned_alloc(_Alignof(World), sizeof(World));
    if (!world) abort();
    return world;
}

void world_free(World *world)
{
    free(world);
}
