#include "game/career/campaign.h"

#include "content/mode.h"
#include "game/career/finishes.h"

#include <stdio.h>
#include <string.h>

static bool is_campaign(const char *level)
{
    return mode_of(level)->kind == MODE_CAMPAIGN;
}

/// Writes the campaign level just before (-1) or just after (+1) this one. False if there is none.
static bool campaign_neighbour(const char *level, int direction, char neighbour[NAME_SIZE])
{
    bool found = false;
    for (int i = 0; i < built_in_asset_count; i++) {
        const Asset *asset = &built_in_assets[direction < 0 ? built_in_asset_count - 1 - i : i];
        char name[NAME_SIZE];
        found = asset_name_in(asset, "levels", name) && is_campaign(name) &&
                (direction < 0 ? strcmp(name, level) < 0 : strcmp(name, level) > 0);
        if (!found) continue;
        memcpy(neighbour, name, NAME_SIZE);
        break;
    }
    return found;
}

bool campaign_is_unlocked(const Save *save, const char *level)
{
    char before[NAME_SIZE];
    const Mode *mode = mode_of(level);
    if (mode->opener != NULL) return campaign_neighbour(mode->opener, +1, before) && campaign_is_unlocked(save, before);
    if (!mode->opens_in_order || !campaign_neighbour(level, -1, before)) return true;
    // Any later finish counts too, so that a level added to the campaign takes no open level away.
    SAVE_EACH (Finish, finish, save, TABLE_FINISHES)
        if (is_campaign(finish->level) && strcmp(finish->level, before) >= 0) return true;
    return campaign_is_skipped(save, before);
}

bool campaign_is_skipped(const Save *save, const char *level)
{
    return save_find(save, TABLE_SKIPS, &(Skip){level}) != NULL;
}

int campaign_world(const char *level)
{
    if (!is_campaign(level)) return 0;
    int number = 10 * (level[0] - '0') + level[1] - '0';
    return (number - 1) / LEVELS_IN_A_WORLD + 1;
}

void campaign_level_id(int world, int index, char level[NAME_SIZE])
{
    snprintf(level, NAME_SIZE, "%02d", (world - 1) * LEVELS_IN_A_WORLD + index + 1);
}

const char *campaign_next_level(const Save *save, const char *level, char out[NAME_SIZE])
{
    if (!is_campaign(level) || !campaign_neighbour(level, +1, out) || !campaign_is_unlocked(save, out)) out[0] = '\0';
    return out;
}

bool campaign_is_last_level(const char *level)
{
    char next[NAME_SIZE];
    return is_campaign(level) && !campaign_neighbour(level, +1, next);
}

const char *campaign_suggested_level(const Save *save, char out[NAME_SIZE])
{
    char next[NAME_SIZE];
    campaign_neighbour("", +1, out);
    while ((finishes_has(save, out) || campaign_is_skipped(save, out)) && campaign_neighbour(out, +1, next))
        memcpy(out, next, NAME_SIZE);
    return out;
}

bool campaign_can_skip(const Save *save, const char *level)
{
    char next[NAME_SIZE];
    if (!is_campaign(level) || !campaign_neighbour(level, +1, next)) return false;
    SAVE_EACH (Skip, skip, save, TABLE_SKIPS)
        if (campaign_world(skip->level) == campaign_world(level)) return false;
    return campaign_is_unlocked(save, level) && !campaign_is_unlocked(save, next);
}

bool campaign_skip(Store *store, const char *level)
{
    if (!campaign_can_skip(store_view(store), level)) return false;
    store_put_row(store, TABLE_SKIPS, &(Skip){level});
    return true;
}
