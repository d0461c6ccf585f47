#include "game/career/outdated.h"

#include "game/career/daily.h"
#include "game/run/loaded_level.h"

#include <string.h>

/// The content hash of a setup's level with starter vehicles, or 0 if it does not open.
static Hash starter_content(Setup setup)
{
    Error ignored;
    setup.loadout = (Loadout){0};
    LoadedLevel *loaded = level_load(&setup, &ignored);
    Hash content = loaded != NULL ? loaded->course->content_hash : 0;
    level_unload(loaded);
    return content;
}

/// The same for a built-in level or a daily course, each of which is built only once.
static Hash current_content(const char *level)
{
    typedef struct {
        const char *level;
        Hash content;
    } Known;
    static Arena arena;
    static Known *known;
    static int count;
    for (int i = 0; i < count; i++)
        if (strcmp(known[i].level, level) == 0) return known[i].content;
    Known added = {arena_copy(&arena, level, strlen(level)), starter_content(setup_for_level(level))};
    *ARENA_PUSH(&arena, known, count) = added;
    return added.content;
}

bool replay_is_outdated(const ReplayEntry *entry)
{
    bool is_other = !mode_is_custom(entry->level) && !daily_is_early(entry->level) ? entry->sim != SIM_VERSION
                                                                                   : !sim_is_known(entry->sim);
    // A generated course follows from its name and its version, and there are too many to build them all.
    return is_other || (entry->stock && level_find(BUILT_IN_ASSETS, entry->level) &&
                        entry->content != current_content(entry->level));
}

Hash starter_content_of(const Setup *setup)
{
    return setup->custom.text != NULL || setup->sim != 0 ? starter_content(*setup) : current_content(setup->level);
}
