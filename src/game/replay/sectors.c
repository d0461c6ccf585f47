#include "game/replay/sectors.h"

int sector_count(const Replay *replay)
{
    return replay->checkpoint_count + result_crossed_line(&replay->result);
}

int sector_ticks(const Replay *replay, int index)
{
    if (replay == NULL || index >= sector_count(replay)) return NO_SECTOR;
    int end = index < replay->checkpoint_count ? replay->checkpoints[index] : replay->result.ticks;
    return max_int(end - (index > 0 ? replay->checkpoints[index - 1] : 0), 0);
}

int sector_better(int a, int b)
{
    return a == NO_SECTOR || b == NO_SECTOR ? max_int(a, b) : min_int(a, b);
}

SectorStanding sector_standing(const Replay *run, int index, int record)
{
    int ticks = origin_unranked_reason(run) ? NO_SECTOR : sector_ticks(run, index);
    int least = sector_better(record, ticks);
    return (SectorStanding){least, ticks != NO_SECTOR && ticks == least};
}

void sector_write(JsonWriter *json, const char *key, int ticks)
{
    if (ticks == NO_SECTOR)
        json_put_null(json, key);
    else
        json_put_int(json, key, ticks);
}
