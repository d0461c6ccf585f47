#include "game/career/outdated.h"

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
    Hash content = starter_content(setup_for_level(level));
    // A level that does not open may only be waiting for its file, so that is never remembered.
    if (content == 0) return 0;
    Known added = {arena_copy(&arena, level, strlen(level)), content};
    *ARENA_PUSH(&arena, known, count) = added;
    return content;
}

bool replay_is_outdated(const ReplayEntry *entry)
{
    if (!level_is_usually_on(entry->level, entry->sim)) return true;
    // A generated course follows from its name and its version, and there are too many to build them all.
    const Asset *file = entry->stock ? level_find(BUILT_IN_ASSETS, entry->level) : NULL;
    return file != NULL && asset_is_fetched(file) && entry->content != current_content(entry->level);
}

Hash replay_starter_content(const Replay *replay)
{
    const Setup *setup = &replay->setup;
    bool is_usual = setup->sim == USUAL_SIM || level_is_usually_on(setup->level, setup->sim);
    bool is_todays = setup->custom.text == NULL && is_usual;
    Hash content = is_todays ? current_content(setup->level) : starter_content(*setup);
    return content != 0 ? content : replay->content;
}

Hash replay_course_key(const Replay *replay)
{
    Replay untuned = *replay;
    untuned.setup.tuning = (AssetList){0};
    const Setup *setup = &replay->setup;
    bool is_plain = setup->tuning.count == 0 && loadout_is_stock(&setup->loadout);
    Hash level = setup->custom.text == NULL ? hash_string(HASH_START, setup->level)
                 : is_plain                 ? replay->content
                                            : replay_starter_content(&untuned);
    return hash_word(level, (Hash)replay->sim);
}
