#include "tests/support/range.h"

#include <stdio.h>
#include <string.h>

Asset range_file(Arena *arena, const char *path, const char *format, ...)
{
    enum { MOST_BYTES = 4096 };
    char *text = arena_alloc(arena, MOST_BYTES);
    va_list values;
    va_start(values, format);
    vsnprintf(text, MOST_BYTES, format, values);
    va_end(values);
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    return (Asset){arena_copy(arena, path, strlen(path)), text, strlen(text)};
}

Rig *range_open(const char *const *types, const char *pieces)
{
    Arena arena = {0};
    Asset files[MAX_VOLLEYS + 1];
    Text volleys = {.arena = &arena};
    int count = 0;
    for (; types[count]; count++) {
        char path[64];
        snprintf(path, sizeof path, "bullets/test-%d.json", count);
        files[count] = range_file(&arena, path, "{'format': 1, %s}", types[count]);
        text_print(&volleys, "{'bullet': 'test-%d', 'start': 120},", count);
    }
    files[count] = range_file(&arena, "patterns/test.json", "{'format': 1, 'volleys': [%s]}", volleys.data);
    Asset level = range_file(&arena, "range",
                             "{'format': 1, 'vehicle': 'bike', 'track': [{'piece': 'straight', 'length': 20, "
                             "'items': [{'item': 'turret', 'side': -8, 'pattern': 'test'}]}, %s]}",
                             pieces);
    Rig *rig = rig_open_with((AssetList){files, count + 1}, level.text);
    arena_free(&arena);
    return rig;
}

bool range_launch(Rig *rig, int type, Vec3 position, Vec3 velocity)
{
    return flight_launch(&rig->world->storm.pool, rig->course, FIRST_HARMFUL_KIND + type, position, velocity, 0,
                         rig->world->tick);
}

Tally range_step(Rig *rig, const Targets *targets)
{
    return flight_step(&rig->world->storm.pool, rig->course, targets, ++rig->world->tick);
}

int range_bullets(const Rig *rig, int type, Bullet *bullets)
{
    const BulletPool *pool = &rig->world->storm.pool;
    int count = 0;
    for (int block = 0; block < pool->block_count; block++) {
        if (pool->headers[block].kind != FIRST_HARMFUL_KIND + type) continue;
        for (int i = 0; i < pool->headers[block].count; i++) bullets[count++] = pool_get(pool, block, i);
    }
    return count;
}
